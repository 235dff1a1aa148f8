#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"
#include "typeset/artwork.hpp"
#include "typeset/text_picture.hpp"

using namespace diecast;

namespace {

std::string svg_of(const std::string& body) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">)" + body + "</svg>";
}

const std::string green_square = R"(<rect width="10" height="10" fill="#00ff00"/>)";

std::string refusal_of(std::string bytes) {
    const auto artwork = typeset::artwork_from(std::move(bytes));
    return artwork ? "" : artwork.error().message;
}

int pixels_of(const scene::Image& image, std::array<std::uint8_t, 4> colour) {
    int count = 0;
    for (std::size_t i = 0; i < image.bytes.size(); i += 4)
        count += std::ranges::equal(std::span{image.bytes}.subspan(i, 4), colour) ? 1 : 0;
    return count;
}

} // namespace

TEST_CASE("a picture that would leave a face blank is refused, with the cause") {
    const testing::TemporaryFolder folder;
    REQUIRE(scene::write_png(scene::Image::blank(40, 40), folder.path() / "whole.png"));
    const std::string png = (*typeset::read_artwork(folder.path() / "whole.png"))->bytes;
    CHECK(refusal_of(png.substr(0, png.size() - 30)) == "it is damaged or cut short");
    CHECK(refusal_of("").starts_with("it is not an SVG"));
    CHECK(refusal_of(svg_of("")).starts_with("it draws nothing"));
    CHECK(refusal_of(svg_of(R"(<image href="whole.png" width="10" height="10"/>)")).starts_with("it draws nothing"));
}

TEST_CASE("an SVG's filters, which can take any time, are not drawn") {
    const auto artwork = typeset::artwork_from(svg_of(
        R"svg(<filter id="f"><feFlood flood-color="red"/></filter><g style="filter: url(#f) !important">)svg" + green_square + "</g>"));
    REQUIRE(artwork);
    CHECK(pixels_of(*typeset::draw_artwork(**artwork, 8), {0, 255, 0, 255}) == 64);
}

TEST_CASE("a card has its streamer's plate and logo, and a dot for each subtotal's dice") {
    const scene::Card card{.heading = "Storm", .total = "36", .subtotals = {{"fire", "27", scene::rgb(0xff0000)}, {"cold", "9"}}};
    const scene::Image image = typeset::draw_card(card, 900, 120, 0,
        {.style = {.plate = scene::rgb(0x0000ff), .logo = *typeset::artwork_from(svg_of(green_square))}});
    CHECK(pixels_of(image, {0, 0, 255, 255}) > 10'000);
    CHECK(pixels_of(image, {0, 255, 0, 255}) > 70 * 70);
    CHECK(pixels_of(image, {255, 0, 0, 255}) > 50);
}
