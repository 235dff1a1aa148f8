#include "render/headless_renderer.hpp"

#include <algorithm>
#include <random>

using namespace diecast;
using namespace diecast::testing;

namespace {

/// A close-up of a d6 that shows 5, which tells which of its pixels are ink and which are face.
class TopFace {
public:
    TopFace() {
        scene_.theme.surface_colour = scene::Colour{1}; // The worst that can lie behind glass.
        scene_.frame = scene::row_frame(scene::pieces_of(rolled("d6", {5}), 1), physics::tray_for(0, 1.8f));
        const scene::DieInFrame& die = scene_.frame.dice.front();
        scene_.view = close_up(die, scene_.frame.tray, 200);
        const scene::Image stencil =
            picture({.material = scene::Material::plain, .colour = scene::Colour{0}, .roughness = 1});
        const scene::Camera camera = scene::camera_for(scene_.frame.tray, scene_.view);
        const glm::ivec2 low = camera.to_pixels({-0.42f, 0.42f, 2 * die.pose.position.z});
        const glm::ivec2 high = camera.to_pixels({0.42f, -0.42f, 2 * die.pose.position.z});
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x)
                classify(stencil, {x, y});
        }
        REQUIRE(std::min({ink_.size(), beside_.size(), face_.size()}) > 50);
    }

    scene::Image picture(const scene::Style& style) {
        scene_.frame.dice.front().style = style;
        return renderer_.picture(scene_);
    }

    /// Flakes and inlay may take part of the face, but next to nothing of what borders the numeral.
    void check_contrast(const scene::Style& style) {
        const scene::Image image = picture(style);
        scene::Colour ink{0};
        for (const glm::ivec2 pixel : ink_)
            ink += colour_at(image, pixel) / static_cast<float>(ink_.size());
        const auto legible_share = [&](const std::vector<glm::ivec2>& pixels) {
            const auto legible = [&](glm::ivec2 pixel) {
                return scene::contrast(ink, colour_at(image, pixel)) >= 4.5f;
            };
            return static_cast<double>(std::ranges::count_if(pixels, legible)) /
                   static_cast<double>(pixels.size());
        };
        CHECK(legible_share(beside_) > 0.95);
        CHECK(legible_share(face_) > 0.7);
    }

private:
    void classify(const scene::Image& stencil, glm::ivec2 pixel) {
        const auto brightest_within = [&](int reach) {
            float most = 0;
            for (int y = -reach; y <= reach; ++y) {
                for (int x = -reach; x <= reach; ++x)
                    most = std::max(most, colour_at(stencil, pixel + glm::ivec2(x, y)).g);
            }
            return most;
        };
        if (brightest_within(0) > 0.92f)
            ink_.push_back(pixel);
        else if (brightest_within(1) < 0.25f)
            (brightest_within(2) < 0.25f ? face_ : beside_).push_back(pixel);
    }

    HeadlessRenderer renderer_;
    scene::Scene scene_;
    std::vector<glm::ivec2> ink_;
    std::vector<glm::ivec2> beside_;
    std::vector<glm::ivec2> face_;
};

/// Half of all channels are at an end of their range, where a shader's sums are likeliest to go wrong.
scene::Colour generated_colour(std::mt19937& random) {
    const auto channel = [&] {
        return std::clamp(static_cast<float>(random() % 512) - 128, 0.f, 255.f) / 255;
    };
    const scene::Colour colour{channel(), channel(), channel()};
    return random() % 4 == 0 ? scene::Colour{colour.r} : colour;
}

void check_generated_colours(TopFace& top, std::size_t material, std::size_t pattern, bool glowing) {
    std::mt19937 random(static_cast<unsigned>(100 * material + pattern));
    for (int i = 0; i < 16; ++i) {
        const scene::Style style{.material = static_cast<scene::Material>(material),
                                 .colour = generated_colour(random),
                                 .second_colour = generated_colour(random),
                                 .pattern = static_cast<scene::Pattern>(pattern),
                                 .ink = generated_colour(random),
                                 .glowing_ink = glowing,
                                 .roughness = generated_colour(random).r,
                                 .edges = i % 2 == 0 ? scene::Edges::rounded : scene::Edges::sharp};
        CAPTURE(scene::material_names.at(material), scene::pattern_names.at(pattern), glowing,
                style.roughness, scene::to_hex(style.colour), scene::to_hex(style.second_colour),
                scene::to_hex(style.ink));
        top.check_contrast(style);
    }
}

} // namespace

TEST_CASE("ink keeps 4.5:1 on the face that is read, with generated colours in each material and pattern") {
    TopFace top;
    for (std::size_t material = 0; material < scene::material_names.size(); ++material)
        check_generated_colours(top, material, material % scene::pattern_names.size(), material % 3 == 2);
}

// Hidden, since it compiles over a hundred shaders.
TEST_CASE("ink keeps 4.5:1 in every pair of a material and a pattern", "[.]") {
    TopFace top;
    for (std::size_t material = 0; material < scene::material_names.size(); ++material) {
        for (std::size_t pattern = 0; pattern < scene::pattern_names.size(); ++pattern)
            check_generated_colours(top, material, pattern, (material + pattern) % 2 == 1);
    }
}

TEST_CASE("each pattern shows its second colour, and without one resin shows none") {
    TopFace top;
    for (std::size_t pattern = 0; pattern < scene::pattern_names.size(); ++pattern) {
        CAPTURE(scene::pattern_names.at(pattern));
        scene::Style style{.second_colour = scene::rgb(0x00ff00),
                           .pattern = static_cast<scene::Pattern>(pattern)};
        const scene::Image green = top.picture(style);
        style.second_colour = scene::rgb(0x0000ff);
        CHECK((top.picture(style).bytes == green.bytes) == (style.pattern == scene::Pattern::none));
    }
}
