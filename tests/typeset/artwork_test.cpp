#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"
#include "typeset/artwork.hpp"
#include "typeset/text_picture.hpp"

#include <numbers>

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

scene::Image drawn(const std::string& body) {
    const auto artwork = typeset::artwork_from(svg_of(body));
    if (!artwork)
        FAIL(artwork.error().message);
    return *typeset::draw_artwork(**artwork, 20);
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
}

TEST_CASE("an SVG that would come out wrong is refused, with the cause and the way out") {
    const auto [body, cause] = GENERATE(table<std::string, std::string>({
        {"<text><tspan>6</tspan></text>", "text, which cannot be drawn; convert it to paths"},
        {R"(<image href="face.png" width="9" height="9"/>)", "another picture"},
        {R"(<use href="other.svg#a"/><path id="a"/>)", "not in the file"},
        {R"svg(<g style="filter: url(#f) !important"/>)svg", "a filter"},
        {R"svg(<circle r="3" fill="url(#p)"/><pattern id="p"/>)svg", "a pattern"},
        {"<style>g > path { fill: red }</style>", "style sheet"},
        {"<svg/>", "<svg>"},
        {R"svg(<path d="M0 0 9 9" marker-end="url(#m)"/>)svg", "markers"},
        {R"svg(<path d="M0 0 4 9" stroke="red" vector-effect="non-scaling-stroke"/>)svg", "does not scale"},
        {R"svg(<circle r="3" fill="hsl(0 9% 9%)"/>)svg", "the value 'hsl("},
        // Each of these would hang Cairo, overflow its numbers, or never end.
        {R"(<path d="M0 0 9 9" stroke="red" stroke-dasharray="0.00001"/>)", "too much detail"},
        {R"svg(<path d="M0 0H9" stroke="red" stroke-dasharray="1" transform="scale(1 1e-9)"/>)svg",
         "too much detail"},
        {R"(<path d="M0 0Q9999999 0 0 9"/>)", "far larger"},
        {R"svg(<mask id="m"><g mask="url(#m)"/></mask><g mask="url(#m)"/>)svg", "too much detail"},
        {R"svg(<clipPath id="c" clip-path="url(#c)"/><g clip-path="url(#c)"/>)svg", "too much detail"},
        {R"(<path d="M0 0 9 9" stroke="red" stroke-width="9999999" stroke-linecap="round"/>)", "far larger"},
        {R"(<circle r="1e39"/>)", "the value"},
        {R"(<g id="a"><use href="#a"/></g>)", "too much detail"},
        {R"svg(<linearGradient id="a" href="#a"/><circle r="3" fill="url(#a)"/>)svg", "too much detail"},
    }));
    CAPTURE(body);
    const std::string refusal = refusal_of(svg_of(green_square + body));
    CHECK_THAT(refusal, ContainsSubstring(cause));
    CHECK(refusal.ends_with("save it as PNG"));
}

TEST_CASE("what drawing programs write is drawn rightly") {
    // Each leaves the left half green, and the right half clear.
    const std::string body = GENERATE(
        as<std::string>{},
        R"svg(<g clip-path="url(#c)"><rect width="10" height="10" fill="lime"/></g>
              <clipPath id="c"><rect width="5" height="10"/></clipPath>)svg",
        R"svg(<rect width="5" height="10" fill="url(#b)"/>
              <defs><linearGradient id="b" xlink:href="#a"/><linearGradient id="a"><stop stop-color="#0f0"/></linearGradient></defs>)svg",
        R"(<rect class="a b" fill="red" height="10" width="50%"/><style><![CDATA[.x, .b { fill: #0f0 } rect { fill: blue }]]></style>)",
        R"(<defs><rect id="r" x="5" width="5" height="10"/></defs><use href="#r" x="-5" fill="currentColor" color="lime"/>)",
        R"svg(<path d="M0 0h5a1e3 1e3 0 000 10H0z" fill="rgba(0,255,0,1)" transform="translate(.02)"/>)svg",
        R"(<!-- > <rect width="10" height="10"/> --><marker><rect width="10" height="10"/></marker>
           <rect width="10" height="10" visibility="hidden"/><text> </text><polygon points="0,0 5,0 5,10 0,10" fill="#0f0"/>)",
        R"svg(<g mask="url(#m)"><rect width="10" height="10" fill="lime"/></g>
              <g fill="white"><mask id="m"><rect width="10" height="10"/><rect x="5" width="5" height="10" fill="black"/></mask></g>)svg",
        R"svg(<rect width="10" height="10" fill="lime" mask="url(#m)"/>
              <mask id="m" mask-type="alpha" x="0" width=".5"><rect width="10" height="10"/></mask>)svg",
        R"svg(<g clip-path="url(#c)"><rect width="20" height="10" fill="lime"/></g>
              <clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".25" height="1"/></clipPath>)svg",
        R"svg(<path d="M0 1H10" stroke="lime" stroke-width="2" stroke-dasharray="6,50%" stroke-dashoffset="1" transform="scale(1 5)"/>)svg",
        R"svg(<rect x="-10" width="20" height="10" fill="url(#a)"/><linearGradient id="a" x2=".5" spreadMethod="repeat">
              <stop offset=".5" stop-color="lime"/><stop offset=".5" stop-opacity="0"/></linearGradient>)svg",
        R"svg(<style>.a { class: a }</style><rect class="a" width="5" height="10" style="fill:#0f0;fill:color(display-p3 0 1 0);"/>)svg");
    CAPTURE(body);
    const scene::Image image = drawn(body);
    CHECK(pixels_of(image, {0, 255, 0, 255}) >= 180);
    CHECK(pixels_of(image, {0, 0, 0, 0}) >= 180);
    CHECK(image.bytes[image.offset(4, 10) + 1] == 255);
}

TEST_CASE("arcs and curves enclose the areas that geometry gives them") {
    constexpr double pi = std::numbers::pi;
    const auto [body, area] = GENERATE_COPY(table<std::string, double>({
        {R"(<ellipse cx="5" cy="5" rx="4" ry="2"/>)", 8 * pi},
        {R"(<rect width="10" height="10" ry="3"/>)", 64 + 9 * pi},
        {R"(<path d="M5 5H9A4 4 0 0 1 5 9z"/>)", 4 * pi},
        {R"(<path d="M5 5H9A4 4 0 1 0 5 9z"/>)", 12 * pi},
        {R"(<path d="M5 5H9A4 4 0 0 0 5 9z"/>)", 16 - 4 * pi},
        {R"(<path d="M5 1a2 1 90 0 1 0 8z"/>)", 4 * pi},
        {R"(<path d="M2 5q1.5 -6 3 0t3 0z"/>)", 12},
        {R"(<path d="M1 5c0 -4 4 -4 4 0s4 4 4 0z"/>)", 19.2},
        {R"(<path d="M5 5h0" stroke="red" stroke-width="4" stroke-linecap="square"/>)", 16},
    }));
    CAPTURE(body);
    const scene::Image image = *typeset::draw_artwork({.bytes = svg_of(body)}, 200);
    double covered = 0;
    for (std::size_t i = 3; i < image.bytes.size(); i += 4)
        covered += image.bytes[i] / 255.0 / 400;
    CHECK(std::abs(covered / area - 1) < 0.025);
}

TEST_CASE("a colour's name means what it does in CSS, and not in X11") {
    CHECK(pixels_of(drawn(R"(<rect width="10" height="10" fill="green"/>)"), {0, 128, 0, 255}) == 400);
    CHECK(pixels_of(drawn(R"(<rect width="10" height="10" fill="Gray"/>)"), {128, 128, 128, 255}) == 400);
}

TEST_CASE("a group fades as one, and a line of no length is a dot") {
    const scene::Image faded =
        drawn(R"(<g opacity="0.4"><g opacity="50%">)" + green_square + green_square + "</g></g>");
    CHECK(pixels_of(faded, {0, 51, 0, 51}) == 400);
    CHECK(pixels_of(drawn(R"(<path d="M5 5h0" stroke="lime" stroke-width="8" stroke-linecap="round"/>)"),
                    {0, 255, 0, 255}) > 150);
}

TEST_CASE("an SVG is read with a byte order mark, in Latin-1, or with Illustrator's entities") {
    CHECK(refusal_of("\xef\xbb\xbf" + svg_of(green_square)).empty());
    CHECK(refusal_of(svg_of("<title>d\xe9</title>" + green_square)).empty());
    CHECK(refusal_of(R"(<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns_ai "x">]>)" +
                     svg_of(R"(<g xmlns:i="&ns_ai;"/>)" + green_square))
              .empty());
    CHECK(refusal_of(svg_of(green_square).substr(0, 90)) == "it is damaged or cut short");
}

TEST_CASE("a card has its streamer's plate and logo, and a dot for each subtotal's dice") {
    const scene::Card card{.heading = "Storm",
                           .total = "36",
                           .subtotals = {{"fire", "27", scene::rgb(0xff0000)}, {"cold", "9"}}};
    const scene::Image image = typeset::draw_card(
        card, 900, 120, 0,
        {.style = {.plate = scene::rgb(0x0000ff), .logo = *typeset::artwork_from(svg_of(green_square))}});
    CHECK(pixels_of(image, {0, 0, 255, 255}) > 10'000);
    CHECK(pixels_of(image, {0, 255, 0, 255}) > 70 * 70);
    CHECK(pixels_of(image, {255, 0, 0, 255}) > 50);
}
