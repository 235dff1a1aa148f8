#include "diecast/characters/rulebook.hpp"

#include "characters/rules/cells.hpp"
#include "characters/rules/contents.hpp"
#include "characters/rules/table_reader.hpp"
#include "diecast/characters/names.hpp"
#include "diecast/text/files.hpp"
#include "diecast/text/paths.hpp"
#include "diecast/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

namespace diecast::characters {
namespace {

namespace fs = std::filesystem;
using Contents = Rulebook::Contents;
using Files = std::map<std::string, RuleFile>;

constexpr std::string_view spells_prefix = "spells.";

/// Notepad adds .txt to any name, and a spreadsheet .csv.
std::string_view without_extensions(std::string_view name) {
    constexpr std::size_t size = 4;
    const std::string ending = name.size() > size ? text::folded(name.substr(name.size() - size)) : "";
    const bool known = ending == ".tsv" || ending == ".csv" || ending == ".txt" || ending == ".dat";
    return known ? without_extensions(name.substr(0, name.size() - size)) : name;
}

std::string key_of(std::string_view name) {
    return name_key(without_extensions(name));
}

std::string with_line_feeds(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!text.substr(i).starts_with("\r\n"))
            plain += text[i] == '\r' ? '\n' : text[i];
    }
    return plain;
}

std::string name_of_file(const fs::path& path) {
    const std::u8string name = path.filename().u8string();
    return {name.begin(), name.end()};
}

/// Lists a folder in order, without hidden files, backups and the lock files of office programs.
std::vector<fs::path> rule_files_in(const fs::path& folder, std::vector<Problem>& problems) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator each{folder, error}; !error && each != fs::directory_iterator{};
         each.increment(error)) {
        if (!text::has_text_form(each->path())) {
            problems.push_back({name_of_file(folder), 0, "a name in the folder is not valid text"});
            continue;
        }
        const std::string name = name_of_file(each->path());
        if (!name.starts_with('.') && !name.starts_with('~') && without_extensions(name) != name)
            paths.push_back(each->path());
    }
    if (error && error != std::errc::no_such_file_or_directory)
        problems.push_back({name_of_file(folder), 0, "the folder cannot be read: " + error.message()});
    std::ranges::sort(paths);
    return paths;
}

Result<std::string> text_of(const fs::path& path) {
    if (std::error_code error; !fs::is_regular_file(path, error))
        return Error{"it is not a file"};
    Result<std::string> bytes = text::read_bytes(path);
    return bytes ? text::decoded(*bytes) : bytes;
}

Files read_folder(const fs::path& folder, std::vector<Problem>& problems) {
    Files files;
    for (const fs::path& path : rule_files_in(folder, problems)) {
        const std::string name = name_of_file(path);
        const std::string key = key_of(name);
        if (const Result<std::string> text = text_of(path); !text)
            problems.push_back({name, 0, text.error().message});
        else if (files.contains(key))
            problems.push_back(
                {name, 0,
                 fmt::format("{} gives the same rules, and is used instead", in_quotes(files[key].name))});
        else
            files[key] = {name, with_line_feeds(*text), false};
    }
    return files;
}

TableSchema schema_for(Rule rule) {
    return infer_schema(rule, *Rulebook::built_in().file(layout_of(rule).name));
}

void read_dat(Contents& contents, const std::string& key, const RuleFile& file) {
    if (key == "abilscoreadj") {
        contents.score_texts = read_score_texts(file, contents.problems);
    } else if (key == "savethrows") {
        Table& throws = contents.tables.of(Rule::saving_throws);
        throws = read_saves(schema_for(Rule::saving_throws), file, throws, contents.problems);
    } else if (key.starts_with(spells_prefix)) {
        const std::string_view name = without_extensions(file.name).substr(file.name.find('.') + 1);
        Table& spells = contents.tables.of(Rule::spells_per_day);
        spells = read_spells(schema_for(Rule::spells_per_day), file, name, spells, contents.problems);
    } else if (!contents.files.contains(key)) {
        contents.problems.push_back({file.name, 0, "no rules go by this name, so it is not used"});
    }
}

Contents our_contents() {
    Contents contents;
    for (const embedded::File& file : embedded::all()) {
        const std::string_view name = file.name.substr(file.name.find('/') + 1);
        contents.files[key_of(name)] = {std::string{name}, with_line_feeds(file.bytes)};
    }
    for (const Rule rule : every<Rule>()) {
        const RuleFile& file = contents.files.at(key_of(layout_of(rule).name));
        contents.tables.of(rule) = read_table(infer_schema(rule, file), file, {}, contents.problems);
    }
    assert(contents.problems.empty());
    return contents;
}

} // namespace

std::string Problem::message() const {
    const std::string place = line > 0 ? fmt::format(", line {}", line) : "";
    return fmt::format("{}{}: {}.", text::printable(file), place, cause);
}

const Rulebook& Rulebook::built_in() {
    static const Rulebook ours{std::make_shared<const Contents>(our_contents())};
    return ours;
}

Rulebook Rulebook::load(const fs::path& folder) {
    Contents contents = built_in().contents();
    Files theirs = read_folder(folder, contents.problems);
    for (const Rule rule : every<Rule>()) {
        Table& table = contents.tables.of(rule);
        if (const auto found = theirs.find(key_of(layout_of(rule).name)); found != theirs.end())
            table = read_table(schema_for(rule), found->second, table, contents.problems);
    }
    for (auto& [key, file] : theirs) {
        read_dat(contents, key, file);
        contents.files[key] = std::move(file);
    }
    return Rulebook{std::make_shared<const Contents>(std::move(contents))};
}

const std::vector<Problem>& Rulebook::problems() const {
    return contents_->problems;
}

const Table& Rulebook::table(Rule rule) const {
    return contents_->tables.of(rule);
}

const RuleFile* Rulebook::file(std::string_view name) const {
    const auto found = contents_->files.find(key_of(name));
    return found == contents_->files.end() ? nullptr : &found->second;
}

} // namespace diecast::characters
