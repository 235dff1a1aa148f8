#include "verify/log.hpp"

#include "diecast/dice/json.hpp"
#include "diecast/text/lines.hpp"
#include "diecast/text/text.hpp"
#include "verify/scheme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>

namespace diecast::verify {
namespace {

using nlohmann::json;

// Tags and keys are hashes of these bytes, so they are spelt out here. The JSON library would write a total
// of 14 as 14.0.

/// In the order of `Amends::Change`.
constexpr std::array<std::string_view, 5> change_names{"reroll", "add", "half", "double", "action"};

std::string body_of(const Phrase& phrase) {
    return fmt::format(R"(phrase {{"number":{},"player":{},"text":{}}})", phrase.number,
                       json_text(phrase.player), json_text(phrase.text));
}

std::string body_of(const Roll& roll) {
    std::string body = fmt::format(R"(roll {{"number":{},"player":{})", roll.number, json_text(roll.player));
    if (!roll.label.empty())
        body += R"(,"label":)" + json_text(roll.label);
    body += fmt::format(R"(,"formula":{},"rules":"{}")", json_text(roll.formula), dice::name_of(roll.rules));
    if (roll.edition > 1)
        body += fmt::format(R"(,"edition":{})", roll.edition);

    std::vector<std::string> names;
    for (const auto& [name, value] : roll.names)
        names.push_back(fmt::format("{}:{}", json_text(name), value));
    if (!names.empty())
        body += fmt::format(R"(,"names":{{{}}})", fmt::join(names, ","));
    if (!roll.pack.empty())
        body += R"(,"pack":)" + roll.pack;
    if (roll.pack_of != 0)
        body += fmt::format(R"(,"pack_of":{})", roll.pack_of);
    if (roll.notes)
        body += R"(,"notes":true)";
    if (!roll.picked.empty())
        body += R"(,"picked":)" +
                json(roll.picked).dump(-1, ' ', /*ensure_ascii=*/true, json::error_handler_t::replace);
    if (const auto& amends = roll.amends) {
        body += fmt::format(R"(,"parent":{},"part":{},"change":"{}")", amends->roll, amends->part,
                            change_names.at(static_cast<std::size_t>(amends->change)));
        if (!amends->dice.empty())
            body += fmt::format(R"(,"dice":[{}])", fmt::join(amends->dice, ","));
        if (amends->change == Amends::Change::action)
            body += R"(,"action":)" + json_text(amends->action);
    }
    if (roll.limit)
        body += fmt::format(R"(,"limit":{})", *roll.limit);

    std::vector<std::string> draws;
    draws.reserve(roll.draws.size());
    for (const Draw& draw : roll.draws)
        draws.push_back(fmt::format("[{},{}]", draw.sides, draw.result));
    return fmt::format(R"({},"draws":[{}],"totals":[{}]}})", body, fmt::join(draws, ","),
                       fmt::join(roll.totals, ","));
}

std::string body_of(const End& end) {
    return fmt::format(R"(end {{"phrases":{},"rolls":{},"secret":"{}"}})", end.phrases, end.rolls,
                       end.secret);
}

/// A whole number from `least` up. Like the JSON library, it throws for anything else.
std::int64_t count_in(const json& value, std::uint64_t least) {
    constexpr std::uint64_t most = std::uint64_t{1} << 62U;
    const auto count = value.get_ref<const json::number_unsigned_t&>();
    if (count < least || count > most)
        throw std::out_of_range{"count"};
    return static_cast<std::int64_t>(count);
}

std::string text_in(const json& fields, const char* name) {
    return fields.at(name).get<std::string>();
}

Amends amends_in(const json& fields) {
    const auto change = std::ranges::find(change_names, text_in(fields, "change")) - change_names.begin();
    if (change == std::ssize(change_names))
        throw std::out_of_range{"change"};
    Amends amends{count_in(fields.at("parent"), 1), static_cast<std::size_t>(count_in(fields.at("part"), 0)),
                  static_cast<Amends::Change>(change)};
    for (const json& place : fields.value("dice", json::array()))
        amends.dice.push_back(static_cast<std::size_t>(count_in(place, 0)));
    amends.action = fields.value("action", "");
    return amends;
}

Roll roll_in(const json& fields) {
    Roll roll{.number = count_in(fields.at("number"), 1),
              .player = text_in(fields, "player"),
              .label = fields.value("label", ""),
              .formula = text_in(fields, "formula"),
              .rules = dice::rules_named(text_in(fields, "rules")).value(),
              .notes = fields.value("notes", false),
              .totals = fields.at("totals").get<std::vector<double>>(),
              .picked = fields.value("picked", std::vector<std::string>{})};
    constexpr std::int64_t last_edition = std::numeric_limits<int>::max();
    roll.edition = static_cast<int>(
        fields.contains("edition") ? std::min(count_in(fields["edition"], 1), last_edition) : 1);
    if (fields.contains("parent"))
        roll.amends = amends_in(fields);
    if (fields.contains("pack"))
        roll.pack = fields["pack"].dump();
    if (fields.contains("pack_of"))
        roll.pack_of = count_in(fields["pack_of"], 1);
    if (fields.contains("limit"))
        roll.limit = static_cast<std::size_t>(count_in(fields["limit"], 1));
    if (const auto names = fields.find("names"); names != fields.end()) {
        for (const auto& [name, value] : names->items())
            roll.names.emplace_back(name, value.get<double>());
    }
    for (const json& draw : fields.at("draws"))
        roll.draws.push_back({count_in(draw.at(0), 1), count_in(draw.at(1), 0)});
    return roll;
}

std::optional<Record> record_from(std::string_view kind, const json& fields) {
    if (kind == "phrase")
        return Phrase{count_in(fields.at("number"), 1), text_in(fields, "player"), text_in(fields, "text")};
    if (kind == "roll")
        return roll_in(fields);
    if (kind == "end")
        return End{count_in(fields.at("phrases"), 0), count_in(fields.at("rolls"), 0),
                   text_in(fields, "secret")};
    return std::nullopt;
}

std::vector<Line> lines_in(std::string_view text) {
    std::vector<Line> lines;
    for (std::size_t place = 1; !text.empty(); ++place) {
        if (const std::string_view line = text::trimmed(text::take_line(text)); !line.empty())
            lines.push_back({place, line});
    }
    return lines;
}

/// The same for a pack that is about to be written as for one that was read back.
std::string sorted_pack(const std::string& pack) {
    return json::parse(pack, nullptr, /*allow_exceptions=*/false).dump();
}

} // namespace

void LoggedPacks::note(const Roll& roll) {
    if (!roll.pack.empty())
        first_rolls_.try_emplace(sorted_pack(roll.pack), roll.number);
}

void LoggedPacks::shorten(Roll& roll) const {
    const auto found = roll.pack.empty() ? first_rolls_.end() : first_rolls_.find(sorted_pack(roll.pack));
    if (found == first_rolls_.end())
        return;
    roll.pack.clear();
    roll.pack_of = found->second;
}

std::string heading_of(std::string_view hash) {
    return fmt::format("{}{}\n{}{}\n", log_title, log_version, hash_title, hash);
}

std::string line_of(const Record& record, std::string_view secret) {
    const std::string body = std::visit([](const auto& each) { return body_of(each); }, record);
    return body + ' ' + tag_of(secret, body);
}

std::optional<Record> record_in(std::string_view line) {
    const std::size_t begin = line.find(" {");
    const std::size_t end = line.rfind('}');
    if (begin == std::string_view::npos || end == std::string_view::npos || end < begin)
        return std::nullopt;
    try {
        const std::string_view object = line.substr(begin, end + 1 - begin);
        const json fields = json::parse(object);
        // Writing a pack out again recurses, so its depth is checked first.
        if (fields.contains("pack") && !dice::check_json(object))
            return std::nullopt;
        return record_from(line.substr(0, begin), fields);
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

bool is_intact(std::string_view line, std::string_view secret) {
    const std::size_t space = line.rfind(' ');
    return space != std::string_view::npos && line.substr(space + 1) == tag_of(secret, line.substr(0, space));
}

std::string json_text(std::string_view text) {
    return json(text).dump(-1, ' ', /*ensure_ascii=*/true, json::error_handler_t::replace);
}

std::string with_plain_spaces(std::string_view text) {
    constexpr std::string_view no_break = "\u00a0";
    std::string plain;
    for (std::size_t at = 0; (at = text.find(no_break)) != std::string_view::npos;
         text.remove_prefix(at + no_break.size()))
        plain.append(text.substr(0, at)) += ' ';
    return plain.append(text);
}

Result<Log> read_log(std::string_view text) {
    std::vector<Line> lines = lines_in(text);
    if (lines.empty() || !lines[0].text.starts_with(log_title))
        return Error{"It is not the log of a verified game, which begins 'diecast verified game 1'."};
    if (lines[0].text.substr(log_title.size()) != log_version)
        return Error{"It is not a log of version 1. A newer version of Diecast may be able to check it."};
    if (lines.size() < 2 || !lines[1].text.starts_with(hash_title) ||
        !is_hash(lines[1].text.substr(hash_title.size())))
        return Error{"Its second line should be 'hash' and 64 hexadecimal digits."};

    Log log{lines[1].text.substr(hash_title.size()), {lines.begin() + 2, lines.end()}};
    for (Line& line : log.lines)
        line.record = record_in(line.text);
    return log;
}

} // namespace diecast::verify
