#include "render/headless_renderer.hpp"

#include <algorithm>

using namespace diecast;
using namespace diecast::testing;

namespace {

scene::Scene scene_of(const dice::Outcome& outcome, std::string_view theme_name = "resin") {
    const scene::View view = scene::View::whole({640, 360});
    const scene::Theme chosen = theme(theme_name);
    const physics::Tray tray = physics::tray_for(0, scene::tray_aspect(view));
    return {view, chosen,
            scene::with_style(scene::row_frame(scene::pieces_of(outcome, 20), tray), chosen.dice)};
}

/// The colours in a square around a point on the table.
std::vector<scene::Colour> colours_near(const scene::Image& image, const scene::Scene& scene, glm::vec3 point,
                                        float reach) {
    const scene::Camera camera = scene::camera_for(scene.frame.tray, scene.view);
    const glm::ivec2 low = camera.to_pixels(point + glm::vec3(-reach, reach, 0));
    const glm::ivec2 high = camera.to_pixels(point + glm::vec3(reach, -reach, 0));
    std::vector<scene::Colour> colours;
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x)
            colours.push_back(colour_at(image, {x, y}));
    }
    return colours;
}

scene::Colour mean(const std::vector<scene::Colour>& colours) {
    scene::Colour sum{0};
    for (const scene::Colour colour : colours)
        sum += colour;
    return sum / static_cast<float>(colours.size());
}

} // namespace

TEST_CASE("a dropped die is darker than a kept one, in every theme") {
    HeadlessRenderer renderer;
    for (const scene::Theme& each : themes::load_themes().all) {
        CAPTURE(each.name);
        const scene::Scene scene = scene_of(rolled("2d6kh1", {4, 4}), each.name);
        const scene::Image image = renderer.picture(scene);
        std::array<float, 2> brightness{};
        for (const scene::DieInFrame& die : scene.frame.dice)
            brightness.at(die.piece.marks.dimmed() ? 1 : 0) =
                glm::length(mean(colours_near(image, scene, die.pose.position, 0.4f)));
        CHECK(brightness[1] < 0.65f * brightness[0]);
    }
}

TEST_CASE(
    "a numeral stands out from its face as drawn, in every material and on light, dark and middling dice") {
    HeadlessRenderer renderer;
    for (const scene::Theme& each : themes::load_themes().all) {
        for (const scene::Colour colour : {each.dice.colour, scene::rgb(0xffffff), scene::rgb(0x101010),
                                           scene::rgb(0xffe080), scene::rgb(0x777777)}) {
            CAPTURE(each.name, scene::to_hex(colour));
            scene::Scene scene = scene_of(rolled("dF", {-1}), each.name);
            scene.frame.dice[0].style.colour = colour;
            scene.view = close_up(scene.frame.dice[0], scene.frame.tray, 160);
            const scene::Image image = renderer.picture(scene);
            const float top = 2 * scene.frame.dice[0].pose.position.z;
            const scene::Colour ink = mean(colours_near(image, scene, {0, 0, top}, 0.025f));
            const scene::Colour face = mean(colours_near(image, scene, {0, 0.2f, top}, 0.08f));
            CHECK(scene::contrast(ink, face) >= 4.5f);
        }
    }
}

TEST_CASE("with the dimmest inks, a black die stays black, a white one white, and the numeral shows") {
    HeadlessRenderer renderer;
    constexpr auto bodies_and_inks = std::to_array<std::pair<unsigned, unsigned>>(
        {{0x000000, 0xf00000}, {0x000000, 0x757575}, {0x000000, 0x7a7a7a}, {0xffffff, 0x767676}});
    for (const scene::Theme& each : themes::load_themes().all) {
        for (const auto& [body, wanted_ink] : bodies_and_inks) {
            CAPTURE(each.name, body, wanted_ink);
            scene::Scene scene = scene_of(rolled("dF", {-1}), each.name);
            scene.frame.dice[0].style.colour = scene::rgb(body);
            scene.frame.dice[0].style.ink = scene::rgb(wanted_ink);
            scene.view = close_up(scene.frame.dice[0], scene.frame.tray, 160);
            const scene::Image image = renderer.picture(scene);
            const float top = 2 * scene.frame.dice[0].pose.position.z;
            const scene::Colour ink = mean(colours_near(image, scene, {0, 0, top}, 0.025f));
            const scene::Colour face = mean(colours_near(image, scene, {0, 0.2f, top}, 0.08f));
            CHECK(scene::contrast(face, scene::rgb(body)) < 1.3f);
            CHECK(scene::contrast(ink, face) >= 3.5f);
        }
    }
}

TEST_CASE("in one picture, each die and its shadow look as they do among dice of their own style") {
    HeadlessRenderer renderer;
    const scene::Style glass = theme("glass").dice;
    const scene::Style metal = theme("metal").dice;
    scene::Style rough_metal = metal;
    rough_metal.roughness = 1;
    const std::array styles{metal, glass, rough_metal};

    scene::Scene mixed = scene_of(rolled("3d20", {7, 7, 7}));
    for (std::size_t i = 0; i < styles.size(); ++i) {
        mixed.frame.dice[i].style = styles.at(i);
        mixed.frame.dice[i].pose.position.x *= 2; // Out of each other's shadows.
    }
    const scene::Image together = renderer.picture(mixed);
    for (const scene::Style& style : styles) {
        scene::Scene uniform = mixed;
        uniform.frame = scene::with_style(mixed.frame, style);
        const scene::Image alike = renderer.picture(uniform);
        for (const scene::DieInFrame& die : mixed.frame.dice) {
            CAPTURE(die.piece.die, style.material, style.roughness);
            const bool same = colours_near(together, mixed, die.pose.position, 2) ==
                              colours_near(alike, uniform, die.pose.position, 2);
            CHECK(same == (die.style == style));
        }
    }
}

TEST_CASE("the look of dice does not come from the scene's theme") {
    HeadlessRenderer renderer;
    scene::Scene scene = scene_of(rolled("d20", {7}));
    const scene::Image before = renderer.picture(scene);
    scene.theme.dice.material = scene::Material::glass;
    scene.theme.dice.colour = scene.theme.dice.ink = scene::rgb(0x2040ff);
    scene.theme.dice.roughness = 1;
    CHECK((renderer.picture(scene).bytes == before.bytes));
}

TEST_CASE("a disc is blank until it lands") {
    HeadlessRenderer renderer;
    const auto in_flight = [&](int face, float landed) {
        scene::Scene scene = scene_of(rolled("d37", {face}));
        scene.frame.dice[0].landed = landed;
        return renderer.picture(scene).bytes;
    };
    CHECK((in_flight(11, 0) == in_flight(28, 0)));
    CHECK((in_flight(11, 1) != in_flight(28, 1)));
}

TEST_CASE("a transparent picture has opaque dice, see-through shadows and nothing else") {
    HeadlessRenderer renderer;
    scene::Scene scene = scene_of(rolled("d6", {3}));
    scene.transparent = true;
    const scene::Image image = renderer.picture(scene);
    const auto alpha = [&](glm::vec3 point) {
        const glm::ivec2 pixel = scene::camera_for(scene.frame.tray, scene.view).to_pixels(point);
        return int{image.bytes[image.offset(pixel.x, pixel.y) + 3]};
    };
    CHECK(alpha({0, 0, 1}) == 255);
    CHECK(alpha({0.85f, -0.8f, 0}) == Approx(128).margin(100));
    CHECK(alpha({5, 0, 0}) == 0);
}

TEST_CASE("the card draws any text inside its band, and nowhere else") {
    HeadlessRenderer renderer;
    scene::Scene scene = scene_of(rolled("d6", {3}));
    const scene::Image bare = renderer.picture(scene);
    scene.card =
        scene::Card{"<b>%s \xff " + std::string(5000, 'W'), "-123456789012345", "a\nb", "Natural 20"};
    const scene::Image with_card = renderer.picture(scene);
    const auto first_change = std::ranges::mismatch(bare.bytes, with_card.bytes).in1;
    REQUIRE((first_change != bare.bytes.end()));
    CHECK(std::cmp_greater_equal(first_change - bare.bytes.begin(),
                                 bare.offset(0, static_cast<int>(scene::card_area(scene.view).top))));
}

TEST_CASE("a card is drawn on an empty table too") {
    HeadlessRenderer renderer;
    scene::Scene scene = scene_of(rolled("d6", {3}));
    scene.frame.dice.clear();
    scene.transparent = GENERATE(false, true);
    scene.card = scene::Card{.heading = "A verified game begins"};
    const scene::Image with_card = renderer.picture(scene);
    scene.card.reset();
    CHECK((renderer.picture(scene).bytes != with_card.bytes));
}
