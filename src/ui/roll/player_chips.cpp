#include "ui/roll/player_chips.hpp"

#include "compat/imgui.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"

namespace diecast::ui {
namespace {

// In logical pixels.
constexpr float chip_height = 32;
constexpr float chip_gap = 4;
constexpr float chip_padding = 16;
constexpr float narrowest_chip = 38;
constexpr float widest_chip = 110;
constexpr float add_chip_width = 42;
constexpr float more_players_width = 110;

/// For someone who is not among the players, and so has no colour of their own.
constexpr scene::Colour guest_mark = scene::rgb(0x77706a);

constexpr const char* new_player_id = "chip-name";

std::string_view chip_label(const std::string& name) {
    return name.empty() ? "GM" : std::string_view{name};
}

struct ChipPlaces {
    std::vector<Box> chips;  ///< For the first names.
    std::optional<Box> more; ///< For the list of the rest.
    Box add;
};

/// Gives the places of as many chips as fit in the row, from the name at `places.size()` on.
void fill_chip_row(const UiContext& ui, Box& row, std::span<const std::string> names,
                   std::vector<Box>& places) {
    for (const std::string& name : names.subspan(places.size())) {
        const float width = std::clamp(text_width(ui, Font::caption, chip_label(name)) + ui.px(chip_padding),
                                       ui.px(narrowest_chip), ui.px(widest_chip));
        if (width > row.width())
            return;
        places.push_back(row.cut_left(width));
        row.cut_left(ui.px(chip_gap));
    }
}

ChipPlaces place_chips(const UiContext& ui, Box& column, std::span<const std::string> names) {
    ChipPlaces places;
    Box row = column.cut_top(ui.px(chip_height));
    fill_chip_row(ui, row, names, places.chips);
    if (places.chips.size() < names.size() || row.width() < ui.px(add_chip_width)) {
        column.cut_top(ui.px(chip_gap));
        row = column.cut_top(ui.px(chip_height));
        const std::size_t in_first_row = places.chips.size();
        const auto fill_leaving = [&](float room) {
            places.chips.resize(in_first_row);
            Box rest = row;
            rest.cut_right(ui.px(room));
            fill_chip_row(ui, rest, names, places.chips);
            return Box{rest.min, row.max};
        };
        Box rest = fill_leaving(add_chip_width + chip_gap);
        if (places.chips.size() < names.size()) {
            rest = fill_leaving(add_chip_width + more_players_width + 2 * chip_gap);
            places.more = rest.cut_left(ui.px(more_players_width));
            rest.cut_left(ui.px(chip_gap));
        }
        row = rest;
    }
    places.add = row.cut_left(ui.px(add_chip_width));
    return places;
}

/// The chosen chip is solid and ringed, so that it differs in more than colour.
bool draw_chip(UiContext& ui, const Box& place, std::string_view label, scene::Colour colour, bool chosen) {
    constexpr float radius = chip_height / 2;
    const Interaction state = interact(ui, place, "player", label, chosen ? "chosen" : "");
    const Colour paint = palette::exactly(colour);
    fill(ui, place, state.hovered ? palette::hovered : palette::raised, radius);
    fill(ui, place, chosen ? paint : palette::with_alpha(paint, 48), radius);
    outline(ui, place, chosen ? palette::text : paint, radius);
    if (chosen)
        outline(ui, place.inset(ui.px(1), ui.px(1)), palette::text, radius - 1);
    draw_text(ui, place.inset(ui.px(chip_padding / 2 - 1), 0), label,
              {chosen ? Font::caption : Font::small,
               chosen ? palette::exactly(scene::ink_for(colour, colour)) : palette::text, Align::centre});
    show_focus(ui, place.inset(-ui.px(3), -ui.px(3)), state, radius + 3);
    return state.pressed;
}

} // namespace

scene::Colour dice_colour(const game::Game& game, std::string_view player) {
    const std::optional<scene::Colour> own = game.players.colour_of(player);
    if (own)
        return *own;
    return player.empty() ? game.theme().dice.colour : guest_mark;
}

void draw_owner_mark(const UiContext& ui, Box& row, const game::Game& game, std::string_view player) {
    const ImVec2 centre{row.cut_left(ui.px(16)).min.x + ui.px(5), row.centre().y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(centre, 5.5f * ui.scale, ui.rgba(palette::track), 20);
    list.AddCircleFilled(centre, 4.5f * ui.scale, ui.rgba(palette::exactly(dice_colour(game, player))), 20);
}

void PlayerChips::draw(UiContext& ui, Box& column, game::Game& game, FormulaBox& box) {
    std::vector<std::string> names{""};
    for (const game::Player& player : game.players.all())
        names.push_back(player.name);
    const Box first_row = Box{column}.cut_top(ui.px(chip_height));
    const ChipPlaces places = place_chips(ui, column, names);
    // Whom a secret roll is for would tell the table what is being checked.
    if (box.secret_is_concealed()) {
        hint(ui, first_row, draw_button(ui, first_row, "player", "Hidden", ButtonKind::disabled),
             "Hold F12 to see or choose the player");
        return;
    }
    if (new_name_) {
        draw_naming(ui, first_row, game, box);
        return;
    }

    const std::string current = chosen_options(game).player;
    for (std::size_t i = 0; i < places.chips.size(); ++i) {
        const NamedRow named{names[i]};
        if (draw_chip(ui, places.chips[i], chip_label(names[i]), dice_colour(game, names[i]),
                      names[i] == current))
            box.choose_player(names[i]);
    }
    if (places.more) {
        std::vector<std::string> rest{"More"};
        rest.insert(rest.end(), names.begin() + std::ssize(places.chips), names.end());
        const auto chosen = std::find(rest.begin() + 1, rest.end(), current);
        const auto picked =
            dropdown(ui, *places.more, "more-players", rest,
                     chosen == rest.end() ? 0 : static_cast<std::size_t>(chosen - rest.begin()));
        if (picked > 0U)
            box.choose_player(rest.at(*picked));
    }
    if (button(ui, places.add, "add-player", "Add", ButtonKind::quiet)) {
        new_name_.emplace();
        ui.wanted_focus = new_player_id;
    }
}

void PlayerChips::draw_naming(UiContext& ui, const Box& row, game::Game& game, FormulaBox& box) {
    const Naming naming = draw_naming_row(ui, row, {new_player_id, "save-chip", "cancel-chip"},
                                          "The player’s name", *new_name_);
    if (naming == Naming::under_way)
        return;
    if (naming == Naming::saved) {
        if (const Status added = game.players.add(*new_name_); !added) {
            game.report(added.error().message);
            ui.wanted_focus = new_player_id;
            return;
        }
        box.choose_player(game.players.all().back().name);
    }
    new_name_.reset();
    ui.tabbing = false;
}

} // namespace diecast::ui
