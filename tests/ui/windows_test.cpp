#include "base/json.hpp"
#include "compat/catch.hpp"
#include "physics/plan.hpp"
#include "platform/headless.hpp"
#include "ui/controls.hpp"
#include "ui/layout.hpp"
#include "ui/widgets/unicode.hpp"
#include "ui/windows/input.hpp"
#include "ui/windows/placement.hpp"
#include "ui/windows/scene_window.hpp"

#include <epoxy/gl.h>

#include <random>
#include <vector>

using namespace diecast;
using namespace diecast::ui;
using render::Quality;

namespace {

/// Of so many frames of moving dice, how many get full quality on a machine that takes these times.
int frames_at_full(AdaptiveQuality& quality, int frames, double full_seconds, double fast_seconds) {
    int count = 0;
    for (int i = 0; i < frames; ++i) {
        const bool full = quality.quality(true) == Quality::full;
        count += full ? 1 : 0;
        quality.measure((full ? full_seconds : fast_seconds) + 0.0005 * (i % 3 - 0.5));
    }
    return count;
}

constexpr Monitor laptop{{{0, 0}, {1600, 900}}, {{0, 30}, {1600, 870}}};
constexpr Monitor television{{{1600, 0}, {3840, 2160}}, {{1600, 0}, {3840, 2160}}};
constexpr std::array both{laptop, television};
constexpr std::array alone{laptop};

constexpr Area on_laptop{{100, 100}, {800, 600}};
constexpr Area on_television{{2000, 100}, {3000, 600}};

} // namespace

TEST_CASE("Quality steps down for moving dice only, and not for a hiccup") {
    AdaptiveQuality quality;
    for (int i = 0; i < 100; ++i)
        quality.measure(i % 4 == 0 ? 0.5 : 1.0 / 46);
    CHECK(quality.quality(true) == Quality::full);

    for (int i = 0; i < 3; ++i)
        quality.measure(1.0 / 44);
    CHECK(quality.quality(true) == Quality::fast);
    CHECK(quality.quality(false) == Quality::full);
}

TEST_CASE("A slow television does not lower the quality, but a machine that misses its refreshes does") {
    const double refresh = 1 / GENERATE(30.0, 29.97, 25.0, 23.976);
    AdaptiveQuality quality;
    CHECK(frames_at_full(quality, 1000, refresh, refresh) >= 990);
    CHECK(frames_at_full(quality, 200, 2 * refresh, refresh) == 3);
}

TEST_CASE("Quality returns once the machine is no longer busy") {
    AdaptiveQuality quality;
    CHECK(frames_at_full(quality, 200, 0.1, 0.09) == 3);
    CHECK(frames_at_full(quality, 1000, 1.0 / 60, 1.0 / 60) > 850);
}

TEST_CASE("A slow machine seldom tries full quality again") {
    AdaptiveQuality quality;
    CHECK(frames_at_full(quality, 10'000, 0.1, 0.02) <= 20);
}

TEST_CASE("A window that cannot have full quality says so once, and draws more coarsely") {
    const auto context = platform::Headless::create();
    auto renderer = render::Renderer::create();
    REQUIRE(renderer);
    SceneRenderer drawer{std::move(*renderer)};
    const scene::Scene scene{.view = scene::View::whole({64, 48}),
                             .frame = {.tray = physics::tray_for(0, 1.8f)}};

    // Storage that is never given leaves a framebuffer incomplete, as a lack of memory does.
    const auto real = std::exchange(epoxy_glRenderbufferStorageMultisample,
                                    [](GLenum, GLsizei, GLenum, GLsizei, GLsizei) {});
    drawer.draw(scene, false);
    const std::optional<std::string> first = drawer.take_problem();
    drawer.draw(scene, false);
    epoxy_glRenderbufferStorageMultisample = real;

    CHECK(first.value_or("").starts_with("The graphics driver cannot make a multisampled picture of 64x48"));
    CHECK(first.value_or("").ends_with("The dice are drawn more coarsely instead."));
    CHECK_FALSE(drawer.take_problem());
}

TEST_CASE("A window whose framebuffers fail after a resize says so, and recovers") {
    const auto context = platform::Headless::create();
    auto renderer = render::Renderer::create();
    REQUIRE(renderer);
    SceneRenderer drawer{std::move(*renderer)};
    scene::Scene scene{.view = scene::View::whole({64, 48}), .frame = {.tray = physics::tray_for(0, 1.8f)}};
    drawer.draw(scene, false);
    CHECK_FALSE(drawer.take_problem());

    for (int round = 0; round < 2; ++round) {
        scene.view = scene::View::whole({1'000'000, 48});
        drawer.draw(scene, false);
        CHECK_THAT(drawer.take_problem().value_or(""), ContainsSubstring("cannot draw the table"));
        scene.view = scene::View::whole({80, 48});
        drawer.draw(scene, false);
        CHECK_FALSE(drawer.take_problem());
    }
}

TEST_CASE("A key goes by its sign, and by its place only for a sign that no key types") {
    const auto key = [](const KeyLayout& layout, int place, int modifiers = 0) {
        return key_in_layout(layout, place, true, modifiers);
    };
    // GLFW's codes for these places are those of the American signs.
    const KeyLayout french{{'Q', "a"}, {'A', "q"}, {';', "m"}, {'M', ","},
                           {'1', "&"}, {'6', "-"}, {'-', ")"}};
    CHECK(key(french, 'Q').key == 'A');
    CHECK(key(french, ';').key == 'M');
    CHECK(key(french, 'M').key == -1);
    CHECK(key(french, '-').key == -1);
    CHECK(key(french, '6').key == '-');
    CHECK(key(french, '6').digit == 6);
    constexpr int shift = 1;
    CHECK(key(french, '1', shift).digit == 1);
    CHECK_FALSE(key({{'1', "1"}}, '1', shift).digit);

    CHECK(key({{'A', "ф"}}, 'A').key == 'A');
    CHECK(key({{'Q', ";"}, {'A', "α"}}, 'Q').key == 'Q');
    const KeyLayout bepo{{'Z', "à"}, {'[', "z"}};
    CHECK(key(bepo, 'Z').key == -1);
    CHECK(key(bepo, '[').key == 'Z');
    const KeyLayout hungarian{{'`', "0"}, {'0', "ö"}};
    CHECK(key(hungarian, '`').digit == 0);
    CHECK_FALSE(key(hungarian, '0').digit);
}

TEST_CASE("Any text comes back whole from its stand-ins, which fit in 16 bits") {
    StandIns stand_ins;
    const std::string text = "d20 # 🐉 㐀龍 👩‍👧 \ue000\ufffd é \xff\xf0\x9f";
    const std::string encoded = stand_ins.encode(text);
    CHECK(stand_ins.decode(encoded) == text);
    CHECK(encoded.starts_with("d20 # 㐀 "));
    CHECK(stand_ins.encode(U'🐉') == U'㐀');
}

TEST_CASE("Stand-ins that have been given out still hold when there are no more") {
    StandIns stand_ins;
    const std::string dragon = stand_ins.encode("🐉");
    char32_t last = 0;
    for (char32_t i = 1; i < 41'984; ++i)
        last = stand_ins.encode(0x20000 + i);
    CHECK(last == 0xd7ff);
    CHECK(stand_ins.encode(U'🎲') == 0xfffd);
    CHECK(stand_ins.decode(dragon) == "🐉");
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
    CHECK(lay_out({1280, 720}, 1, 0).panel.width() == 464);
    CHECK(lay_out({2560, 1440}, 2, 0).panel.width() == 928);
    CHECK(lay_out({1280, 720}, 1, 7).panel.width() == 696);
    CHECK(lay_out({3840, 2160}, 1, 0).panel.width() > 928);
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

TEST_CASE("For notes, the panel widens, and the tray keeps two fifths of the window") {
    CHECK(lay_out({1280, 720}, 1, 0, true).panel.width() == 724);
    for (const glm::ivec2 window : {glm::ivec2{1280, 720}, glm::ivec2{720, 1280}})
        CHECK(lay_out(window, 1, 0, true).navigation == lay_out(window, 1, 0).navigation);
    CHECK(lay_out({1920, 1080}, 1, 0, true).panel.width() > 1000);
    const glm::ivec2 size{GENERATE(360, 800, 1280, 5120), GENERATE(360, 720, 2160)};
    const scene::Rect free = lay_out(size, GENERATE(1.f, 2.f), GENERATE(-4, 0, 14), true).view.free;
    CHECK(free.width() * free.height() >= 0.39f * static_cast<float>(size.x * size.y));
}

TEST_CASE("A window within reach stays where it was, even across two monitors") {
    CHECK(spot_for(on_laptop, 0, both) == Spot{on_laptop, 0});
    CHECK(spot_for(on_television, 2, both) == Spot{on_television, 1});
    const Area across{{1400, 100}, {800, 600}};
    CHECK(spot_for(across, 0, both) == Spot{across, 1});
    CHECK(spot_for(on_laptop, 2, std::array{laptop, laptop}) == Spot{on_laptop, 1});
}

TEST_CASE("A window goes to the middle of the monitor that is chosen") {
    CHECK(spot_for(on_laptop, 2, both) == Spot{{{3120, 780}, {800, 600}}, 1});
}

TEST_CASE("A window whose monitor has gone comes back, no larger than fits") {
    const Spot rescued{{{80, 165}, {1440, 600}}, 0, true};
    CHECK(spot_for(on_television, 0, alone) == rescued);
    CHECK(spot_for(on_television, 2, alone) == rescued);
    CHECK(spot_for(on_laptop, 2, alone) == Spot{on_laptop, 0, true});
}

TEST_CASE("A window comes back if its top edge or most of it is out of view") {
    const Area middle{{400, 165}, {800, 600}};
    CHECK(spot_for({{100, -1}, {800, 600}}, 0, alone).area == middle);
    CHECK(spot_for({{1201, 0}, {800, 600}}, 0, alone).area == middle);
    CHECK(spot_for({{1200, 0}, {800, 600}}, 0, alone).area.corner.x == 1200);
}

TEST_CASE("Wherever a window was, one move puts it on its monitor for good") {
    std::mt19937 random{5}; // NOLINT(bugprone-random-generator-seed): a test repeats.
    const auto between = [&](int least, int most) {
        return std::uniform_int_distribution{least, most}(random);
    };
    for (int i = 0; i < 2000; ++i) {
        const Area area{{between(-6000, 6000), between(-3000, 3000)}, {between(1, 5000), between(1, 3000)}};
        const int number = between(0, 3);
        const Spot spot = spot_for(area, number, both);
        REQUIRE(monitor_under(spot.area, both) == spot.monitor);
        REQUIRE(spot_for(spot.area, number, both).area == spot.area);
    }
}

TEST_CASE("A placement is stored as JSON, and nonsense is ignored") {
    const Placement placement{{{-1920, 40}, {800, 600}}, true};
    CHECK(json_of(placement).dump() == R"({"x":-1920,"y":40,"width":800,"height":600,"maximised":true})");
    CHECK(placement_in(json_of(placement)) == placement);
    diecast::base::Json json{{"x", 100}, {"y", 100}, {"width", 800}, {"height", 600}};
    CHECK(placement_in(json) == Placement{on_laptop});
    json.merge_patch(
        diecast::base::parse_json(GENERATE("null", "[1, 2, 3]", R"({"y": null})", R"({"width": 0})",
                                           R"({"height": -1})", R"({"x": 4294967296})", R"({"x": "a"})")));
    CHECK_FALSE(placement_in(json));
}

TEST_CASE("Idle controls fade, ask for no frames once gone, and return at any input") {
    IdleFade idle;
    CHECK_FALSE(idle.advance(100, {.may_hide = true}));
    const double due = 100 + IdleFade::delay_seconds;
    CHECK(idle.next_change() == due);
    CHECK_FALSE(idle.advance(due - 0.01, {.may_hide = true}));

    CHECK(idle.advance(due + IdleFade::fade_seconds / 2, {.may_hide = true}));
    CHECK(idle.opacity() == Approx(0.5));
    CHECK(idle.advance(due + 1, {.may_hide = true}));
    CHECK(idle.hidden());
    CHECK_FALSE(idle.next_change());

    idle.reset();
    idle.advance(due + 2, {.may_hide = true});
    CHECK(idle.opacity() == 1);
    CHECK(idle.next_change() == due + 2 + IdleFade::delay_seconds);
}

TEST_CASE("With reduced motion idle controls go at once, and in a window they never go") {
    IdleFade idle;
    idle.advance(0, {.may_hide = true, .still = true});
    idle.advance(IdleFade::delay_seconds, {.may_hide = true, .still = true});
    CHECK(idle.hidden());

    CHECK(idle.advance(1000, {}));
    CHECK(idle.opacity() == 1);
    CHECK_FALSE(idle.next_change());
}

TEST_CASE("A new window on the panel's monitor leaves the controls in view, and is all on the screen") {
    const Area panel =
        GENERATE(Area{{160, 105}, {1280, 720}}, Area{{0, 30}, {1600, 870}}, Area{{1100, 60}, {500, 800}});
    const Area area = clear_of(panel, {960, 540}, laptop);
    CHECK(area.size == glm::ivec2{960, 540});
    CHECK_FALSE(hides_controls(area, panel));
    CHECK((area.corner.x >= 0 && area.corner.y >= 30 && area.corner.x + 960 <= 1600 &&
           area.corner.y + 540 <= 900));
}
