#include "ui/character/equipment_tree.hpp"

#include "compat/imgui.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/long_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace diecast::ui {
namespace {

using characters::Item;
using characters::ItemPath;
using characters::Relation;

constexpr float row_height = 28;
constexpr float step = 20; ///< Of each indent.

/// No row could show more.
std::string_view start_of(std::string_view text) {
    return text.substr(0, 600);
}

std::string_view name_of(const Item& item) {
    return item.name.empty() ? "Unnamed" : start_of(item.name);
}

std::size_t indents_of(const Kit& kit, const Box& row, std::size_t depth) {
    return std::min(depth - 1, static_cast<std::size_t>(row.width() / 2 / kit.px(step)));
}

Box indented(const Kit& kit, Box row, std::size_t depth) {
    row.cut_left(static_cast<float>(indents_of(kit, row, depth)) * kit.px(step));
    return row;
}

bool has_pointer(const Box& box) {
    return ImGui::IsMouseHoveringRect(box.min, box.max);
}

void draw_guides(const Kit& kit, Box row, std::size_t depth) {
    for (std::size_t left = indents_of(kit, row, depth); left > 0; --left)
        fill(kit, row.cut_left(kit.px(step)).cut_right(kit.px(step / 2)).cut_left(kit.px(1)), palette::track,
             0);
}

void draw_words(const Kit& kit, Box box, const Item& item, std::string_view aside, Ink ink) {
    draw_text(kit, box.cut_right(text_width(kit, Font::small, aside) + kit.px(gap)), aside,
              {Font::small, palette::faint});
    const float name_width = std::min(text_width(kit, ink.font, name_of(item)) + kit.px(10), box.width());
    draw_text(kit, box.cut_left(name_width), name_of(item), ink);
    if (box.width() > kit.px(30))
        draw_text(kit, box, start_of(item.description), {Font::small, palette::muted});
}

std::string_view word_for(Relation relation) {
    if (relation == Relation::inside)
        return "into";
    return relation == Relation::before ? "before" : "after";
}

/// While the pointer moves near the top or the bottom.
void scroll_towards_pointer(const Kit& kit) {
    const ImGuiIO& io = ImGui::GetIO();
    const float y = io.MousePos.y - ImGui::GetWindowPos().y;
    const float edge = kit.px(row_height / 2);
    if ((io.MouseDelta.x != 0 || io.MouseDelta.y != 0) && (y < edge || y > ImGui::GetWindowHeight() - edge))
        ImGui::SetScrollY(ImGui::GetScrollY() + (y < edge ? -edge : edge));
}

} // namespace

EquipmentTree::Click EquipmentTree::draw(Kit& kit, const Box& box, EquipmentOutline& outline,
                                         CharacterDesk& desk) {
    const Scrolling region{kit, "equipment-rows", box};
    reveal(kit, outline);
    target_.reset();
    draw_rows_in_view(outline.size(), kit.px(row_height),
                      [&](std::size_t row) { draw_row(kit, row, outline, desk.character().equipment); });
    // What is dropped below the last row is inside nothing.
    Box below = take_rest_of_page(kit, row_height / 2);
    if (has_pointer(below))
        target_ = {{}, below.cut_top(0)};
    if (outline.size() == 0)
        draw_text(kit, below.cut_top(kit.px(row_height)), "Nothing yet. Press Add.",
                  {Font::small, palette::faint});

    if (compat::key_pressed(ImGuiKey_Escape))
        grip_.reset();
    if (!grip_)
        return Click::none;
    grip_->dragging = grip_->dragging || ImGui::IsMouseDragging(ImGuiMouseButton_Left, kit.px(5));
    const Click click = follow_grip(kit, *grip_, outline, desk);
    if (click != Click::none)
        grip_.reset();
    return click;
}

void EquipmentTree::reveal(const Kit& kit, const EquipmentOutline& outline) {
    if (grip_ || std::exchange(revealed_, outline.chosen()) == outline.chosen())
        return;
    const float top = static_cast<float>(outline.chosen_row()) * kit.px(row_height);
    ImGui::SetScrollY(
        std::min(top, std::max(ImGui::GetScrollY(), top + kit.px(row_height) - ImGui::GetWindowHeight())));
}

EquipmentTree::Target EquipmentTree::target_on(Kit& kit, const Box& row, const ItemPath& path, bool open) {
    const float down = (ImGui::GetIO().MousePos.y - row.min.y) / row.height();
    Box own = indented(kit, row, path.size());
    if (down < 0.27f)
        return {{Relation::before, path}, own.cut_top(0)};
    if (down < 0.73f)
        return {{Relation::inside, path}, own};
    if (!open)
        return {{Relation::after, path}, own.cut_bottom(0)};
    // The line under an open item is the one over the first of its contents.
    ItemPath first = path;
    first.push_back(0);
    return {{Relation::before, first}, indented(kit, row, first.size()).cut_bottom(0)};
}

void EquipmentTree::draw_row(Kit& kit, std::size_t row, EquipmentOutline& outline,
                             const characters::Items& items) {
    const ItemPath path = outline.path_of(row);
    const Item& item = *item_at(items, path);
    const bool open = outline.is_open(row);
    const bool chosen = path == outline.chosen();
    ImGui::PushID(static_cast<int>(row));
    compat::pointer_only_button("item", {std::max(rest_of_page().width(), 1.f), kit.px(row_height)});
    ImGui::PopID();
    kit.census.note("equipment-item", name_of(item),
                    fmt::format("{}{}", path.size(), chosen ? " chosen" : ""));
    const Box whole = Box::of_last_item();
    const Box own = indented(kit, whole, path.size());
    Box words = own;
    const Box handle = words.cut_left(kit.px(step));

    if (ImGui::IsItemClicked() && has_pointer(handle) && !item.contents.empty()) {
        outline.toggle(path);
    } else if (ImGui::IsItemClicked()) {
        grip_ = {path, chosen && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
        outline.choose(path);
    }
    if (has_pointer(whole))
        target_ = target_on(kit, whole, path, open);

    if (chosen || (ImGui::IsItemHovered() && !grip_))
        fill(kit, own.inset(0, kit.px(1)), chosen ? palette::thinned(palette::gold, 36) : palette::raised, 6);
    draw_guides(kit, whole, path.size());
    if (item.contents.empty())
        fill(kit, Box{handle.centre(), handle.centre()}.inset(-kit.px(2), -kit.px(2)), palette::faint, 2);
    else
        draw_icon(kit, open ? Icon::chevron_down : Icon::chevron_right, handle.centre(), palette::muted, 14);
    std::string aside = open || item.contents.empty() ? "" : fmt::format("{} inside", item.contents.size());
    if (outline.is_cut(path))
        aside = "Cut";
    else if (indents_of(kit, whole, path.size()) + 1 < path.size())
        aside = fmt::format("{} deep", path.size());
    const ImU32 colour = item.name.empty() ? palette::muted : palette::text;
    draw_words(kit, words, item, aside,
               chosen ? Ink{Font::strong, palette::bright_gold} : Ink{Font::body, colour});
}

EquipmentTree::Click EquipmentTree::follow_grip(Kit& kit, const Grip& grip, EquipmentOutline& outline,
                                                CharacterDesk& desk) {
    const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (grip.dragging && held)
        scroll_towards_pointer(kit);
    // A hand that slips while clicking has not asked for an item to be put inside itself.
    if (grip.dragging && target_ && target_->place != characters::ItemPlace{Relation::inside, grip.path}) {
        if (held)
            draw_target(kit, grip, *target_, desk.character().equipment);
        else
            outline.carry(grip.path, target_->place, ImGui::GetIO().KeyCtrl, desk);
    }
    if (held)
        return Click::none;
    return grip.twice && !grip.dragging ? Click::twice : Click::single;
}

void EquipmentTree::draw_target(Kit& kit, const Grip& grip, const Target& target,
                                const characters::Items& items) {
    const Status allowed = may_place(items, grip.path, target.place);
    const ImU32 colour = allowed ? palette::bright_gold : palette::bad;
    if (target.marker.height() > 0) {
        outline(kit, target.marker, colour, 6);
        outline(kit, target.marker.inset(kit.px(1), kit.px(1)), colour, 5);
    } else {
        fill(kit, target.marker.inset(0, -kit.px(1)), colour, 0);
        fill(kit, Box{target.marker}.cut_left(kit.px(8)).inset(0, -kit.px(4)), colour, 4);
    }
    if (!allowed) {
        tooltip(kit, allowed.error().message);
        return;
    }
    const Item* anchor = item_at(items, target.place.anchor);
    tooltip(kit,
            fmt::format("{} {} {} {}", ImGui::GetIO().KeyCtrl ? "Copy" : "Move",
                        name_of(*item_at(items, grip.path)), anchor ? word_for(target.place.relation) : "to",
                        anchor ? name_of(*anchor) : "the end"));
}

} // namespace diecast::ui
