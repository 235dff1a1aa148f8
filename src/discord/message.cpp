#include "discord/message.hpp"

#include "base/json.hpp"
#include "diecast/dice/utf8.hpp"
#include "diecast/dice/wording.hpp"
#include "diecast/text/text.hpp"
#include "scene/card_words.hpp"
#include "store/disclosure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace diecast::discord {
namespace {

constexpr std::size_t room_for_name = 150;
constexpr std::size_t room_for_result = 200;
constexpr std::size_t room_for_pick = 1200;
constexpr std::size_t room_for_warning = 250;

bool may_run_right_to_left(std::string_view text) {
    constexpr auto blocks = std::to_array<std::pair<char32_t, char32_t>>({{0x590, 0x8FF},
                                                                          {0x200F, 0x200F},
                                                                          {0x202A, 0x202E},
                                                                          {0x2066, 0x2068},
                                                                          {0xFB1D, 0xFDFF},
                                                                          {0xFE70, 0xFEFC},
                                                                          {0x10800, 0x10FFF},
                                                                          {0x1E800, 0x1EFFF}});
    while (!text.empty()) {
        const auto next = dice::first_character(text);
        if (std::ranges::any_of(
                blocks, [&](auto block) { return next.code >= block.first && next.code <= block.second; }))
            return true;
        text.remove_prefix(next.size);
    }
    return false;
}

/// Right-to-left text is put in a bidi isolate, so that it cannot reorder the numbers that follow it.
std::string escaped_and_isolated(std::string_view text, std::size_t room) {
    if (!may_run_right_to_left(text))
        return escaped(text, room);
    return scene::isolated(escaped(text, room - length_of(scene::isolated(""))));
}

/// The formula and its dice, without the result that ends them.
std::string_view working_of(const dice::Outcome& outcome) {
    if (!outcome.picked.empty())
        return outcome.formula;
    const std::string ending = " -> " + dice::brief_with_verdict(outcome);
    const std::string_view text = outcome.text;
    return text.ends_with(ending) ? text.substr(0, text.size() - ending.size()) : text;
}

/// A game's verdict leads, with the sign of its tone: "✓ **Hard success** · 24".
std::string bold_result(const dice::Outcome& outcome) {
    const std::size_t room = outcome.picked.empty() ? room_for_result : room_for_pick;
    if (const auto& verdict = outcome.verdict)
        return fmt::format("{} **{}**{}{}", scene::sign_of(verdict->tone),
                           escaped_and_isolated(verdict->text, room_for_name),
                           outcome.brief.empty() ? "" : " · ", escaped_and_isolated(outcome.brief, room));
    return fmt::format(
        "**{}**", escaped_and_isolated(
                      store::is_reduced(outcome) ? store::result_in_words(outcome) : outcome.brief, room));
}

std::string remarks_on(const game::Roll& roll) {
    std::string remarks;
    const auto add = [&](std::string_view remark) { remarks += fmt::format(" · {}", remark); };
    const scene::Card card = scene::card_at_rest(roll.outcome);
    if (roll.outcome.check && !store::is_reduced(roll.outcome))
        add(scene::verdict_word(roll.outcome.check->success));
    // A game's remarks are a pack's words, a source is its sender's, and the others are Diecast's own.
    if (!card.remark.empty())
        add(roll.outcome.title.empty() && roll.outcome.source.empty()
                ? text::printable(card.remark)
                : escaped_and_isolated(card.remark, room_for_result));
    if (!roll.info.amendment.empty())
        add(escaped_and_isolated(roll.info.amendment, room_for_name));
    if (roll.info.number > 0)
        add(fmt::format("Verified roll {}", roll.info.number));
    if (roll.showing == game::Roll::Showing::reveal)
        add(roll.info.visibility == store::Visibility::open ? "Revealed" : "Rolled in secret");
    if (roll.info.staged)
        add("Staged");
    if (!card.warning.empty())
        add("Warning: " + escaped_and_isolated(card.warning, room_for_warning));
    return remarks;
}

} // namespace

std::size_t length_of(std::string_view text) {
    std::size_t length = 0;
    while (!text.empty()) {
        const auto [code, size] = dice::first_character(text);
        length += code > 0xFFFF ? 2 : 1;
        text.remove_prefix(size);
    }
    return length;
}

std::string escaped(std::string_view text, std::size_t room) {
    // Emphasis, code, spoilers, mentions, emoji and links. Headings, lists and quotes need the start of a
    // line.
    constexpr std::string_view marks = "\\*_~`|<[]@:/";
    const std::string line = text::printable(text);
    std::string safe;
    std::size_t length = 0;
    std::size_t cut = 0; // The last place that leaves room for the ellipsis.
    for (std::string_view rest = line; !rest.empty();) {
        const std::string_view character = rest.substr(0, dice::first_character(rest).size);
        const bool is_mark = marks.find(character.front()) != std::string_view::npos;
        length += length_of(character) + (is_mark ? 1 : 0);
        if (length > room)
            return safe.substr(0, cut) + "…";
        safe.append(is_mark ? "\\" : "").append(character);
        cut = length < room ? safe.size() : cut;
        rest.remove_prefix(character.size());
    }
    return safe;
}

std::string line_for(const game::Roll& roll, bool verbose) {
    const std::string player = text::tidied(roll.info.player);
    std::string start =
        fmt::format("**{}**", player.empty() ? "Game master" : escaped_and_isolated(player, room_for_name));
    if (!roll.info.label.empty())
        start += " · " + escaped_and_isolated(roll.info.label, room_for_name);
    start += ": ";
    const std::string result = bold_result(roll.outcome) + remarks_on(roll);
    if (store::is_reduced(roll.outcome))
        return start + result;
    const std::string end = " -> " + result;
    const std::string middle =
        verbose ? std::string{working_of(roll.outcome)} : scene::heading_of(roll.outcome, roll.info.label);
    return start + escaped_and_isolated(middle, longest_message - length_of(start) - length_of(end)) + end;
}

std::string body_for(std::string_view content) {
    constexpr int suppress_embeds = 4;
    return base::json_text({{"content", content},
                            {"allowed_mentions", {{"parse", base::Json::array()}}},
                            {"flags", suppress_embeds}});
}

} // namespace diecast::discord
