#include "diecast/text/paths.hpp"
#include "diecast/text/text.hpp"
#include "notes/vault/index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <sstream>

namespace diecast::notes {
namespace {

namespace fs = std::filesystem;
using Places = std::span<const std::size_t>;

Places places_of(const Vault::Index::Lookup& lookup, std::string_view key) {
    const auto found = lookup.find(key);
    return found == lookup.end() ? Places{} : Places{found->second};
}

Error leads_outside(std::string_view name) {
    return {fmt::format("'{}' leads outside the folder of notes.", text::printable(name))};
}

std::string_view without_ending(std::string_view path) {
    return path.substr(0, path.size() - (has_note_ending(path) ? 3 : 0));
}

std::string name_in(std::string_view link) {
    std::string name{without_ending(text::trimmed(link))};
    std::ranges::replace(name, '\\', '/');
    return name;
}

std::string tag_key(std::string_view tag) {
    tag = tag.substr(0, tag.find_last_not_of('/') + 1);
    return text::folded(tag.substr(tag.starts_with('#') ? 1 : 0));
}

std::string normal(const std::string& path) {
    return fs::path{text::fit_for_path(path)}.lexically_normal().generic_string();
}

/// As in Obsidian: a whole path first, then one beside the note that links, then the end of any path.
Result<Places> places_named(const Vault::Index& index, const std::string& name, std::string_view from) {
    const std::string beside = normal(std::string{from.substr(0, from.rfind('/') + 1)} + name);
    const bool is_relative = name.starts_with("./") || name.starts_with("../");
    const std::string whole = is_relative ? beside : normal(name.substr(name.starts_with('/') ? 1 : 0));
    if (whole == ".." || whole.starts_with("../"))
        return leads_outside(name);
    Places places = places_of(index.by_key, text::folded(whole));
    if (is_relative || name.starts_with('/'))
        return places;
    if (places.empty())
        places = places_of(index.by_key, text::folded(beside));
    return places.empty() ? places_of(index.by_tail, text::folded(whole)) : places;
}

} // namespace

Vault::Vault(std::unique_ptr<Index> index) : index_(std::move(index)) {}
Vault::~Vault() = default;

const fs::path& Vault::folder() const {
    return index_->folder;
}

const std::vector<std::string>& Vault::paths() const {
    return index_->with(Depth::names).paths;
}

bool Vault::contains(std::string_view path) const {
    return std::ranges::binary_search(paths(), path, std::less<>{});
}

Result<std::string> Vault::resolve(std::string_view link, std::string_view from) const {
    const std::string name = name_in(link);
    if (name.empty() && from.empty())
        return Error{"The link names no note, and the roll is not in one. Write it as [[Note#Heading]]."};
    if (name.empty())
        return std::string{from};
    const Result<Places> places = places_named(index_->with(Depth::names), name, from);
    if (!places)
        return places.error();
    if (places->empty())
        return Error{fmt::format("There is no note named '{}'.", text::printable(name))};
    const std::string& first = paths()[places->front()];
    if (places->size() == 1)
        return first;
    // Two paths that differ only in case can be told apart only by spelling one exactly.
    if (const std::string exact = name + ".md"; contains(exact))
        return exact;
    return Error{fmt::format("'{}' could be '{}' or '{}'. Write more of its path.", text::printable(name),
                             text::printable(first), text::printable(paths()[(*places)[1]]))};
}

bool Vault::is_ambiguous(std::string_view link, std::string_view from) const {
    const Result<Places> places = places_named(index_->with(Depth::names), name_in(link), from);
    return places && places->size() > 1;
}

std::vector<std::string> Vault::tagged(std::string_view tag) const {
    const Index& index = index_->with(Depth::text);
    std::vector<std::string> found;
    for (const std::size_t place : places_of(index.by_tag, tag_key(tag)))
        found.push_back(index.paths[place]);
    return found;
}

std::vector<FileProblem> Vault::perhaps_tagged(std::string_view tag) const {
    const Index& index = index_->with(Depth::text);
    const std::string key = tag_key(tag);
    const Places known = places_of(index.by_tag, key);
    std::vector<FileProblem> doubts;
    for (const std::size_t place : index.unread) {
        const Summary& note = *index.notes[place];
        const bool may_have_it = !note.readable || note.words.find(key, note.key.size()) != std::string::npos;
        if (may_have_it && !std::ranges::binary_search(known, place) && !is_template(note.file.path))
            doubts.push_back({note.file.path, 0, note.unread});
    }
    return doubts;
}

std::vector<std::string> Vault::search(std::string_view words) const {
    std::vector<std::string> wanted;
    std::istringstream stream{folded_words(words)};
    for (std::string word; stream >> word;)
        wanted.push_back(word);
    std::vector<std::string> by_path;
    std::vector<std::string> by_text;
    for (const auto& note : index_->with(Depth::text).notes) {
        const auto in_path = [&](const std::string& word) {
            return note->key.find(word) != std::string::npos;
        };
        const auto in_note = [&](const std::string& word) {
            const auto is_tag = [&](const std::string& tag) { return tag.starts_with(word.substr(1)); };
            return note->words.find(word) != std::string::npos ||
                   (word.starts_with('#') && std::ranges::any_of(note->tags, is_tag));
        };
        if (std::ranges::all_of(wanted, in_path))
            by_path.push_back(note->file.path);
        else if (std::ranges::all_of(wanted, in_note))
            by_text.push_back(note->file.path);
    }
    std::ranges::move(by_text, std::back_inserter(by_path));
    return by_path;
}

Result<fs::path> Vault::file(std::string_view path) const {
    std::error_code error;
    // Tidied first, since `missing/../link` would hide a link from the search for links.
    fs::path file =
        fs::weakly_canonical((folder() / text::fit_for_path(std::string{path})).lexically_normal(), error);
    if (error)
        return Error{fmt::format("Cannot find '{}': {}.", text::printable(path), error.message())};
    // A link that is left leads to nothing yet, and writing to it could make a file anywhere.
    if (!is_inside(file, folder()) || fs::is_symlink(file, error) ||
        path.find('\0') != std::string_view::npos)
        return leads_outside(path);
    return file;
}

Result<std::shared_ptr<const Document>> Vault::document(std::string_view path) const {
    const Result<fs::path> place = file(path);
    if (!place)
        return place.error();
    auto note = index_->documents.read(std::string{path}, *place);
    if (!note)
        return Error{fmt::format("Cannot read '{}': {}.", text::printable(path), note.error().message)};
    return note;
}

dice::Names Vault::names(std::string_view path) const {
    const auto read = document(path);
    return [note = read ? *read : std::make_shared<const Document>()](std::string_view name) {
        return number_named(*note, name);
    };
}

bool Vault::is_template(std::string_view path) const {
    return notes::is_template(index_->settings, path);
}

std::string Vault::formula_of(const RollSpan& span) const {
    return with_saved_formula(index_->settings, span.formula);
}

const std::vector<FileProblem>& Vault::skipped() const {
    return index_->with(Depth::names).skipped;
}

std::vector<FileProblem> Vault::problems() const {
    std::vector<FileProblem> problems = skipped();
    for (const std::string& path : paths()) {
        const Result<fs::path> place = file(path);
        const auto note = place ? index_->documents.read(path, *place) : Error{"it leads outside the folder"};
        if (!note) {
            problems.push_back({path, 0, fmt::format("The note cannot be read: {}.", note.error().message)});
            continue;
        }
        for (const Problem& problem : (*note)->problems)
            problems.push_back({path, problem.line, problem.cause});
    }
    std::ranges::stable_sort(problems, {}, &FileProblem::path);
    return problems;
}

std::string_view note_name(std::string_view path) {
    return without_ending(path.substr(path.rfind('/') + 1));
}

} // namespace diecast::notes
