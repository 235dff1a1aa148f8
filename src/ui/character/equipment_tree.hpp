// The rows of the equipment, as the pointer sees them: choosing, folding and dragging.
#pragma once

#include "ui/character/equipment_outline.hpp"
#include "ui/kit/kit.hpp"

namespace diecast::ui {

class EquipmentTree {
public:
    enum class Click : std::uint8_t { none, single, twice };

    /// Fills `box`, and scrolls within it. Tells of a click or a drag when it ends.
    Click draw(Kit& kit, const Box& box, EquipmentOutline& outline, CharacterDesk& desk);

private:
    struct Grip {
        characters::ItemPath path;
        bool twice = false;
        bool dragging = false;
    };
    struct Target {
        characters::ItemPlace place;
        Box marker; ///< A line has no height.
    };

    static Target target_on(Kit& kit, const Box& row, const characters::ItemPath& path, bool open);
    void draw_row(Kit& kit, std::size_t row, EquipmentOutline& outline, const characters::Items& items);
    void reveal(const Kit& kit, const EquipmentOutline& outline);
    Click follow_grip(Kit& kit, const Grip& grip, EquipmentOutline& outline, CharacterDesk& desk);
    static void draw_target(Kit& kit, const Grip& grip, const Target& target, const characters::Items& items);

    std::optional<Grip> grip_;
    std::optional<Target> target_; ///< Under the pointer in this frame.
    characters::ItemPath revealed_;
};

} // namespace diecast::ui
