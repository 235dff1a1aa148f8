#include "store/preset_files.hpp"

#include "base/json.hpp"
#include "diecast/text/files.hpp"
#include "diecast/text/lines.hpp"
#include "diecast/text/text.hpp"
#include "store/presets.hpp"
#include "store/user_files.hpp"

#include <fmt/format.h>

#include <array>

namespace diecast::store {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
/// The second is the full-width colon of Chinese and Japanese keyboards.
constexpr std::array<std::string_view, 3> separators{":", "：", "\t"};
/// How many separators of a line are tried as the end of its name.
constexpr int most_splits = 16;

bool is_comment(std::string_view line) {
    return line.starts_with('#') || line.starts_with("//") || line.starts_with(';');
}

/// A name that a reader could take for something else is put in quotes, with its own quotes doubled.
std::string quoted_if_ambiguous(const std::string& name) {
    if (!is_comment(name) && name.find_first_of("\"[{`/") != 0 && name.find_first_of(":]") == nowhere &&
        name.find("：") == nowhere)
        return name;
    std::string text = "\"";
    for (const char byte : name)
        text.append(byte == '"' ? 2 : 1, byte);
    return text + '"';
}

std::string unquoted(std::string_view typed) {
    std::string name = text::tidied(typed);
    if (name.size() < 2 || !name.starts_with('"') || !name.ends_with('"'))
        return name;
    std::string text;
    for (std::size_t i = 1; i + 1 < name.size(); ++i) {
        text += name[i];
        if (name[i] != '"')
            continue;
        if (name[++i] != '"')
            return name;
    }
    return text;
}

std::size_t separator_at(std::string_view text) {
    for (const std::string_view separator : separators) {
        if (text.starts_with(separator))
            return separator.size();
    }
    return 0;
}

/// Both a name and a formula may hold a colon, so the name ends at the first that a formula follows.
Result<Preset> preset_in(std::string_view line, Preset preset) {
    Result<Preset> result =
        Error{"It has no colon. Write a name, a colon and a formula, such as 'Axe: 1d12 + 3'."};
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    const bool starts_quoted = text::tidied(line).starts_with('"') && line.find('"') != line.rfind('"');
    bool in_quotes = false;
    int splits = 0;
    for (std::size_t at = 0; at < line.size() && !result && splits < most_splits; ++at) {
        in_quotes = in_quotes != (starts_quoted && line[at] == '"');
        const std::size_t size = in_quotes ? 0 : separator_at(line.substr(at));
        if (size == 0 || (line[at] == '\t' && text::tidied(line.substr(0, at)).empty()))
            continue;
        ++splits;
        preset.name = unquoted(line.substr(0, at));
        preset.formula = line.substr(at + size);
        result = checked(preset, Notation::any_edition);
    }
    return result;
}

/// Takes a line at a time, and remembers what holds for those that follow.
class LineReader {
public:
    explicit LineReader(dice::Rules rules) : rules_(rules) {}

    Status read(std::string_view raw, PresetList& list) {
        const std::string line = text::tidied(raw);
        if (line.empty() || is_comment(line)) {
            read_comment(line);
            return Done{};
        }
        if (line.starts_with('[') && line.ends_with(']') &&
            (line.find(']') + 1 == line.size() || line[1] == '"')) {
            group_ = unquoted(line.substr(1, line.size() - 2));
            return Done{};
        }
        Result<Preset> preset = preset_in(raw, {.rules = rules_,
                                                .group = group_,
                                                .key = std::exchange(key_, {}),
                                                .player = player_,
                                                .style = std::exchange(style_, {})});
        if (!preset)
            return preset.error();
        list.push_back(*std::move(preset));
        return Done{};
    }

private:
    /// Four kinds of comment carry what `name: formula` cannot. One that only looks like them is just a
    /// comment.
    void read_comment(const std::string& line) {
        std::string packed = text::folded(line);
        std::erase(packed, ' ');
        if (packed.starts_with("#rules:"))
            rules_ = dice::rules_named(packed.substr(7)).value_or(rules_);
        if (packed.starts_with("#key:") && checked({.name = "-", .formula = "1", .key = packed.substr(5)}))
            key_ = packed.substr(5);
        if (packed.starts_with("#style:"))
            style_ = line.substr(line.find(':') + 1);
        if (packed.starts_with("#player:")) {
            const auto owned =
                checked({.name = "-", .formula = "1", .player = line.substr(line.find(':') + 1)});
            player_ = owned ? owned->player : player_;
        }
    }

    dice::Rules rules_;
    std::string group_;
    std::string key_;
    std::string player_;
    std::string style_;
};

using base::Json;
/// Unlike `Json`, it takes no quadratic time to read an object of very many members.
using ParsedJson = nlohmann::json;

constexpr std::string_view format_name = "diecast-presets";
/// It rises only if an older release would misread a file. Every earlier version must still be read.
constexpr int format_version = 1;

/// Empty if it is missing or null.
Result<std::string> text_at(const ParsedJson& object, const char* name) {
    const auto found = object.find(name);
    if (found == object.end() || found->is_null())
        return std::string{};
    if (found->is_number())
        return found->dump();
    if (!found->is_string())
        return Error{fmt::format("Its \"{}\" is not text.", name)};
    return found->get<std::string>();
}

Result<Preset> preset_in(const ParsedJson& object, dice::Rules rules) {
    if (!object.is_object())
        return Error{R"(It is not an object with a "name" and a "formula".)"};
    Preset preset;
    std::string rules_name;
    for (const auto& [name, text] : {std::pair{"name", &preset.name},
                                     {"formula", &preset.formula},
                                     {"group", &preset.group},
                                     {"key", &preset.key},
                                     {"player", &preset.player},
                                     {"style", &preset.style},
                                     {"rules", &rules_name}}) {
        Result<std::string> read = text_at(object, name);
        if (!read)
            return read.error();
        *text = text::tidied(*read);
    }
    const auto named = rules_name.empty() ? rules : dice::rules_named(text::folded(rules_name));
    if (!named)
        return Error{fmt::format("There are no rules called '{}'.", rules_name)};
    preset.rules = *named;
    return checked(preset, Notation::any_edition);
}

Result<ParsedJson> parsed(std::string_view text) {
    try {
        return ParsedJson::parse(text::without_trailing_commas(text), nullptr, /*allow_exceptions=*/true,
                                 /*ignore_comments=*/true);
    } catch (const ParsedJson::exception& problem) {
        const std::string_view cause = problem.what();
        return Error{fmt::format("The file is not valid JSON: {}.",
                                 text::printable(cause.substr(cause.find("] ") + 2, 300)))};
    }
}

Status check_wrapper(const ParsedJson& json) {
    if (const auto version = json.find("version");
        version != json.end() && version->is_number() && *version > format_version)
        return Error{"The file is from a newer version of Diecast."};
    if (const auto list = json.find("presets"); list == json.end() || !list->is_array())
        return Error{R"(The file is JSON, but has no list of "presets".)"};
    return Done{};
}

/// Plain lines may begin with a bracket too: that of a group's name.
bool looks_like_json(std::string_view text) {
    const char* const space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    if (first == std::string_view::npos)
        return false;
    const std::size_t second = text.find_first_not_of(space, first + 1);
    return text[first] == '{' ||
           (text[first] == '[' && second != std::string_view::npos && text[second] == '{');
}

/// Text that is copied from a chat or a note often comes between Markdown's fences. Their lines are left
/// empty, so that the others keep their numbers.
void remove_fences(std::string& text) {
    if (!text.starts_with("```"))
        return;
    text.erase(0, text.find_first_of("\r\n"));
    if (const std::size_t last = text.rfind("\n```"); last != std::string::npos)
        text.erase(last + 1, 3);
}

PresetFile presets_from_lines(std::string_view text, dice::Rules rules) {
    PresetFile file;
    LineReader reader{rules};
    for (int number = 1; !text.empty(); ++number) {
        if (const Status status = reader.read(text::take_line(text), file.presets); !status)
            file.problems.push_back(
                fmt::format("Line {}: {}", number, text::printable(status.error().message)));
    }
    return file;
}

Result<PresetFile> presets_from_json(std::string_view text, dice::Rules rules) {
    const Result<ParsedJson> json = parsed(text);
    if (!json)
        return json.error();
    if (const Status status = json->is_array() ? Done{} : check_wrapper(*json); !status)
        return status.error();
    PresetFile file;
    int number = 0;
    for (const ParsedJson& object : json->is_array() ? *json : json->at("presets")) {
        ++number;
        if (Result<Preset> preset = preset_in(object, rules))
            file.presets.push_back(*std::move(preset));
        else
            file.problems.push_back(
                fmt::format("Preset {}: {}", number, text::printable(preset.error().message)));
    }
    return file;
}

Json array_of(const PresetList& list) {
    Json array = Json::array();
    for (const Preset& preset : list) {
        array.push_back({{"name", preset.name},
                         {"formula", preset.formula},
                         {"rules", dice::name_of(preset.rules)},
                         {"group", preset.group},
                         {"key", preset.key}});
        if (!preset.player.empty())
            array.back()["player"] = preset.player;
        if (!preset.style.empty())
            array.back()["style"] = preset.style;
    }
    return array;
}

} // namespace

std::string presets_as_lines(const PresetList& list) {
    std::string text;
    Preset last;
    for (const Preset& preset : list) {
        const std::string group = text::printable(preset.group);
        if (preset.group != last.group)
            text += fmt::format("{}[{}]\n", text.empty() ? "" : "\n", quoted_if_ambiguous(group));
        if (preset.rules != last.rules)
            text += fmt::format("# rules: {}\n", dice::name_of(preset.rules));
        if (preset.player != last.player)
            text += fmt::format("# player:{}{}\n", preset.player.empty() ? "" : " ",
                                text::printable(preset.player));
        if (!preset.style.empty())
            text += fmt::format("# style: {}\n", text::printable(preset.style));
        if (!preset.key.empty())
            text += fmt::format("# key: {}\n", text::printable(preset.key));
        text += fmt::format("{}: {}\n", quoted_if_ambiguous(text::printable(preset.name)),
                            text::printable(preset.formula));
        last = preset;
    }
    return text;
}

std::string presets_as_array(const PresetList& list) {
    return base::json_text(array_of(list));
}

std::string presets_as_json(const PresetList& list) {
    const Json file{{"format", format_name}, {"version", format_version}, {"presets", array_of(list)}};
    const std::string indented = file.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
    std::string safe;
    for (std::string_view rest = indented; !rest.empty();)
        safe += text::printable_json(text::take_line(rest)) + '\n';
    return safe;
}

Result<PresetFile> presets_from_text(std::string text, dice::Rules rules) {
    remove_fences(text);
    const Result<PresetFile> json = presets_from_json(text, rules);
    return json || looks_like_json(text) ? json : presets_from_lines(text, rules);
}

Result<PresetFile> read_preset_file(const std::filesystem::path& path, dice::Rules rules) {
    Result<std::string> text = text::read_file(path);
    return text ? presets_from_text(*std::move(text), rules) : text.error();
}

bool names_json(const std::filesystem::path& path) {
    return text::folded(path.extension().string()) == ".json";
}

Status write_preset_file(const std::filesystem::path& path, const PresetList& list, bool json) {
    return write_text_file(path, [&](const platform::Sink& write) {
        write(json ? presets_as_json(list) : presets_as_lines(list));
    });
}

} // namespace diecast::store
