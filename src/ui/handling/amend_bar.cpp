#include "ui/handling/amend_bar.hpp"

#include "compat/imgui.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/verdict.hpp"

#include <fmt/format.h>

#include <utility>

namespace diecast::ui {
namespace {

// In logical pixels.
constexpr float bar_width = 580;
constexpr float bar_buttons_width = 384;
/// A narrower bar has its title above its buttons, and its additions in two rows.
constexpr float least_wide_bar = 530;
constexpr float bar_padding = 6;
constexpr float bar_row_height = 34;
constexpr float bar_title_height = 24;
constexpr float least_bar_name = 40;

/// The dice come first, and have wider buttons.
constexpr std::array<std::string_view, 12> quick_additions{"+d4", "+d6", "+d8", "+d10", "+d12", "+d20",
                                                           "−2",  "−1",  "+1",  "+2",   "+3",   "+5"};

std::string reroll_label(std::size_t dice) {
    if (dice > 1)
        return fmt::format("Reroll these {}", dice);
    return dice == 1 ? "Reroll this" : "Reroll";
}

bool is_narrow_bar(const UiContext& ui, float width) {
    return width < ui.px(least_wide_bar);
}

/// Takes `share` of what is left of a row, where `shares` are left in all, and the gap after it.
Box cut_share(const UiContext& ui, Box& row, float share, float& shares) {
    const float between = ui.px(4);
    const Box box = row.cut_left(std::round((row.width() + between) * share / shares) - between);
    row.cut_left(between);
    shares -= share;
    return box;
}

/// The verdict has the first claim on the room, then the total, and last the name.
void draw_bar_title(UiContext& ui, Box row, const scene::Summary& summary) {
    const std::string what = summary.name.empty() ? summary.label : summary.name + " · " + summary.label;
    dump_text(ui, row, "chosen-roll", what, summary.total);
    row = row.inset(ui.px(8), 0);
    const float total = std::min(text_width(ui, Font::large, summary.total), 0.6f * row.width());
    if (summary.verdict) {
        const Box place =
            row.cut_left(std::min(verdict_width(ui, *summary.verdict, Font::strong), row.width()));
        dump_text(ui, place, "chosen-verdict", summary.verdict->text, "");
        draw_verdict(ui, place, *summary.verdict, Font::strong);
        row.cut_left(ui.px(gap));
        if (row.width() < total)
            return;
    }
    if (const float room = row.width() - total - ui.px(gap); room >= ui.px(least_bar_name)) {
        draw_text(ui, row.cut_left(std::min(text_width(ui, Font::body, what), room)), what,
                  {.colour = palette::muted});
        row.cut_left(ui.px(gap));
    }
    draw_text(ui, row, summary.total, {Font::large});
}

} // namespace

glm::vec2 AmendBar::size(const UiContext& ui, float widest) const {
    const float width = std::min(ui.px(bar_width), widest);
    const bool narrow = is_narrow_bar(ui, width);
    const float addition_rows = narrow ? 2 : 1;
    const float rows = 1 + addition_rows + (adding_ ? 1.f : 0.f);
    const float title = narrow ? ui.px(bar_title_height) + ui.px(bar_padding) : 0;
    return {width, ui.px(bar_padding) + title + rows * (ui.px(bar_row_height) + ui.px(bar_padding)) +
                       message_height_};
}

void AmendBar::open_additions(UiContext& ui) {
    adding_ = true;
    compat::stop_editing();
    ui.wanted_focus = field_id;
}

void AmendBar::draw(UiContext& ui, const Box& box, DiceChoice& choice, std::string_view advice) {
    draw_floating_card(ui, box, palette::with_alpha(palette::gold, 130));
    const float padding = ui.px(bar_padding);
    Box rest = box.inset(padding, padding);
    const bool narrow = is_narrow_bar(ui, box.width());
    if (narrow) {
        draw_bar_title(ui, rest.cut_top(ui.px(bar_title_height)), choice.summary());
        rest.cut_top(padding);
    }
    Box row = rest.cut_top(ui.px(bar_row_height));
    if (!narrow)
        draw_bar_title(ui, row.cut_left(row.width() - ui.px(bar_buttons_width)), choice.summary());
    Action action;
    draw_buttons(ui, row, choice, action);
    draw_additions(ui, rest, !choice.of_game(), action);

    const bool refused = !choice.refusal().empty();
    message_height_ = 0;
    if (refused || !advice.empty()) {
        const Box words = rest.inset(ui.px(8), padding);
        const ScopedCursor cursor{words};
        paragraph(ui, refused ? "amend-refusal" : "amend-advice", refused ? choice.refusal() : advice,
                  {Font::small, refused ? palette::bad : palette::muted}, {words.width(), 4});
        message_height_ = Box::of_last_item().height() + padding;
    }
    {
        // A click between the buttons must not reach the table.
        const ScopedCursor cursor{box};
        compat::pointer_only_button("amend-bar", {box.width(), box.height()});
        ui.dump.add("amend-bar", "");
    }
    if (action)
        action(choice);
}

void AmendBar::draw_buttons(UiContext& ui, Box row, const DiceChoice& choice, Action& action) {
    // A game's follow-ups stand in for Halve and Double.
    constexpr float for_follow_ups = 13.5f;
    const float follow_up_share =
        std::ceil(for_follow_ups / static_cast<float>(std::max<std::size_t>(choice.actions().size(), 1)));
    float shares =
        choice.of_game() ? 25.5f + follow_up_share * static_cast<float>(choice.actions().size()) : 39;
    const auto pressed = [&](float share, const char* id, std::string_view label, ButtonKind kind,
                             std::string_view meaning) {
        const Box box = cut_share(ui, row, share, shares);
        const Interaction interaction = draw_button(ui, box, id, label, kind);
        if (std::exchange(takes_focus_, false))
            compat::focus_last_item();
        // A tooltip would hide the additions from a finger, which leaves the pointer where it last was.
        if (interaction.focused || kind == ButtonKind::disabled)
            hint(ui, box, interaction, meaning);
        return interaction.pressed;
    };
    const dice::Offer* chosen = choice.chosen_action();
    for (const dice::Offer& offer : choice.actions()) {
        const NamedRow named{offer.name};
        if (pressed(follow_up_share, "follow-up", offer.title,
                    &offer == chosen ? ButtonKind::primary : ButtonKind::plain,
                    "Rerolls the dice that the game’s rules choose"))
            action = [name = offer.name](DiceChoice& each) { each.follow_up(name); };
    }
    const bool any = !choice.dice().empty();
    const ButtonKind usable = chosen ? ButtonKind::plain : ButtonKind::primary;
    if (pressed(12, "reroll", reroll_label(choice.dice().size()), any ? usable : ButtonKind::disabled,
                any ? "The other dice are held" : "Choose the dice to reroll first"))
        action = &DiceChoice::reroll;
    if (pressed(6.5f, "add", "Add…", adding_ ? ButtonKind::chosen : ButtonKind::plain,
                "Add any formula (Ctrl+B)")) {
        if (adding_)
            adding_ = false;
        else
            open_additions(ui);
    }
    if (!choice.of_game() &&
        pressed(6.5f, "halve", "Halve", ButtonKind::plain, "Halve the total, rounding down (Ctrl+H)"))
        action = [](DiceChoice& each) { each.scale(dice::Scale::half); };
    if (!choice.of_game() && pressed(7, "double", "Double", ButtonKind::plain, "Double the total (Ctrl+T)"))
        action = [](DiceChoice& each) { each.scale(dice::Scale::twice); };
    if (pressed(7, "cancel-choice", "Cancel", ButtonKind::plain, "Leave the roll as it is (Esc)"))
        action = &DiceChoice::cancel;
}

void AmendBar::draw_additions(UiContext& ui, Box& rest, bool takes_dice, Action& action) {
    const bool narrow = is_narrow_bar(ui, rest.width() + 2 * ui.px(bar_padding));
    const auto next_line = [&] {
        rest.cut_top(ui.px(bar_padding));
        return rest.cut_top(ui.px(bar_row_height));
    };
    Box row;
    float shares = 0;
    for (const std::string_view addition : quick_additions) {
        if (shares == 0) {
            row = next_line();
            shares = narrow ? 6 : 6 * 1.25f + 6;
        }
        const bool is_die = addition.starts_with("+d");
        const float share = !narrow && is_die ? 1.25f : 1;
        const NamedRow named{addition};
        if (button(ui, cut_share(ui, row, share, shares), "quick-addition", addition,
                   is_die && !takes_dice ? ButtonKind::disabled : ButtonKind::plain))
            action = [addition](DiceChoice& choice) { choice.add(addition); };
    }

    if (!adding_)
        return;
    row = next_line();
    const Box tick = row.cut_right(ui.px(bar_row_height));
    row.cut_right(ui.px(4));
    const bool entered =
        text_field(ui, row, field_id, addition_,
                   {.hint = takes_dice ? "Any formula, such as 2d6 + 3" : "A number for its modifier"})
            .entered;
    fill(ui, tick, palette::raised);
    if (icon_button(ui, tick, "add-typed", "Add it (Enter)", Icon::tick) || entered) {
        action = [text = addition_](DiceChoice& choice) { choice.add(text); };
        ui.wanted_focus = field_id;
    }
}

} // namespace diecast::ui
