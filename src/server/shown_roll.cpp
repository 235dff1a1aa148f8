#include "server/shown_roll.hpp"

#include "base/json.hpp"
#include "base/numbers.hpp"
#include "diecast/dice/json.hpp"
#include "diecast/dice/limits.hpp"
#include "diecast/dice/wording.hpp"
#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "server/roll_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace diecast::server {
namespace {

// In bytes.
constexpr std::size_t longest_source = 32;
constexpr std::size_t longest_group_label = 60;
constexpr std::size_t longest_shown_formula = 400;

using ShownJson = nlohmann::json;

/// A value as `Fields` would give it: a string as it is, and anything else as JSON. Empty if it is missing.
std::string word_in(const ShownJson& object, const char* name) {
    const auto found = object.find(name);
    if (found == object.end() || found->is_null())
        return {};
    return text::tidied(found->is_string() ? without_bidi_controls(found->get<std::string>())
                                           : found->dump());
}

std::optional<std::int64_t> face_in(std::string_view word) {
    const std::optional<double> number = base::parse_number<double>(word);
    if (!number || *number != std::floor(*number) || std::abs(*number) > dice::limits::sides)
        return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

/// A group of no dice yet, with the letters that follow the count in its notation.
Result<dice::Group> group_with_sides(std::string sides) {
    if (sides.starts_with('d'))
        sides.erase(0, 1);
    if (sides == "f")
        return dice::Group{.notation = "dF", .kind = {.family = dice::Family::fate, .low = -1, .high = 1}};
    if (sides == "%")
        sides = "100";
    // A die that could show anything has no solid, and so is thrown as a disc.
    if (!base::parse_number<double>(sides))
        return dice::Group{.notation = "d?",
                           .kind = {.low = -dice::limits::sides, .high = dice::limits::sides}};
    const std::int64_t count = face_in(sides).value_or(0);
    if (count < 1)
        return Error{R"('sides' must be a whole number from 1 up, or "F".)"};
    return dice::Group{.notation = fmt::format("d{}", count), .kind = {.high = count}};
}

/// A game may mark one die as hidden, and a sender may pass that on.
Status check_object(const ShownJson& json, std::string_view example) {
    if (!json.is_object())
        return Error{fmt::format("Each group and each die must be an object, such as {}.", example)};
    for (const auto& member : json.items()) {
        if (hints_at_secrecy({text::folded(member.key()), word_in(json, member.key().c_str())}))
            return Error{"A group or a die seems to be secret, so nothing was shown. Leave such dice out."};
    }
    return Done{};
}

Result<dice::Die> shown_die(const ShownJson& json, const dice::Group& group) {
    if (const Status sound = check_object(json, R"({"face": 16, "kept": true})"); !sound)
        return sound.error();
    const std::optional<std::int64_t> face = face_in(word_in(json, "face"));
    if (!face)
        return Error{"Each die needs a 'face', which is a whole number."};
    if (*face < group.kind.low || *face > group.kind.high)
        return Error{fmt::format("A {} has no face {}.", group.notation, *face)};
    dice::Die die{.face = *face, .value = *face};
    for (const auto& [name, flag] :
         {std::pair{"kept", &die.kept}, {"rerolled", &die.rerolled}, {"exploded", &die.exploded}}) {
        const std::string word = word_in(json, name);
        const std::optional<bool> truth = word.empty() ? *flag : truth_of(word);
        if (!truth)
            return Error{fmt::format("'{}' must be true or false.", name)};
        *flag = *truth;
    }
    die.kept = die.kept && !die.rerolled;
    return die;
}

Result<dice::Group> shown_group(const ShownJson& json) {
    if (const Status sound = check_object(json, R"({"sides": 20, "dice": [{"face": 16}]})"); !sound)
        return sound.error();
    Result<dice::Group> group = group_with_sides(text::folded(word_in(json, "sides")));
    const auto dice = json.find("dice");
    if (!group || dice == json.end() || !dice->is_array())
        return group ? Error{"Each group needs 'dice', which is an array."} : group.error();
    for (const ShownJson& each : *dice) {
        const Result<dice::Die> die = shown_die(each, *group);
        if (!die)
            return die.error();
        group->dice.push_back(*die);
    }
    group->notation.insert(0, std::to_string(dice->size()));
    group->label = text::excerpt(word_in(json, "label"), longest_group_label);
    return group;
}

Result<std::vector<dice::Group>> shown_groups(const Fields& fields) {
    const std::string text = fields.text("groups").value_or("");
    // The check bounds the depth, which copying and printing a value recurse over.
    const ShownJson json = dice::check_json(text) ? ShownJson::parse(text, nullptr, false) : ShownJson{};
    if (!json.is_array())
        return Error{R"(Give the dice in 'groups', such as [{"sides": 20, "dice": [{"face": 16}]}].)"};
    std::vector<dice::Group> groups;
    for (const ShownJson& each : json) {
        Result<dice::Group> group = shown_group(each);
        if (!group)
            return group.error();
        if (!group->dice.empty())
            groups.push_back(*std::move(group));
    }
    return groups;
}

/// "2d20kh + @prof -> [16] -> 19". No sign joins the groups, since nothing says how they were combined.
std::string shown_text(const dice::Outcome& outcome) {
    std::string faces;
    for (const dice::Group& group : outcome.groups) {
        std::vector<std::int64_t> kept;
        for (const dice::Die& die : group.dice) {
            if (die.kept)
                kept.push_back(die.face);
        }
        if (!kept.empty())
            faces += fmt::format("[{}] ", fmt::join(kept, ", "));
    }
    return fmt::format("{} -> {}{}{}", outcome.formula, faces, faces.empty() ? "" : "-> ", outcome.brief);
}

} // namespace

Result<dice::Outcome> shown_outcome_in(const Fields& fields) {
    const auto field = [&](std::string_view name) { return text::tidied(fields.text(name).value_or("")); };
    const std::optional<double> total = base::parse_number<double>(field("total"));
    if (!total || !(std::abs(*total) <= static_cast<double>(dice::limits::magnitude)))
        return Error{"Give the roll's 'total', as a number."};
    if (field("source") == dice::chat_source)
        return Error{"That 'source' is kept for viewers' rolls. Name your own program."};
    const std::string critical = text::folded(field("critical"));
    if (critical != "success" && critical != "failure" && truth_of(critical).value_or(!critical.empty()))
        return Error{R"('critical' must be "success" or "failure", or be left out.)"};
    Result<std::vector<dice::Group>> groups = shown_groups(fields);
    if (!groups)
        return groups.error();

    dice::Outcome outcome{.formula = field("formula"),
                          .total = *total + 0.0, // This turns -0 into 0.
                          .brief = fmt::format("{}", *total + 0.0),
                          .groups = *std::move(groups),
                          .source = field("source").empty() ? "elsewhere"
                                                            : text::excerpt(field("source"), longest_source)};
    if (critical == "success" || critical == "failure")
        outcome.critical = critical == "success" ? dice::Critical::success : dice::Critical::failure;
    if (outcome.formula.empty()) {
        for (const dice::Group& group : outcome.groups)
            outcome.formula += (outcome.formula.empty() ? "" : ", ") + group.notation;
    }
    outcome.formula =
        outcome.formula.empty() ? outcome.brief : text::excerpt(outcome.formula, longest_shown_formula);
    outcome.text = shown_text(outcome);
    return outcome;
}

} // namespace diecast::server
