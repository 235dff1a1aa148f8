#include "compat/catch.hpp"
#include "typeset/rich_text.hpp"
#include "typeset/text_picture.hpp"

#include <algorithm>

using namespace diecast;
using namespace diecast::typeset;

TEST_CASE("a label is as large as its text, and keeps to its width and its lines") {
    const std::string text = "A sentence that is far too long for one short line \xff of a label";
    const scene::Image whole = draw_label({.text = text});
    CHECK(whole.width > 300);
    CHECK(std::ranges::max(whole.bytes) == 255);
    const scene::Image cut = draw_label({.text = text, .most_width = 100, .most_lines = 2});
    CHECK(cut.width <= 100);
    CHECK(cut.height == Approx(2 * whole.height).margin(1));
    CHECK(draw_label({}).width == 1);
}

TEST_CASE("a word that is broken across lines gains no hyphen") {
    const int two = draw_label({.text = "mm"}).width;
    const int three = draw_label({.text = "mmm"}).width;
    CHECK(draw_label({.text = "mmmm", .most_width = three - 2, .most_lines = 2}).width == two);
}

TEST_CASE("rich text wraps, and maps bytes to places and back") {
    const std::vector<Run> runs{
        {.text = "Roll "}, {.text = "two dice", .bold = true}, {.text = " and add them up"}};
    CHECK(RichTextLayout(runs, {.width = 1000}).fragments().size() == 3);
    const RichTextLayout narrow(runs, {.width = 100});
    CHECK(narrow.lines() > 1);
    CHECK(narrow.width() <= 100);
    for (const std::size_t byte : {1U, 7U, 20U}) {
        const RichTextLayout::Fragment caret = narrow.place_of(byte);
        CHECK(narrow.byte_at(caret.line, caret.left) == byte);
    }
    CHECK(std::ranges::max(narrow.draw(1, 22).bytes) == 255);
}

TEST_CASE("a card's plate is opaque, and there is none unless it is asked for") {
    const scene::Card card{.heading = "2d6", .total = "7"};
    const auto alpha_below_text = [&](bool with_plate) {
        const scene::Image image = draw_card(card, 600, 100, 0, {.is_overlay = with_plate});
        return int{image.bytes[image.offset(300, 90) + 3]};
    };
    CHECK(alpha_below_text(true) == 255);
    CHECK(alpha_below_text(false) == 0);
}
