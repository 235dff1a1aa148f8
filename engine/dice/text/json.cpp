#include "diecast/dice/json.hpp"

#include "dice/packs/pack_json.hpp"
#include "diecast/dice/limits.hpp"
#include "diecast/dice/narrative.hpp"
#include "diecast/dice/utf8.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace diecast::dice {
namespace {

// Each in the order of its enum.
constexpr std::array<std::string_view, 6> family_names{"numbered", "fate",      "digits",
                                                       "listed",   "narrative", "pack"};
constexpr std::array<std::string_view, 3> critical_names{"none", "success", "failure"};

/// Written only where true.
constexpr std::array<std::pair<const char*, bool Die::*>, 9> die_flags{{{"rerolled", &Die::rerolled},
                                                                        {"exploded", &Die::exploded},
                                                                        {"imploded", &Die::imploded},
                                                                        {"subtracted", &Die::subtracted},
                                                                        {"success", &Die::success},
                                                                        {"failure", &Die::failure},
                                                                        {"clamped", &Die::clamped},
                                                                        {"stunt", &Die::stunt},
                                                                        {"glows", &Die::glows}}};

constexpr std::array<std::pair<const char*, int Symbols::*>, 6> symbol_counts{
    {{"success", &Symbols::success},
     {"advantage", &Symbols::advantage},
     {"triumph", &Symbols::triumph},
     {"despair", &Symbols::despair},
     {"light", &Symbols::light},
     {"dark", &Symbols::dark}}};

template <typename Enum>
std::string name_in(std::span<const std::string_view> names, Enum value) {
    return std::string{names[static_cast<std::size_t>(value)]};
}

Json number_json(double value) {
    const bool whole =
        value == std::floor(value) && std::abs(value) <= static_cast<double>(limits::magnitude);
    return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json die_json(const Die& die) {
    Json json;
    json["value"] = die.value;
    json["kept"] = die.kept;
    json["face"] = die.face;
    json["wave"] = die.wave;
    for (const auto& [name, flag] : die_flags)
        if (die.*flag)
            json[name] = true;
    if (die.held_from) {
        json["held"] = true;
        json["held_from"] = *die.held_from;
    }
    return json;
}

Json kind_json(const DieKind& kind) {
    Json json;
    json["family"] = name_in(family_names, kind.family);
    json["low"] = kind.low;
    json["high"] = kind.high;
    if (!kind.list.empty())
        json["list"] = kind.list;
    if (kind.family == Family::narrative)
        json["narrative"] = std::string{name_of(kind.narrative)};
    if (kind.family == Family::pack)
        json["die"] = definition_of(*kind.pack_die);
    return json;
}

Json group_json(const Group& group) {
    Json json;
    json["notation"] = group.notation;
    if (!group.label.empty())
        json["label"] = group.label;
    if (!group.style.empty())
        json["style"] = group.style;
    json["kind"] = kind_json(group.kind);
    Json& dice = json["dice"] = Json::array();
    for (const Die& die : group.dice)
        dice.push_back(die_json(die));
    return json;
}

void add_game(Json& json, const Outcome& outcome) {
    if (!outcome.title.empty())
        json["title"] = outcome.title;
    if (const auto& verdict = outcome.verdict)
        json["verdict"] = {{"id", verdict->id}, {"text", verdict->text}, {"tone", name_of(verdict->tone)}};
    if (!outcome.remarks.empty())
        json["remarks"] = outcome.remarks;
    for (const Offer& action : outcome.actions)
        json["actions"].push_back({{"name", action.name}, {"title", action.title}, {"dice", action.dice}});
}

void add_verdicts(Json& json, const Outcome& outcome) {
    if (outcome.critical != Critical::none)
        json["critical"] = name_in(critical_names, outcome.critical);
    if (outcome.stunt_points)
        json["stunt_points"] = *outcome.stunt_points;
    if (outcome.botch)
        json["botch"] = true;
    if (const auto& check = outcome.check) {
        json["check"]["difficulty"] = number_json(check->difficulty);
        json["check"]["success"] = check->success;
        if (check->under)
            json["check"]["under"] = true;
        if (check->efficacy)
            json["check"]["efficacy"] = *check->efficacy;
    }
    if (outcome.symbols)
        for (const auto& [name, count] : symbol_counts)
            json["symbols"][name] = *outcome.symbols.*count;
    const auto is_pack = [](const Group& group) { return group.kind.family == Family::pack; };
    if (!outcome.tallies.empty() || !outcome.title.empty() || std::ranges::any_of(outcome.groups, is_pack))
        json["tallies"] = tallies_json(outcome.tallies);
    for (const auto& [label, total] : outcome.subtotals)
        json["subtotals"].push_back({{"label", label}, {"total", number_json(total)}});
}

// nlohmann-json reports a missing or mistyped field by throwing, so the readers below do the same.

void require(bool sound, const char* otherwise) {
    if (!sound)
        throw std::invalid_argument{otherwise};
}

template <typename Enum>
Enum named_in(std::span<const std::string_view> names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    require(found != names.end(), "it names a kind of die or of result that is unknown");
    return static_cast<Enum>(found - names.begin());
}

Narrative narrative_named(const std::string& name) {
    for (const Narrative die : all_narrative_dice)
        if (name_of(die) == name)
            return die;
    throw std::invalid_argument{"it names a narrative die that is unknown"};
}

DieKind read_pack_kind(const Json& json) {
    Result<PackDie> die = die_defined_by(json);
    if (!die)
        throw std::invalid_argument{"it defines a die wrongly"};
    return kind_of(std::make_shared<const PackDie>(*std::move(die)));
}

DieKind read_kind(const Json& json) {
    DieKind kind{named_in<Family>(family_names, json.at("family").get<std::string>()),
                 json.at("low").get<std::int64_t>(), json.at("high").get<std::int64_t>(),
                 json.value("list", std::vector<std::int64_t>{})};
    if (kind.family != Family::narrative && kind.family != Family::pack)
        return kind;
    DieKind defined = kind.family == Family::pack
                          ? read_pack_kind(json.at("die"))
                          : kind_of(narrative_named(json.at("narrative").get<std::string>()));
    require(kind.low == defined.low && kind.high == defined.high, "a die has the wrong sides");
    return defined;
}

Group read_group(const Json& json) {
    Group group{json.at("notation").get<std::string>(), json.value("label", ""), read_kind(json.at("kind"))};
    group.style = json.value("style", "");
    for (const Json& item : json.at("dice")) {
        Die die{item.at("face").get<std::int64_t>(), item.at("value").get<std::int64_t>(),
                item.at("wave").get<int>(), item.at("kept").get<bool>()};
        for (const auto& [name, flag] : die_flags)
            die.*flag = item.value(name, false);
        if (item.contains("held_from"))
            die.held_from = item["held_from"].get<std::uint32_t>();
        require(die.face >= group.kind.low && die.face <= group.kind.high,
                "a die shows a face that it lacks");
        require(die.wave >= 0, "a die is in a negative wave");
        group.dice.push_back(die);
    }
    return group;
}

void read_verdicts(const Json& json, Outcome& outcome) {
    outcome.critical = named_in<Critical>(critical_names, json.value("critical", "none"));
    if (json.contains("stunt_points"))
        outcome.stunt_points = json["stunt_points"].get<int>();
    outcome.botch = json.value("botch", false);
    if (json.contains("check")) {
        const Json& check = json["check"];
        outcome.check = Check{check.at("difficulty").get<double>(), check.at("success").get<bool>()};
        outcome.check->under = check.value("under", false);
        if (check.contains("efficacy"))
            outcome.check->efficacy = check["efficacy"].get<std::int64_t>();
    }
    if (json.contains("symbols")) {
        Symbols& symbols = outcome.symbols.emplace();
        for (const auto& [name, count] : symbol_counts)
            symbols.*count = json["symbols"].at(name).get<int>();
    }
    if (json.contains("tallies"))
        for (const auto& [name, count] : json["tallies"].items())
            outcome.tallies.emplace_back(name, count.get<std::int64_t>());
    for (const Json& part : json.value("subtotals", Json::array()))
        outcome.subtotals.emplace_back(part.at("label").get<std::string>(), part.at("total").get<double>());
}

void read_game(const Json& json, Outcome& outcome) {
    outcome.title = json.value("title", "");
    if (json.contains("verdict")) {
        const Json& verdict = json["verdict"];
        const std::optional<Tone> tone = tone_named(verdict.at("tone").get<std::string>());
        require(tone.has_value(), "its verdict has a tone that is unknown");
        outcome.verdict = {verdict.at("id").get<std::string>(), verdict.at("text").get<std::string>(), *tone};
    }
    outcome.remarks = json.value("remarks", std::vector<std::string>{});
    for (const Json& action : json.value("actions", Json::array()))
        outcome.actions.push_back({action.at("name").get<std::string>(),
                                   action.at("title").get<std::string>(),
                                   action.at("dice").get<std::vector<std::size_t>>()});
}

Outcome read_outcome(const Json& json) {
    const auto rules = rules_named(json.at("rules").get<std::string>());
    require(rules.has_value(), "its rules are unknown");
    Outcome outcome{json.at("formula").get<std::string>(), *rules, json.at("total").get<double>(),
                    json.at("text").get<std::string>(), json.at("brief").get<std::string>()};
    for (const Json& group : json.at("groups"))
        outcome.groups.push_back(read_group(group));
    read_game(json, outcome);
    read_verdicts(json, outcome);
    outcome.warnings = json.value("warnings", std::vector<std::string>{});
    outcome.picked = json.value("picked", std::vector<std::string>{});
    outcome.source = json.value("source", "");
    outcome.headed = json.value("headed", std::vector<std::string>{});
    return outcome;
}

} // namespace

std::string to_json(const Outcome& outcome) {
    Json json;
    json["formula"] = outcome.formula;
    json["rules"] = std::string{name_of(outcome.rules)};
    json["total"] = number_json(outcome.total);
    json["text"] = outcome.text;
    json["brief"] = outcome.brief;
    if (!outcome.source.empty())
        json["source"] = outcome.source;
    if (!outcome.picked.empty())
        json["picked"] = outcome.picked;
    if (!outcome.headed.empty())
        json["headed"] = outcome.headed;
    add_game(json, outcome);
    add_verdicts(json, outcome);
    if (!outcome.warnings.empty())
        json["warnings"] = outcome.warnings;
    Json& groups = json["groups"] = Json::array();
    for (const Group& group : outcome.groups)
        groups.push_back(group_json(group));
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<Outcome> outcome_from_json(std::string_view json) {
    try {
        return read_outcome(Json::parse(json));
    } catch (const Json::exception& problem) {
        return Error{std::string{"That is not the JSON of a roll: "} + problem.what()};
    } catch (const std::invalid_argument& problem) {
        return Error{std::string{"That is not the JSON of a roll: "} + problem.what() + '.'};
    }
}

Status check_json(std::string_view text) {
    // Copying a value recurses, and an ordered object is searched from its start for each new member.
    constexpr int deepest = 32;
    constexpr int most_members = 256;
    using Event = nlohmann::json::parse_event_t;
    std::array<int, deepest + 2> members{};
    const auto count = [&](int depth, Event event, const nlohmann::json& /*value*/) {
        require(depth <= deepest, "Its brackets are nested over 32 deep.");
        const auto level = static_cast<std::size_t>(depth);
        if (event == Event::object_start)
            members.at(level + 1) = 0;
        if (event == Event::key)
            require(++members.at(level) <= most_members, "One of its objects has over 256 fields.");
        return event == Event::object_start || event == Event::array_start || event == Event::key;
    };
    try {
        [[maybe_unused]] const auto discarded =
            nlohmann::json::parse(text, count, true, /*ignore_comments=*/true);
        return Done{};
    } catch (const Json::exception& problem) {
        const std::string_view what = problem.what();
        constexpr std::size_t most_shown = 240; // It quotes the last token, which may be a long string.
        std::string message = "It is not JSON: ";
        append_printable(message, what.substr(what.find("] ") + 2, most_shown));
        return Error{message + '.'};
    } catch (const std::invalid_argument& problem) {
        return Error{problem.what()};
    }
}

} // namespace diecast::dice
