#include "ui/character/equipment_tab.hpp"

#include "compat/imgui.hpp"
#include "ui/character/fields.hpp"
#include "ui/kit/arrange.hpp"

#include <utility>

namespace diecast::ui {
namespace {

using characters::Relation;

constexpr const char* name_id = "equipment-name";
constexpr float least_tree_height = 150;

constexpr std::array<std::pair<ImGuiKey, Arrow>, 4> arrows{{{ImGuiKey_UpArrow, Arrow::up},
                                                            {ImGuiKey_DownArrow, Arrow::down},
                                                            {ImGuiKey_LeftArrow, Arrow::left},
                                                            {ImGuiKey_RightArrow, Arrow::right}}};

void draw_keys(Kit& kit) {
    constexpr auto keys = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"Drag", "move"},
        {"Ctrl+drag", "copy"},
        {"Arrows", "choose, fold"},
        {"Shift+arrows", "move"},
        {"Ctrl+X, C, V", "cut, copy, paste"},
        {"Ctrl+Shift+V", "paste inside"},
        {"Enter", "edit"},
        {"Insert", "add"},
        {"Delete", "delete"},
    });
    Box row;
    for (const auto& [key, action] : keys) {
        const float key_width = text_width(kit, Font::caption, key) + kit.px(5);
        const float action_width = text_width(kit, Font::small, action) + kit.px(1);
        if (row.width() < key_width + action_width)
            row = next_row(kit, 19);
        draw_text(kit, row.cut_left(key_width), key, {Font::caption, palette::muted});
        draw_text(kit, row.cut_left(action_width + kit.px(14)), action, {Font::small, palette::faint});
    }
}

} // namespace

void EquipmentTab::draw(Kit& kit, CharacterDesk& desk) {
    outline_.follow(desk.character().equipment);
    draw_buttons(kit, desk);
    draw_tree(kit, desk);
    const float top = ImGui::GetCursorPosY();
    space(kit, 6);
    draw_form(kit, desk);
    draw_keys(kit);
    space(kit, 4);
    height_below_ = ImGui::GetCursorPosY() - top;
}

void EquipmentTab::draw_buttons(Kit& kit, CharacterDesk& desk) {
    const Tone with_item = outline_.chosen().empty() ? Tone::disabled : Tone::plain;
    space(kit, 4);
    Grid grid{kit, 84, field_height + 6};
    const auto pressed = [&](const char* id, std::string_view label, Tone tone) {
        return button(kit, grid.next().cut_top(kit.px(field_height)), id, label, tone);
    };
    if (pressed("equipment-add", "Add", Tone::plain))
        add(kit, Relation::after, desk);
    if (pressed("equipment-add-before", "Add before", with_item))
        add(kit, Relation::before, desk);
    if (pressed("equipment-add-inside", "Add inside", with_item))
        add(kit, Relation::inside, desk);
    if (pressed("equipment-delete", "Delete", with_item))
        outline_.remove(desk);
    if (pressed("equipment-expand", outline_.any_folded() ? "Expand all" : "Fold all", with_item))
        outline_.toggle_all(desk.character().equipment);
}

void EquipmentTab::draw_tree(Kit& kit, CharacterDesk& desk) {
    const Box box =
        next_row(kit, std::max(std::floor((rest_of_page().height() - height_below_) / kit.scale) - 1,
                               least_tree_height));
    const characters::Item* chosen = item_at(desk.character().equipment, outline_.chosen());
    const Touch state = touch(kit, box, "equipment", "Equipment", chosen ? chosen->name : "");
    if (std::exchange(wants_keyboard_, false)) {
        compat::focus_last_item();
        kit.tabbing = true;
    }
    if (state.focused) {
        take_arrows(desk);
        take_keys(kit, desk);
    }
    fill(kit, box, palette::well);
    outline(kit, box, state.focused ? palette::gold : palette::track);

    outline_.follow(desk.character().equipment);
    const EquipmentTree::Click click = tree_.draw(kit, box.inset(kit.px(14), kit.px(5)), outline_, desk);
    if (click == EquipmentTree::Click::twice)
        kit.wanted_focus = name_id;
    wants_keyboard_ = click == EquipmentTree::Click::single;
}

void EquipmentTab::draw_form(Kit& kit, CharacterDesk& desk) {
    const characters::Item* item = item_at(desk.character().equipment, outline_.chosen());
    if (!item)
        return;
    std::string name = item->name;
    std::string description = item->description;
    Box row = next_row(kit, cell_height);
    if (labelled_field(kit, row.cut_left(std::round(row.width() * 0.4f)), name_id, "Name", name))
        wants_keyboard_ = true;
    row.cut_left(kit.px(gap));
    if (labelled_field(kit, row, "equipment-description", "Description", description))
        wants_keyboard_ = true;
    if (name == item->name && description == item->description)
        return;
    desk.retype([&](characters::Character& character) {
        characters::Item& edited = *item_at(character.equipment, outline_.chosen());
        edited.name = name;
        edited.description = description;
    });
}

void EquipmentTab::take_arrows(CharacterDesk& desk) {
    for (const auto& [key, arrow] : arrows) {
        if (!compat::key_pressed(key))
            continue;
        compat::keep_focus();
        outline_.follow(desk.character().equipment);
        if (ImGui::GetIO().KeyShift)
            outline_.nudge(arrow, desk);
        else
            outline_.look(arrow, desk.character().equipment);
    }
}

void EquipmentTab::take_keys(Kit& kit, CharacterDesk& desk) {
    const ImGuiIO& io = ImGui::GetIO();
    const Relation relation = io.KeyShift ? Relation::inside : Relation::after;
    if (io.KeyCtrl && (compat::key_pressed(ImGuiKey_X) || compat::key_pressed(ImGuiKey_C)))
        outline_.take(/*copying=*/compat::key_pressed(ImGuiKey_C), desk);
    else if (io.KeyCtrl && compat::key_pressed(ImGuiKey_V))
        outline_.paste(relation, desk);
    else if (compat::key_pressed(ImGuiKey_Insert))
        add(kit, relation, desk);
    else if (compat::key_pressed(ImGuiKey_Delete))
        outline_.remove(desk);
    else if (compat::key_pressed(ImGuiKey_Enter) && !outline_.chosen().empty())
        kit.wanted_focus = name_id;
}

void EquipmentTab::add(Kit& kit, Relation relation, CharacterDesk& desk) {
    if (outline_.add(relation, desk))
        kit.wanted_focus = name_id;
}

} // namespace diecast::ui
