#include "render/headless_renderer.hpp"
#include "scene/close_up.hpp"

#include <algorithm>

using namespace diecast;
using namespace diecast::testing;

namespace {

/// One upright d20, in a view that shows all of its effect.
scene::Scene lone_d20(int face, int pixels, scene::Effect effect) {
    const physics::Tray tray{4, 4};
    const scene::Theme look = theme("resin");
    scene::Scene scene{
        scene::View::whole({pixels, pixels}), look,
        scene::with_style(scene::row_frame(scene::pieces_of(rolled("d20", {face}), 1), tray), look.dice)};
    scene.effects = {effect, effect};
    return scene;
}

std::vector<std::pair<int, scene::Effect>> every_effect() {
    std::vector<std::pair<int, scene::Effect>> all;
    for (const auto& [face, effects] : {std::pair{20, scene::critical_effects}, {1, scene::fumble_effects}}) {
        for (const scene::Effect effect : effects) {
            if (effect != scene::Effect::none)
                all.emplace_back(face, effect);
        }
    }
    return all;
}

/// The relative luminance of each square of a picture, and then how red each is.
std::vector<float> levels_in(const scene::Image& image, int side) {
    const auto across = static_cast<std::size_t>(image.width / side);
    std::vector<float> levels(2 * across * across);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const glm::vec3 light =
                scene::to_linear(colour_at(image, {x, y})) / static_cast<float>(side * side);
            const std::size_t square =
                static_cast<std::size_t>(y / side) * across + static_cast<std::size_t>(x / side);
            levels.at(square) += glm::dot(light, {0.2126f, 0.7152f, 0.0722f});
            levels.at(across * across + square) += std::max(0.f, light.r - light.g - light.b);
        }
    }
    return levels;
}

/// WCAG counts a pair of opposing changes, each of a tenth or more, as one flash.
int flashes_in(std::span<const float> levels) {
    int changes = 0;
    float direction = 0;
    float low = levels.front();
    float high = low;
    for (const float level : levels) {
        low = std::min(low, level);
        high = std::max(high, level);
        if ((direction <= 0 && level - low >= 0.1f) || (direction >= 0 && high - level >= 0.1f)) {
            direction = direction <= 0 && level - low >= 0.1f ? 1 : -1;
            low = high = level;
            ++changes;
        }
    }
    return changes / 2;
}

int pixels_unlike(const scene::Image& a, const scene::Image& b, scene::Rect within) {
    int count = 0;
    for (auto y = static_cast<int>(within.top); y < static_cast<int>(within.bottom); ++y) {
        for (auto x = static_cast<int>(within.left); x < static_cast<int>(within.right); ++x)
            count += glm::distance(colour_at(a, {x, y}), colour_at(b, {x, y})) > 0.1f ? 1 : 0;
    }
    return count;
}

/// The middle of a resting d20's top face, where its numeral is.
scene::Rect numeral_box(const scene::Scene& scene) {
    const scene::Camera camera = scene::camera_for(scene.frame.tray, scene.view);
    const glm::vec3 top = scene.frame.dice.front().pose.position * glm::vec3(1, 1, 2);
    const glm::vec2 low = camera.to_pixels(top + glm::vec3(-0.2f, 0.32f, 0));
    const glm::vec2 high = camera.to_pixels(top + glm::vec3(0.2f, -0.3f, 0));
    return {low.x, low.y, high.x, high.y};
}

/// On the screen, for a length that lies on a die's top face and points away from the viewer.
float pixels_to_a_length(const scene::Scene& scene, const scene::DieInFrame& die) {
    const scene::Camera camera = scene::camera_for(scene.frame.tray, scene.view);
    const glm::vec3 top = die.pose.position * glm::vec3(1, 1, 2);
    return glm::distance(camera.to_pixels(top - glm::vec3(0, 0.5f, 0)),
                         camera.to_pixels(top + glm::vec3(0, 0.5f, 0)));
}

/// In lengths, as it is drawn. Numerals of two digits are the lowest.
float height_of_a_numeral() {
    const scene::Scene scene = lone_d20(17, 900, scene::Effect::none);
    const scene::Image image = HeadlessRenderer{}.picture(scene);
    const scene::Rect box = numeral_box(scene);
    float rows = 0;
    for (auto y = static_cast<int>(box.top); y < static_cast<int>(box.bottom); ++y) {
        bool is_inked = false;
        for (auto x = static_cast<int>(box.left); x < static_cast<int>(box.right); ++x)
            is_inked = is_inked || colour_at(image, {x, y}).g > 0.5f;
        rows += is_inked ? 1 : 0;
    }
    return rows / pixels_to_a_length(scene, scene.frame.dice.front());
}

} // namespace

TEST_CASE("flashes are counted as WCAG counts them") {
    CHECK(flashes_in(std::array{0.f, 0.5f, 0.f, 0.5f, 0.f, 0.5f, 0.f, 0.5f, 0.f}) == 4);
    CHECK(flashes_in(std::array{0.f, 0.2f, 0.4f, 0.35f, 0.6f, 0.3f, 0.f}) == 1);
}

TEST_CASE("no effect flashes more than three times, in any part of the picture") {
    constexpr int frames_a_second = 60;
    HeadlessRenderer renderer;
    for (const auto& [face, effect] : every_effect()) {
        CAPTURE(face, scene::name_of(effect));
        scene::Scene scene = lone_d20(face, 128, effect);
        std::vector<std::vector<float>> frames;
        for (int frame = 0; frame <= static_cast<int>(scene::effect_seconds * frames_a_second) + 1; ++frame) {
            scene.frame.dice.front().effect_age =
                std::min(static_cast<float>(frame) / frames_a_second, scene::effect_seconds);
            frames.push_back(
                levels_in(renderer.picture(scene), 8)); // A square is a third of the die's width.
        }
        int most = 0;
        for (std::size_t square = 0; square < frames.front().size(); ++square) {
            std::vector<float> levels;
            std::ranges::transform(frames, std::back_inserter(levels),
                                   [&](const auto& each) { return each[square]; });
            most = std::max(most, flashes_in(levels));
        }
        CHECK(most >= 1);
        CHECK(most <= 3);
    }
}

TEST_CASE("an effect leaves the numeral as it is, and ends in its still mark") {
    HeadlessRenderer renderer;
    for (const auto& [face, effect] : every_effect()) {
        CAPTURE(face, scene::name_of(effect));
        const scene::Image plain = renderer.picture(lone_d20(face, 200, scene::Effect::none));
        scene::Scene scene = lone_d20(face, 200, effect);
        const scene::Image still = renderer.picture(scene);
        CHECK(pixels_unlike(still, plain, scene.view.free) > 300);
        for (const float age : {0.2f, 0.4f, 0.7f}) {
            scene.frame.dice.front().effect_age = age;
            const scene::Image playing = renderer.picture(scene);
            CHECK(pixels_unlike(playing, still, scene.view.free) > 100);
            CHECK(pixels_unlike(playing, plain, numeral_box(scene)) == 0);
        }
        scene.frame.dice.front().effect_age = scene::effect_seconds - 0.001f;
        CHECK(pixels_unlike(renderer.picture(scene), still, scene.view.free) == 0);
    }
}

TEST_CASE("on a chroma key an effect is opaque or absent, and so leaves no stain") {
    HeadlessRenderer renderer;
    for (const auto& [face, effect] : every_effect()) {
        CAPTURE(face, scene::name_of(effect));
        scene::Scene scene = lone_d20(face, 200, effect);
        scene.transparent = true;
        scene.frame.dice.front().effect_age = 0.4f;
        scene.key = scene::rgb(0x00ff00);
        const scene::Image on_green = renderer.picture(scene);
        scene.key = scene::rgb(0xff00ff);
        const scene::Image on_magenta = renderer.picture(scene);
        const scene::Rect die =
            scene::screen_box(scene::camera_for(scene.frame.tray, scene.view), scene.frame.dice.front());
        int opaque = 0;
        int stained = 0;
        for (int y = 0; y < on_green.height; ++y) {
            for (int x = 0; x < static_cast<int>(die.left) - 1; ++x) {
                if (colour_at(on_green, {x, y}) == colour_at(on_magenta, {x, y}))
                    ++opaque;
                else if (colour_at(on_green, {x, y}) != scene::rgb(0x00ff00))
                    ++stained;
            }
        }
        CHECK(opaque > 40);
        CHECK(stained == 0);
    }
}

TEST_CASE("on a phone, a d20's numeral is 20 pixels high with up to three dice, however they scatter") {
    const float numeral = height_of_a_numeral();
    REQUIRE(numeral > 0.25f);
    REQUIRE(numeral < 0.5f);
    // These leave the tray as much room as the page does, with a browser's bars and without.
    const scene::View view = scene::View::whole({390, GENERATE(180, 260)});
    const physics::Tray tray = physics::tray_for(15, GENERATE(1.2f, 1.9f));
    const scene::Rect area = scene::tray_area(view);
    float lowest = 1000;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const std::array formulas{"d20", "2d20", "3d20", "d20 + 2d6", "d20 + 2d4", "d20 + d4 + d8"};
        const scene::Throw thrown =
            scene::plan_throw(rolled_by_seed(formulas.at(seed % formulas.size()), seed), tray, seed);
        scene::Scene scene{view, {}, scene::frame_at(thrown, scene::still_after(thrown))};
        const std::array rolls{scene::RestingRoll{
            0, scene.frame.dice, scene::place_tag(scene::boxes_of(scene.frame), tray, {}, {})}};
        scene = scene::with_close_up(scene, scene::close_up_of(rolls, tray).value(), 1);
        lowest = std::min(lowest, numeral * pixels_to_a_length(scene, scene.frame.dice.front()));
        for (const scene::DieInFrame& die : scene.frame.dice) {
            CAPTURE(seed);
            const scene::Rect box = scene::screen_box(scene::camera_for(tray, scene.view), die);
            CHECK(std::min({box.left - area.left, box.top - area.top, area.right - box.right,
                            area.bottom - box.bottom}) > (die.piece.faces->name == "d20" ? -8 : -13));
        }
    }
    CAPTURE(numeral, view.size.y, tray.half_width);
    CHECK(lowest >= 20);
}

TEST_CASE("the enlarged tray lies where the traced one does") {
    HeadlessRenderer renderer;
    scene::Scene scene{scene::View::whole({320, 240}), theme("resin"), {{6, 4}, {}}};
    const scene::Image whole = renderer.picture(scene);
    scene.view.crop = {1.5f, {60, -30}, 1};
    const scene::Image traced = renderer.picture(scene);
    scene.view.crop.share = 0.99f;
    const int moved = pixels_unlike(traced, whole, scene.view.free);
    CHECK(moved > 5000);
    CHECK(pixels_unlike(traced, renderer.picture(scene), scene.view.free) < moved / 10);
    CHECK(pixels_unlike(traced, whole, scene::card_area(scene.view)) == 0);
}
