#include "ui/character/equipment_outline.hpp"

#include "compat/catch.hpp"

namespace diecast::ui {
namespace {

using characters::Relation;

struct Packed {
    CharacterDesk desk{{.equipment = {{"Pack", "", {{"Rope"}, {"Pouch", "", {{"Ring"}}}}}, {"Sword"}}}};
    EquipmentOutline outline;

    /// A dot for each item that a row is inside, and a star for the chosen one.
    std::string rows() {
        outline.follow(desk.character().equipment);
        std::string text;
        for (std::size_t row = 0; row < outline.size(); ++row) {
            const characters::ItemPath path = outline.path_of(row);
            text.append(path.size() - 1, '.').append(item_at(desk.character().equipment, path)->name);
            text += row == outline.chosen_row() ? "* " : " ";
        }
        return text;
    }

    std::string look(Arrow arrow) {
        outline.look(arrow, desk.character().equipment);
        return rows();
    }

    std::string nudge(Arrow arrow) {
        outline.nudge(arrow, desk);
        return rows();
    }
};

TEST_CASE_METHOD(Packed, "Arrows walk the equipment, and fold it") {
    CHECK(rows() == "Pack* .Rope .Pouch ..Ring Sword ");
    CHECK(look(Arrow::right) == "Pack .Rope* .Pouch ..Ring Sword ");
    CHECK(look(Arrow::left) == "Pack* .Rope .Pouch ..Ring Sword ");
    CHECK(look(Arrow::left) == "Pack* Sword ");
    CHECK(look(Arrow::down) == "Pack Sword* ");
    CHECK(look(Arrow::down) == "Pack Sword* ");
    outline.toggle_all(desk.character().equipment);
    CHECK(rows() == "Pack .Rope .Pouch ..Ring Sword* ");
    CHECK_FALSE(desk.unsaved());
}

TEST_CASE_METHOD(Packed, "Equipment that is folded stays so as it is nudged about") {
    outline.choose({0, 1});
    outline.toggle({0, 1});
    CHECK(nudge(Arrow::up) == "Pack .Pouch* .Rope Sword ");
    CHECK(nudge(Arrow::up) == "Pouch* Pack .Rope Sword ");
    CHECK(nudge(Arrow::up) == "Pouch* Pack .Rope Sword ");
    CHECK(nudge(Arrow::down) == "Pack .Rope Pouch* Sword ");
    CHECK(nudge(Arrow::right) == "Pack .Rope .Pouch* Sword ");
    CHECK(nudge(Arrow::left) == "Pack .Rope Pouch* Sword ");
    CHECK(look(Arrow::right) == "Pack .Rope Pouch* .Ring Sword ");
}

TEST_CASE_METHOD(Packed, "Equipment is cut, copied and pasted, but not into itself") {
    rows();
    outline.take(/*copying=*/false, desk);
    outline.choose({0, 1});
    outline.paste(Relation::inside, desk);
    CHECK(desk.message.sentences == characters::Remarks{"Nothing can be put inside itself."});
    CHECK_FALSE(desk.unsaved());

    outline.take(/*copying=*/true, desk);
    outline.choose({0, 0});
    outline.paste(Relation::after, desk);
    outline.choose({1});
    outline.paste(Relation::inside, desk);
    CHECK(rows() == "Pack .Rope .Pouch ..Ring .Pouch ..Ring Sword .Pouch* ..Ring ");
}

TEST_CASE_METHOD(Packed, "Some equipment is chosen after deleting or undoing") {
    outline.choose({0, 1});
    outline.take(/*copying=*/false, desk);
    outline.remove(desk);
    CHECK(rows() == "Pack .Rope* Sword ");
    outline.paste(Relation::after, desk);
    CHECK(desk.message.wrong);
    REQUIRE(outline.add(Relation::inside, desk));
    CHECK(rows() == "Pack .Rope ..* Sword ");
    desk.undo();
    desk.undo();
    CHECK(rows() == "Pack .Rope* .Pouch ..Ring Sword ");
}

} // namespace
} // namespace diecast::ui
