#include "ui/roll/dice_panel.hpp"

#include "compat/imgui.hpp"
#include "store/store.hpp"
#include "ui/roll/pack_showcase.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/portraits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

namespace diecast::ui {
namespace {

struct DieButton {
    const char* die;
    DiePicture picture;
    const char* name = ""; ///< Of a narrative die, whose button has room only for its letter.
    DieColours paint{palette::hex(0x7d1222), palette::hex(0xf3d9a4)};
    const char* caption = nullptr; ///< Of a pack's die, whose picture is a portrait.
};

constexpr auto numbered_dice = std::to_array<DieButton>({{"d4", DiePicture::d4},
                                                         {"d6", DiePicture::d6},
                                                         {"d8", DiePicture::d8},
                                                         {"d10", DiePicture::d10},
                                                         {"d12", DiePicture::d12},
                                                         {"d20", DiePicture::d20},
                                                         {"d100", DiePicture::d100},
                                                         {"dF", DiePicture::fate}});

constexpr auto narrative_dice = std::to_array<DieButton>({
    {"y", DiePicture::d12, "Proficiency", {palette::hex(0xf2c51d), palette::hex(0x7a5f00)}},
    {"g", DiePicture::d8, "Ability", {palette::hex(0x17772f), palette::hex(0xb9eac4)}},
    {"b", DiePicture::blank_cube, "Boost", {palette::hex(0x9fd4f0), palette::hex(0xe4f5ff)}},
    {"r", DiePicture::d12, "Challenge", {palette::hex(0xb3161c), palette::hex(0xffc9c4)}},
    {"p", DiePicture::d8, "Difficulty", {palette::hex(0x55258f), palette::hex(0xd9c2f7)}},
    {"s", DiePicture::blank_cube, "Setback", {palette::hex(0x0b0b0d), palette::hex(0xc4c4cc)}},
    {"w", DiePicture::d12, "Force", {palette::hex(0xf3f1ec), palette::hex(0x77736a)}},
});

constexpr std::string_view dice_buttons_key = "dice_buttons";
constexpr std::size_t pack_dice_in_row = 5;

void draw_count(const UiContext& ui, Box box, std::int64_t count) {
    const std::string text = count > 99 ? "99+" : std::to_string(count);
    const Box badge =
        box.cut_top(ui.px(16)).cut_right(std::max(ui.px(16), text_width(ui, Font::caption, text) + ui.px(6)));
    fill(ui, badge, palette::gold);
    draw_text(ui, badge, text, {Font::caption, palette::on_gold, Align::centre});
}

void draw_face(const UiContext& ui, Box box, const DieButton& button, bool offered, std::int64_t count) {
    const Box whole = box;
    box.cut_bottom(ui.px(2));
    const TextStyle style{count > 0 ? Font::caption : Font::small,
                          count > 0 ? palette::bright_gold : palette::muted, Align::centre};
    draw_text(ui, box.cut_bottom(ui.px(17)).inset(ui.px(button.caption ? 2 : -4), 0),
              button.caption ? button.caption : button.die,
              offered ? style : TextStyle{Font::small, palette::disabled, Align::centre});
    box.cut_top(ui.px(5));
    if (button.caption == nullptr)
        draw_die(ui, button.picture, box.centre(), 25,
                 offered ? button.paint : DieColours{palette::clear, palette::disabled});
    if (count > 0)
        draw_count(ui, whole, count);
}

std::optional<FormulaBox::Press> press_of(const Interaction& interaction) {
    if (interaction.pressed_aside || (interaction.pressed && ImGui::GetIO().KeyShift))
        return FormulaBox::Press::fewer;
    if (!interaction.pressed)
        return std::nullopt;
    return ImGui::GetIO().KeyCtrl ? FormulaBox::Press::more : FormulaBox::Press::plain;
}

void draw_die_button(UiContext& ui, const Box& cell, const DieButton& button, const FormulaBuilder& builder,
                     FormulaBox& box) {
    const bool offered = box.offers(builder, button.die);
    const std::int64_t count = box.rolled() ? 0 : builder.count(button.die);
    const NamedRow named{button.die};
    const Interaction state =
        interact(ui, cell, "die", button.die, offered ? std::to_string(count) : "disabled");
    if (state.hovered && offered)
        fill(ui, cell, state.held ? palette::raised : palette::hovered);
    draw_face(ui, cell, button, offered, count);
    show_focus(ui, cell, state);
    if (!offered)
        hint(ui, cell, state,
             builder.alone(button.die) ? "It cannot join this formula" : "These rules have no such die");
    else if (*button.name != '\0')
        hint(ui, cell, state, button.name);
    if (const auto press = press_of(state))
        box.press_die(button.die, *press);
}

bool has_any(const FormulaBuilder& builder, std::span<const DieButton> buttons) {
    return std::ranges::any_of(buttons,
                               [&](const DieButton& button) { return builder.count(button.die) > 0; });
}

constexpr float modifier_gap = 4;

void draw_step(UiContext& ui, const Box& place, int by, const FormulaBuilder& builder, FormulaBox& box) {
    const bool usable = builder.with_modifier_changed(by).has_value();
    const Interaction state = stepper(ui, place, by > 0 ? "modifier-plus" : "modifier-minus",
                                      by > 0 ? "Raise the modifier" : "Lower the modifier", by, usable);
    if (!usable)
        hint(ui, place, state, "This formula cannot take a modifier");
    if (state.pressed)
        box.apply(box.builder().with_modifier_changed(by));
}

void draw_modifier(UiContext& ui, Box place, const FormulaBuilder& builder, FormulaBox& box) {
    fill(ui, place, palette::raised);
    draw_step(ui, place.cut_left(ui.px(32)), -1, builder, box);
    draw_step(ui, place.cut_right(ui.px(32)), 1, builder, box);
    const std::string shown = box.concealed() ? "?" : fmt::format("{:+}", builder.modifier());
    dump_text(ui, place, "modifier", "Modifier", shown);
    draw_text(ui, place.inset(-ui.px(4), 0), shown,
              {Font::strong, builder.modifier() == 0 ? palette::faint : palette::bright_gold, Align::centre});
}

/// For a finger, which has no right button.
void draw_fewer(UiContext& ui, const Box& place, const FormulaBuilder& builder, FormulaBox& box) {
    const std::optional<std::string> die = builder.last_die();
    const Interaction state = interact(ui, place, "fewer-dice", "Take a die away", die.value_or("disabled"));
    if (die)
        fill(ui, place, state.hovered ? palette::hovered : palette::raised);
    else
        outline(ui, place, palette::line);
    draw_icon(ui, Icon::undo, place.centre(), die ? palette::text : palette::disabled);
    show_focus(ui, place, state);
    hint(ui, place, state, die ? "Take a " + *die + " away" : "There is no die to take away");
    if (state.pressed && die)
        box.press_die(*die, FormulaBox::Press::fewer);
}

void draw_direction(UiContext& ui, Box place, const FormulaBuilder& builder, FormulaBox& box) {
    const bool under = builder.rolls_under();
    const FormulaBuilder::Edit turned = builder.with_difficulty(builder.difficulty(), !under);
    place.cut_right(ui.px(2));
    const Interaction state = draw_button(ui, place, "roll-under", under ? "≤" : "≥",
                                          turned ? ButtonKind::plain : ButtonKind::disabled);
    if (turned)
        hint(ui, place, state,
             under ? "This or less. Press to roll over" : "This or more. Press to roll under");
    else
        hint(ui, place, state, "These rules cannot roll under");
    if (state.pressed)
        box.apply(turned);
}

/// The text of the Difficulty field: a number, which may follow a sign such as "<=".
struct TypedDifficulty {
    std::optional<bool> under; ///< What the sign says, if there is one.
    std::optional<std::int64_t> number;
    bool wrong = false;
};

TypedDifficulty read_difficulty(std::string_view text) {
    std::optional<bool> under;
    for (const auto& [sign, is_under] :
         {std::pair<std::string_view, bool>{"<=", true}, {"≤", true}, {">=", false}, {"≥", false}}) {
        if (!under && text.starts_with(sign)) {
            text.remove_prefix(sign.size());
            under = is_under;
        }
    }
    const std::optional<std::int64_t> number = whole_number(text);
    return {under, number, !text.empty() && !number};
}

} // namespace

DicePanel::DicePanel(game::Game& game)
    : game_(game), narrative_(store::setting(game.store, dice_buttons_key) == "narrative") {}

void DicePanel::draw(UiContext& ui, FormulaBox& box) {
    const FormulaBuilder builder = box.visible_builder();
    // A lone letter may be the start of a word, so only a count switches the dice.
    const std::string& text = box.text();
    if (std::exchange(followed_, text) != text && text.find_first_of("123456789") != std::string::npos &&
        has_any(builder, narrative_ ? std::span<const DieButton>{numbered_dice} : narrative_dice))
        show_narrative(!narrative_);
    if (first_pack_die_ >= game_.packs.dice().size())
        first_pack_die_.reset();

    Box row = next_row(ui, 50);
    const Box flip = row.cut_right(ui.px(28));
    if (first_pack_die_) {
        draw_pack_dice(ui, row, builder, box);
    } else {
        const auto buttons = narrative_ ? std::span<const DieButton>{narrative_dice} : numbered_dice;
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            const Box cell = row.cut_left(std::round(row.width() / static_cast<float>(buttons.size() - i)));
            draw_die_button(ui, cell, buttons[i], builder, box);
        }
    }
    offer_next_row(ui, flip);
}

void DicePanel::draw_pack_dice(UiContext& ui, Box row, const FormulaBuilder& builder, FormulaBox& box) const {
    const float each = std::floor(row.width() / pack_dice_in_row);
    for (const auto& die :
         game_.packs.dice() | std::views::drop(*first_pack_die_) | std::views::take(pack_dice_in_row)) {
        const std::string notation = notation_of(*die);
        const Box cell = row.cut_left(each);
        const DieButton button{
            .die = notation.c_str(), .name = notation.c_str(), .caption = die->name.c_str()};
        draw_die_button(ui, cell, button, builder, box);
        const Box picture =
            Box::at({cell.centre().x - ui.px(15), cell.min.y + ui.px(2)}, {ui.px(30), ui.px(30)});
        ui.portraits->draw(ui, picture, "button/" + die->name, showcase_of(die, game_));
    }
}

void DicePanel::offer_next_row(UiContext& ui, const Box& place) {
    const std::size_t next = first_pack_die_ ? *first_pack_die_ + pack_dice_in_row : 0;
    const bool to_packs = !narrative_ && next < game_.packs.dice().size();
    const char* other = narrative_ ? "Numbered dice" : "Narrative dice";
    if (!icon_button(ui, place, "other-dice", to_packs ? "Dice from your packs" : other,
                     narrative_ ? Icon::chevron_left : Icon::chevron_right))
        return;
    if (to_packs)
        first_pack_die_ = next;
    else
        show_narrative(!narrative_);
}

void DicePanel::show_narrative(bool narrative) {
    narrative_ = narrative;
    first_pack_die_.reset();
    store::save_setting(game_.store, dice_buttons_key, narrative ? "narrative" : "numbered");
}

void draw_next_roll_buttons(UiContext& ui, Box& row, FormulaBox::Next& next) {
    const auto pressed = [&](float width, const char* id, std::string_view label, bool on,
                             std::string_view meaning) {
        const Box place = row.cut_left(ui.px(width));
        row.cut_left(ui.px(4));
        const Interaction state =
            draw_button(ui, place, id, label, on ? ButtonKind::chosen : ButtonKind::plain);
        hint(ui, place, state, meaning);
        return state.pressed;
    };
    dice::Variation& variation = next.variation;
    if (pressed(48, "advantage", "Adv", variation.advantage > 0, "The next roll has advantage (Alt+A)"))
        toggle_advantage(variation, 1);
    if (pressed(48, "disadvantage", "Dis", variation.advantage < 0, "The next roll has disadvantage (Alt+D)"))
        toggle_advantage(variation, -1);
    if (pressed(48, "critical", "Crit", variation.critical,
                "The next roll is a critical hit: its dice are doubled (Alt+C)"))
        variation.critical = !variation.critical;
    if (pressed(64, "to-box", "To box", next.to_box,
                "The next preset goes in the box, and is not rolled (Alt+B)"))
        next.to_box = !next.to_box;
}

void ModifierPanel::draw(UiContext& ui, Box& row, FormulaBox& box) {
    const FormulaBuilder builder = box.visible_builder();
    const auto next = [&](float width) {
        const Box place = row.cut_left(ui.px(width));
        row.cut_left(ui.px(modifier_gap));
        return place;
    };
    draw_modifier(ui, next(100), builder, box);
    draw_difficulty(ui, next(92), builder, box);
    draw_fewer(ui, next(36), builder, box);
}

void ModifierPanel::draw_difficulty(UiContext& ui, Box place, const FormulaBuilder& builder,
                                    FormulaBox& box) {
    if (!builder.with_difficulty(10)) {
        const Interaction state = draw_button(ui, place, "difficulty", "Difficulty", ButtonKind::disabled);
        hint(ui, place, state, "This formula or its rules cannot take one, or it has a check of its own");
        typed_difficulty_.reset();
        return;
    }
    if (builder.difficulty())
        under_ = builder.rolls_under();
    else if (!typed_difficulty_ && !box.concealed())
        under_ = false;
    const std::string shown =
        typed_difficulty_.value_or(builder.difficulty() ? std::to_string(*builder.difficulty()) : "");
    if (builder.difficulty())
        draw_direction(ui, place.cut_left(ui.px(28)), builder, box);
    std::string text = shown;
    const bool half_typed = shown == "-" || shown == "<" || shown == ">";
    const FieldState typing = text_field(ui, place, "difficulty", text,
                                         {.hint = "Difficulty",
                                          .wrong = read_difficulty(shown).wrong && !half_typed,
                                          .masked = box.concealed()});
    const TypedDifficulty typed = read_difficulty(text);
    if (text != shown && !typed.wrong) {
        under_ = typed.under.value_or(under_);
        box.apply(box.builder().with_difficulty(typed.number, under_));
    }
    typed_difficulty_ = typing.editing ? std::optional{text} : std::nullopt;
    if (typing.entered && typed.wrong) {
        typed_difficulty_ = text;
        ui.wanted_focus = "difficulty";
    } else if (typing.entered) {
        box.roll();
    }
}

} // namespace diecast::ui
