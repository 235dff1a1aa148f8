#include "ui/layout.hpp"
#include "ui/shell/input.hpp"
#include "ui/shell/pace.hpp"

#include "compat/catch.hpp"

using namespace diecast;
using namespace diecast::ui;
using render::Quality;

TEST_CASE("Quality steps down for moving dice only, and not for a hiccup") {
    Pace pace;
    for (int i = 0; i < 100; ++i)
        pace.measure(i % 4 == 0 ? 0.5 : 1.0 / 31);
    CHECK(pace.quality(true) == Quality::full);

    for (int i = 0; i < 3; ++i)
        pace.measure(1.0 / 29);
    CHECK(pace.quality(true) == Quality::fast);
    CHECK(pace.quality(false) == Quality::full);

    // Quick frames at the lower quality say nothing of the higher.
    for (int i = 0; i < 100; ++i)
        pace.measure(1.0 / 60);
    CHECK(pace.quality(true) == Quality::fast);
}

TEST_CASE("A click keeps the place where it was made") {
    InputQueue queue;
    queue.push(Pointer{glm::vec2{1, 1}});
    queue.push(Pointer{glm::vec2{2, 2}});
    queue.push(Button{.down = true});
    queue.push(Pointer{glm::vec2{3, 3}});
    CHECK(std::get<Pointer>(*queue.pop()).position->x == 2);
    CHECK(std::get<Button>(*queue.pop()).down);
    CHECK(std::get<Pointer>(*queue.pop()).position->x == 3);
    CHECK_FALSE(queue.pop());
}

TEST_CASE("The panel grows with the monitor and the font") {
    CHECK(lay_out({1280, 720}, 1, 0).panel.width() == 320);
    CHECK(lay_out({2560, 1440}, 2, 0).panel.width() == 640);
    CHECK(lay_out({1280, 720}, 1, 7).panel.width() == 480);
    CHECK(lay_out({3840, 2160}, 1, 0).panel.width() > 640);
}

TEST_CASE("The panel and the table share every window, and the table keeps its part") {
    const glm::ivec2 size{GENERATE(360, 800, 1280, 5120), GENERATE(360, 720, 2160)};
    const Layout layout = lay_out(size, GENERATE(1.f, 2.f), GENERATE(-4, 0, 14));
    const auto area = [](const scene::Rect& rect) { return rect.width() * rect.height(); };
    const float whole = area(scene::View::whole(size).free);
    CHECK(area(layout.panel) + area(layout.view.free) == Approx(whole));
    CHECK(area(layout.view.free) >= 0.44f * whole);
    CHECK(layout.portrait() == (size.y > size.x));
}

TEST_CASE("For reading, the panel widens, and the tray keeps two fifths of the window") {
    CHECK(lay_out({1280, 720}, 1, 0, true).panel.width() == 660);
    CHECK(lay_out({1920, 1080}, 1, 0, true).panel.width() > 1000);
    const glm::ivec2 size{GENERATE(360, 800, 1280, 5120), GENERATE(360, 720, 2160)};
    const scene::Rect free = lay_out(size, GENERATE(1.f, 2.f), GENERATE(-4, 0, 14), true).view.free;
    CHECK(free.width() * free.height() >= 0.39f * static_cast<float>(size.x * size.y));
}
