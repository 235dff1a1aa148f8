#include "ui/presets/preset_grid.hpp"

#include "base/json.hpp"
#include "ui/presets/presets_panel.hpp"
#include "ui/roll/dice_panel.hpp"
#include "ui/roll/player_chips.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"

#include <map>

namespace diecast::ui {
namespace {

// In logical pixels.
constexpr float narrowest_preset = 84;
constexpr float preset_line_height = 35;
constexpr float group_line_height = 23;
constexpr float preset_gap = 3;
constexpr float toolbar_height = 32;
constexpr float undo_row_height = 28;

constexpr std::string_view folded_groups_key = "folded_groups";
constexpr const char* new_name_id = "preset-name";

/// On two lines, if it is too long for one and has a space to break at.
void draw_preset_name(const UiContext& ui, Box box, std::string_view name, Colour colour) {
    const auto fits = [&](std::size_t end) {
        return text_width(ui, Font::small, name.substr(0, end)) <= box.width();
    };
    std::size_t end = fits(name.size()) ? std::string_view::npos : name.find(' ');
    if (end == std::string_view::npos) {
        draw_text(ui, box, name, {Font::small, colour});
        return;
    }
    for (std::size_t next = name.find(' ', end + 1); next != std::string_view::npos && fits(next);
         next = name.find(' ', end + 1))
        end = next;
    box = box.inset(0, ui.px(2));
    draw_text(ui, box.cut_top(std::round(box.height() / 2)), name.substr(0, end), {Font::small, colour});
    draw_text(ui, box, name.substr(end + 1), {Font::small, colour});
}

} // namespace

PresetGrid::PresetGrid(game::Game& game, ScreenState& screen, FormulaBox& box)
    : game_(game), screen_(screen), box_(box), changed_(game.events, game::Topic::presets) {
    for (const base::Json& name : store::json_setting(game.store, folded_groups_key)) {
        if (name.is_string())
            folded_.insert(name.get<std::string>());
    }
    regroup();
}

void PresetGrid::regroup() {
    groups_ = {Group{}};
    std::map<std::string, std::size_t> places{{"", 0}};
    for (const store::Preset& preset : game_.presets.all()) {
        const std::string& name = preset.group.empty() ? preset.player : preset.group;
        const auto [place, is_new] = places.try_emplace(name, groups_.size());
        if (is_new)
            groups_.push_back({name});
        groups_.at(place->second).presets.push_back(preset);
    }
}

std::vector<PresetGrid::Line> PresetGrid::lines(Arrangement arrangement,
                                                const std::set<std::string>& folded) const {
    std::vector<Line> all;
    const auto add = [&](Cell cell) {
        if (all.empty() || all.back().is_heading || all.back().cells.size() == arrangement.columns)
            all.emplace_back();
        all.back().cells.push_back(cell);
    };
    for (const Group& group : groups_) {
        if (!group.name.empty() && arrangement.packed) {
            // A heading needs room for its first preset. So does a folded one, or opening would move it.
            if (!all.empty() && all.back().cells.size() + 1 == arrangement.columns)
                all.emplace_back();
            add({&group});
        } else if (!group.name.empty()) {
            all.push_back({{Cell{&group}}, true});
        }
        if (folded.contains(group.name))
            continue;
        for (const store::Preset& preset : group.presets)
            add({&group, &preset});
    }
    return all;
}

float PresetGrid::height_of(const UiContext& ui, std::span<const Line> lines) {
    float height = 0;
    for (const Line& line : lines)
        height += ui.px(line.is_heading ? group_line_height : preset_line_height);
    return height;
}

void PresetGrid::draw(UiContext& ui, float most_height) {
    follow_presets(game_.presets);
    if (changed_.take())
        regroup();
    const float top = ImGui::GetCursorPosY();
    draw_toolbar(ui);
    space(ui, 4);
    const bool deleted = game_.presets.last_step() != nullptr && game_.presets.last_step()->deletion;
    const bool any = !game_.presets.all().empty();
    if ((any || deleted) && draw_presets_cover(ui, screen_))
        return;
    if (any)
        draw_lines(ui, most_height - (ImGui::GetCursorPosY() - top) - (deleted ? ui.px(undo_row_height) : 0));
    else if (!deleted)
        paragraph(ui, "no-presets", "Save a formula to roll it with one press.",
                  {Font::small, palette::faint});
    if (deleted)
        draw_undo(ui, game_.presets, box_);
}

void PresetGrid::draw_toolbar(UiContext& ui) {
    Box row = next_row(ui, toolbar_height);
    if (new_name_ && !box_.concealed()) {
        draw_naming(ui, row);
        return;
    }
    draw_next_roll_buttons(ui, row, box_.next);
    row.max.x += ui.px(6);
    if (!box_.concealed() &&
        button(ui, row.cut_right(ui.px(66)), "new-preset", "Save", ButtonKind::quiet, Icon::plus) &&
        box_.check()) {
        new_name_.emplace();
        ui.wanted_focus = new_name_id;
    }
}

void PresetGrid::draw_naming(UiContext& ui, const Box& row) {
    const Naming naming =
        draw_naming_row(ui, row, {new_name_id, "save-preset", "cancel-preset"}, "Name this roll", *new_name_);
    if (naming == Naming::saved && box_.check()) {
        if (const Status saved = save_as_preset(game_, box_, *new_name_); !saved)
            game_.report(saved.error().message);
    } else if (naming != Naming::cancelled) {
        return;
    }
    new_name_.reset();
    ui.tabbing = false;
}

void PresetGrid::draw_lines(UiContext& ui, float most_height) {
    const float width = rest_of_page().width() + ui.px(preset_gap);
    const std::size_t columns =
        std::max<std::size_t>(static_cast<std::size_t>(width / ui.px(narrowest_preset)), 1);
    // The choice ignores what is folded, so that a heading stays under the pointer that folds it.
    const auto fits = [&](bool packed) { return height_of(ui, lines({columns, packed}, {})) <= most_height; };
    const std::vector<Line> all = lines({columns, !fits(false) && fits(true)}, folded_);
    const float height = std::min(height_of(ui, all),
                                  std::max(most_height, ui.px(group_line_height + 2 * preset_line_height)));

    const ScrollRegion region{ui, "presets", next_row(ui, height / ui.scale)};
    // Tab must be able to reach the lines just out of view.
    const float reach = 2 * ui.px(preset_line_height);
    for (const Line& line : all) {
        Box row = next_row(ui, line.is_heading ? group_line_height : preset_line_height);
        if (!ImGui::IsRectVisible({row.min.x, row.min.y - reach}, {row.max.x, row.max.y + reach}))
            continue;
        if (line.is_heading) {
            draw_heading(ui, row, *line.cells.front().group, /*ruled=*/true);
            continue;
        }
        row.cut_bottom(ui.px(preset_gap));
        row.max.x += ui.px(preset_gap);
        std::size_t left = columns;
        for (const Cell& cell : line.cells) {
            Box place = row.cut_left(std::round(row.width() / static_cast<float>(left--)));
            place.cut_right(ui.px(preset_gap));
            if (cell.preset != nullptr)
                draw_preset(ui, place, *cell.preset);
            else
                draw_heading(ui, place, *cell.group, /*ruled=*/false);
        }
    }
}

void PresetGrid::draw_heading(UiContext& ui, Box place, const Group& group, bool ruled) {
    const NamedRow named{group.name};
    const std::string name = shown_preset_name(group.name, box_);
    const bool folded = folded_.contains(group.name);
    const Interaction state = interact(ui, place, "preset-group", name, folded ? "folded" : "open");
    show_focus(ui, place, state, 6);
    const Colour colour = state.hovered ? palette::text : palette::muted;
    draw_icon(ui, folded ? Icon::chevron_right : Icon::chevron_down, place.cut_left(ui.px(14)).centre(),
              colour, 13);
    place.cut_left(ui.px(3));
    draw_text(ui, place.cut_left(std::min(text_width(ui, Font::caption, name), place.width())), name,
              {Font::caption, colour});
    place.cut_left(ui.px(gap));
    if (ruled && folded)
        draw_text(ui, place, counted(group.presets.size(), "preset"), {Font::small, palette::faint});
    if (!state.pressed)
        return;
    if (folded)
        folded_.erase(group.name);
    else
        folded_.insert(group.name);
    store::save_json_setting(game_.store, folded_groups_key, folded_);
}

void PresetGrid::draw_preset(UiContext& ui, const Box& place, const store::Preset& preset) {
    constexpr float radius = 6;
    const std::string formula = shown_formula(preset, screen_, box_);
    const std::string name = shown_preset_name(preset.name, box_);
    ImGui::PushID(static_cast<int>(preset.id));
    const Interaction state = interact(ui, place, "preset", name, formula);
    ImGui::PopID();
    // Which preset was pressed would tell what a secret roll is.
    const bool pressed = game_.presets.pressed == preset.id && !box_.concealed();
    const Colour owner = palette::exactly(dice_colour(game_, preset.player));
    fill(ui, place, state.hovered && !state.held ? palette::hovered : palette::raised, radius);
    fill(ui, place, palette::with_alpha(owner, 26), radius);
    Box rest = place;
    rest.cut_left(ui.px(3));
    fill(ui, rest.cut_left(ui.px(3)).inset(0, ui.px(6)), owner, 2);
    if (pressed)
        outline(ui, place, palette::with_alpha(palette::gold, 170), radius);
    rest.cut_left(ui.px(5));
    rest.cut_right(ui.px(2));
    draw_preset_name(ui, rest, name, pressed ? palette::bright_gold : palette::text);
    show_focus(ui, place, state, radius);
    if (!pressed && !box_.concealed() && (state.hovered || state.focused)) {
        const std::string whose = preset.player.empty() ? "" : preset.player + " · ";
        hint(ui, place, state,
             whose + name + ": " + formula + (preset.key.empty() ? "" : " (" + preset.key + ')'));
    }
    answer_preset(state, preset, game_.presets, box_);
}

} // namespace diecast::ui
