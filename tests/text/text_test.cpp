#include "diecast/text/text.hpp"

#include "compat/catch.hpp"

using namespace diecast;

TEST_CASE("Printable text can neither steer a terminal nor turn the line around") {
    const std::string right_to_left_override{'\xE2', '\x80', '\xAE'};
    CHECK(text::printable("a\x1b[2J" + right_to_left_override + "19") == "a [2J 19");
}

TEST_CASE("Texts that differ only in case or composition fold alike") {
    CHECK(text::folded("ZOE\u0308") == text::folded("zoë"));
    CHECK(text::trimmed("\t a b\r\n") == "a b");
}
