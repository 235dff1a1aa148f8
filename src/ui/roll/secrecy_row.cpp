#include "ui/roll/secrecy_row.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/page.hpp"

namespace diecast::ui {
namespace {

void draw_secret_signs(UiContext& ui, Box place, bool& blank_dice) {
    const Box first = place.cut_left(std::round(place.width() * 0.55f));
    place.cut_left(ui.px(4));
    for (const bool blank : {true, false}) {
        const std::string_view label = blank ? "Blank dice" : "No sign";
        const NamedRow named{label};
        if (button(ui, blank ? first : place, "secret-sign", label,
                   blank == blank_dice ? ButtonKind::chosen : ButtonKind::plain))
            blank_dice = blank;
    }
}

void draw_disclosure(UiContext& ui, const Box& place, game::Game& game, FormulaBox& box) {
    const store::Disclosure disclosure = game.preferences.disclosure;
    if (game.verified.running() && disclosure != store::Disclosure::everything) {
        constexpr std::string_view words = "Verified: all is shown";
        const Interaction state = interact(ui, place, "disclosure-overruled", words);
        outline(ui, place, palette::with_alpha(palette::gold, 150));
        draw_text(ui, place, words, {Font::caption, palette::gold, Align::centre});
        show_focus(ui, place, state);
        hint(ui, place, state,
             "A verified game must publish each open roll in full, with its bonus and its target");
        return;
    }
    // In the order of `store::Disclosure`.
    const std::array<std::string, 3> choices{"Audience: all", "Audience: total", "Audience: verdict"};
    if (const auto picked = dropdown(ui, place, "disclosure", choices, static_cast<std::size_t>(disclosure)))
        box.choose_disclosure(static_cast<store::Disclosure>(*picked));
}

} // namespace

void draw_secrecy_row(UiContext& ui, Box row, game::Game& game, FormulaBox& box, LastRolls& last_rolls) {
    game::Preferences& preferences = game.preferences;
    const Box secret = row.cut_left(ui.px(100));
    fill(ui, secret, preferences.secret ? palette::with_alpha(palette::gold, 36) : palette::raised);
    preferences.secret = toggle(ui, secret.inset(ui.px(8), 0), "secret", "Secret", preferences.secret);
    row.cut_left(ui.px(4));
    const Box reveal = row.cut_right(ui.px(row.width() < ui.px(230) ? 58 : 80));
    row.cut_right(ui.px(6));

    if (preferences.secret)
        draw_secret_signs(ui, row, preferences.blank_dice);
    else
        draw_disclosure(ui, row, game, box);

    const bool offered = !last_rolls.last_secret().empty();
    const Interaction state = draw_button(ui, reveal, offered ? "reveal-shown" : "nothing-to-reveal",
                                          "Reveal", offered ? ButtonKind::chosen : ButtonKind::disabled);
    hint(ui, reveal, state, "Show everyone your last secret roll (Alt+R)");
    if (state.pressed)
        last_rolls.reveal_last_secret();
}

} // namespace diecast::ui
