#include "discord/message.hpp"

#include "diecast/text/text.hpp"
#include "discord/webhook_sender.hpp"
#include "support/rolled.hpp"

using namespace diecast;
using namespace diecast::discord;

TEST_CASE("Users' text is escaped for Discord's Markdown") {
    CHECK(escaped("@everyone <@1> **b** ||s|| `c` _i_ ~~t~~ \\", 99) ==
          R"(\@everyone \<\@1> \*\*b\*\* \|\|s\|\| \`c\` \_i\_ \~\~t\~\~ \\)");
    CHECK(escaped("[a](http://b) :smile:\n# big", 99) == R"(\[a\](http\:\/\/b) \:smile\: # big)");
}

TEST_CASE("Text is cut on a character, and never between a mark and its backslash") {
    CHECK(escaped("ab*", 4) == "ab\\*");
    CHECK(escaped("ab*c", 4) == "ab…");
    CHECK(escaped("é🎲🎲", 5) == "é🎲🎲");
    CHECK(escaped("é🎲🎲", 4) == "é🎲…");
}

TEST_CASE("A pick is posted once, and has more room than a total") {
    const std::string tale(900, 'w');
    const game::Roll roll{
        .outcome = {.formula = "#inn", .text = "#inn: " + tale, .brief = tale, .picked = {tale}}};
    CHECK(line_for(roll, true) == "**Game master**: #inn -> **" + tale + "**");
}

TEST_CASE("An amendment says what was done, as text") {
    const game::Roll roll{.outcome = testing::rolled("d6 + 2", {4}),
                          .info = {.parent = 7, .amendment = "Added 2[@all]"}};
    CHECK(line_for(roll, false) == R"(**Game master**: d6 + 2 -> **6** · Added 2\[\@all\])");
}

TEST_CASE("Text from right to left is set apart from the numbers after it") {
    const game::Roll roll{.outcome = testing::rolled_by_seed("d1 + 18 # אש", 1),
                          .info = {.player = "שרה", .label = "سيف"}};
    CHECK(line_for(roll, false) == "**" + scene::isolated("שרה") + "** · " + scene::isolated("سيف") + ": " +
                                       scene::isolated("d1 + 18 # אש") + " -> **19**");
}

TEST_CASE("The longest roll fits in a message, and keeps its result") {
    std::string long_name;
    for (int i = 0; i < 1000; ++i)
        long_name += "🎲ש*\xff";
    const game::Roll roll{.outcome =
                              testing::rolled_by_seed("1d1[" + std::string(3000, '*') + "] + 900d1", 1),
                          .info = {.player = long_name, .label = long_name, .number = 7}};
    for (const bool verbose : {true, false}) {
        const std::string line = line_for(roll, verbose);
        CHECK(length_of(line) <= longest_message);
        CHECK(text::printable(line) == line);
        CHECK(line.ends_with("… -> **901** · Verified roll 7"));
    }
}

TEST_CASE("An address is https, or on this machine, and an error never quotes it") {
    const Result<Address> good =
        checked_address("<https://example.invalid/api/webhooks/1/t0ken?thread_id=2>");
    REQUIRE(good);
    CHECK(good->url == "https://example.invalid/api/webhooks/1/t0ken?thread_id=2&wait=true");
    CHECK(good->masked == "example.invalid/…");
    CHECK(checked_address(good->url)->url == good->url);
    CHECK(checked_address("http://[::1]:1/webhooks/t0ken"));

    for (const char* bad :
         {"", "t0ken", "http://example.invalid/webhooks/t0ken", "ftp://localhost/webhooks/t0ken",
          "http://127.0.0.1.example.invalid/webhooks/t0ken",
          "http://localhost@example.invalid/webhooks/t0ken", "https://example.invalid/channels/t0ken",
          "https://example.invalid/webhooks/t0ken\r\nX: y"}) {
        const Result<Address> refused = checked_address(bad);
        REQUIRE_FALSE(refused);
        CHECK_THAT(refused.error().message, !ContainsSubstring("t0ken"));
    }
}

TEST_CASE("A count is posted once, and a warning is posted as plain text") {
    game::Roll roll{.outcome = testing::rolled("3d6>=5", {5, 1, 6})};
    CHECK(line_for(roll, true) == R"(**Game master**: 3d6>=5 -> \[5\*, 1, 6\*\] -> **2 successes**)");
    roll.outcome.warnings = {"@all stopped."};
    CHECK(line_for(roll, false) == R"(**Game master**: 3d6>=5 -> **2 successes** · Warning: \@all stopped.)");
}

TEST_CASE("A game's verdict leads, with the sign of its tone, and a pack's words stay text") {
    game::Roll roll{.outcome = testing::rolled("ironsworn(2)", {6, 3, 3})};
    CHECK(line_for(roll, false) == "**Game master**: ironsworn(2) -> ✓ **Strong hit** · 8 · Match");
    CHECK(line_for(roll, true) ==
          R"(**Game master**: ironsworn(2) -> \[6\] Challenge \[3\*, 3\*\] -> ✓ **Strong hit** · 8 · Match)");
    roll.outcome.verdict->text = "@here";
    roll.outcome.remarks = {"[a](b)"};
    CHECK(line_for(roll, false) == R"(**Game master**: ironsworn(2) -> ✓ **\@here** · 8 · \[a\](b))");
}
