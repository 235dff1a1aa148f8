#include "compat/catch.hpp"
#include "physics/random.hpp"
#include "scene/card_inks.hpp"

using namespace diecast;
using namespace diecast::scene;

TEST_CASE("every ink of the card can be read, whatever colours a streamer chooses") {
    physics::Random random(7);
    const auto perhaps_a_colour = [&]() -> std::optional<Colour> {
        const auto bits = static_cast<unsigned>(random.next());
        return bits % 4 == 0 ? std::nullopt : std::optional{rgb(bits >> 8U)};
    };
    for (int i = 0; i < 2000; ++i) {
        const CardInks inks = inks_of({perhaps_a_colour(), perhaps_a_colour(), perhaps_a_colour()});
        for (const Colour ink :
             {inks.total, inks.text, inks.dim, inks.accent, inks.warning, inks.good, inks.bad})
            REQUIRE(contrast(ink, inks.plate) >= 4.5f);
    }
}

TEST_CASE("colours that can be read are kept as they were chosen, unless high contrast is on") {
    const CardStyle style{.plate = rgb(0xfff4dc), .text = rgb(0x30104a), .accent = rgb(0x8a1030)};
    CHECK(inks_of(style).plate == style.plate);
    CHECK(inks_of(style).text == style.text);
    CHECK(inks_of(style).accent == style.accent);
    CHECK(inks_of(style, true).plate == Colour{0});
}
