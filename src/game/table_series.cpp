#include "game/table_series.hpp"

#include "diecast/dice/wording.hpp"
#include "store/disclosure.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace diecast::game {
namespace {

/// Viewers throw from the near side, all in one colour that no player can choose by name.
constexpr Seat chat_seat{3, scene::rgb(0x8d99ae)};

table::Appearance appearance_of(const Roll& roll, std::optional<scene::Colour> colour,
                                const RollStyles& styles) {
    table::Appearance seen{roll.id, roll.outcome, roll.info.player, roll.info.label, colour};
    seen.parent = roll.showing == Roll::Showing::first ? roll.info.parent : 0;
    seen.secret = store::is_hidden(roll.info);
    seen.styling = styles.styling_of(roll, colour);
    if (!roll.info.amendment.empty())
        seen.remarks.push_back(roll.info.amendment);
    if (roll.info.number > 0)
        seen.remarks.push_back(fmt::format("Verified roll {}", roll.info.number));
    if (roll.info.number > 0 && roll.info.disclosure != store::Disclosure::everything)
        seen.remarks.emplace_back("Shown whole, as the game is verified");
    if (roll.info.staged)
        seen.remarks.emplace_back("Staged");
    if (roll.showing != Roll::Showing::first)
        seen.remarks.emplace_back(roll.showing == Roll::Showing::reveal ? "Revealed" : "Replay");
    return seen;
}

table::Appearance public_appearance_of(Roll roll, std::optional<scene::Colour> colour,
                                       const RollStyles& styles) {
    reduce_for_everyone(roll);
    table::Appearance seen = appearance_of(roll, colour, styles);
    seen.blank_dice = store::is_reduced(roll.info) && roll.info.disclosure == store::Disclosure::total;
    return seen;
}

} // namespace

bool leaves_no_sign(const Roll& roll) {
    return store::is_hidden(roll.info) && roll.info.was_withheld();
}

bool is_from_chat(const Roll& roll) {
    return roll.outcome.source == dice::chat_source;
}

table::Series for_table(std::span<const Roll> rolls, table::Series series, Seats& seats,
                        const RollStyles& styles) {
    const Roll& last = rolls.back();
    if (store::is_hidden(last.info)) {
        table::Series blank{.to_everyone =
                                std::vector<table::Appearance>(leaves_no_sign(last) ? 0 : 1, {.id = last.id}),
                            .late_remark = std::move(series.late_remark)};
        // Even a guest's place among the seats could tell of a hidden roll, so none is asked for.
        for (const Roll& roll : rolls)
            blank.to_game_master.push_back(appearance_of(roll, roll.colour, styles));
        return blank;
    }
    const bool reduced =
        std::ranges::any_of(rolls, [](const Roll& roll) { return store::is_reduced(roll.info); });
    series.from_chat = is_from_chat(last);
    for (const Roll& roll : rolls) {
        const Seat seat = series.from_chat ? chat_seat : seats.of(roll.info.player);
        series.seat = seat.number;
        series.to_everyone.push_back(public_appearance_of(roll, seat.colour, styles));
        if (reduced)
            series.to_game_master.push_back(appearance_of(roll, seat.colour, styles));
    }
    // A total's standing among all rolls would give its bonus away.
    if (reduced)
        series.late_remark = {};
    return series;
}

} // namespace diecast::game
