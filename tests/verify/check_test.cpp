#include "verify/check.hpp"

#include "compat/catch.hpp"
#include "diecast/dice/pack.hpp"
#include "verify/scheme.hpp"

#include <algorithm>
#include <map>

using namespace diecast;
using namespace diecast::verify;

namespace {

using Lines = std::vector<std::string>;
using Blame = std::vector<std::string>;

constexpr std::string_view secret = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";

/// Two phrases, five rolls and the end.
struct Logged {
    Lines lines{line_of(Phrase{1, "Ann", "owl"}, secret), line_of(Phrase{2, "Bo", "bat"}, secret)};
    std::string key = key_of(secret, text());

    Logged() {
        for (std::int64_t number = 1; number <= 5; ++number)
            lines.push_back(line_of(rolled(number), secret));
        lines.push_back(line_of(End{2, 5, std::string{secret}}, secret));
    }

    Roll rolled(std::int64_t number) const {
        Roll roll{.number = number, .player = "Ann", .formula = "2d20 + dex", .names = {{"dex", 3}}};
        const Derived derived = derive(key, number, rolling(*formula_of(roll)));
        roll.draws = derived.draws;
        roll.totals = derived.totals();
        return roll;
    }

    std::string text(std::string_view line_break = "\n") const {
        std::string log = heading_of(hash_of(secret));
        for (const std::string& line : lines)
            log.append(line).append(line_break);
        return log;
    }

    std::string& roll_line(std::size_t number) { return lines.at(number + 1); }

    Blame blame(const Published& published = {}) const {
        Blame all;
        const Result<Report> report = check(text(), published);
        for (const Problem& problem : report->problems)
            all.push_back(std::string{name_of(problem.fault)} + ' ' + std::to_string(problem.roll));
        return all;
    }
};

void replace(std::string& text, std::string_view old, std::string_view fresh) {
    text.replace(text.find(old), old.size(), fresh);
}

} // namespace

TEST_CASE("Draws are even, also where most numbers must be rejected to make them so") {
    std::map<std::int64_t, int> counts;
    int in_first_two_thirds = 0;
    constexpr std::int64_t third = std::int64_t{1} << 61U;
    for (std::size_t draw = 1; draw <= 6000; ++draw) {
        ++counts[draw_of(secret, 1, draw, 6)];
        in_first_two_thirds += draw_of(secret, 2, draw, 3 * third) <= 2 * third ? 1 : 0;
    }
    CHECK(counts.size() == 6);
    for (std::int64_t face = 1; face <= 6; ++face)
        CHECK(std::abs(counts[face] - 1000) < 120);
    CHECK(std::abs(in_first_two_thirds - 4000) < 150); // A plain remainder would give 4,500.
}

TEST_CASE_METHOD(Logged, "A log is sound, and has one seal, however its lines end") {
    for (const char* line_break : {"\n", "\r\n", "\r", " \t\n\n  ", "\u00a0\n"}) {
        const Result<Report> report = check(text(line_break), {hash_of(secret), hash_of(text())});
        REQUIRE(report);
        CHECK(report->sound());
        CHECK(report->rolls == 5);
    }
    replace(roll_line(1), " + ", "\u00a0+\u00a0");
    CHECK(blame().empty());
}

TEST_CASE_METHOD(Logged, "No byte of a log can be changed unnoticed") {
    const std::string log = text();
    for (std::size_t at = 0; at < log.size(); ++at) {
        std::string changed = log;
        changed[at] = log[at] == '1' ? '2' : '1';
        const Result<Report> report = check(changed);
        INFO(changed);
        REQUIRE_FALSE((report && report->sound()));
    }
}

TEST_CASE_METHOD(Logged, "Only the roll that was tampered with is named") {
    SECTION("Another player") {
        replace(roll_line(2), "Ann", "Bo");
        CHECK(blame() == Blame{"changed 2"});
    }
    SECTION("One left out") {
        lines.erase(lines.begin() + 4);
        CHECK(blame() == Blame{"left_out 3"});
    }
    SECTION("The last two left out") {
        lines.erase(lines.end() - 3, lines.end() - 1);
        CHECK(check(text())->problems.at(0).message == "Rolls 4 to 5 were left out.");
        replace(lines.back(), "\"rolls\":5", "\"rolls\":3");
        CHECK(blame() == Blame{"changed 0"});
    }
    SECTION("The last moved to the front") {
        std::rotate(lines.begin() + 2, lines.begin() + 6, lines.begin() + 7);
        CHECK(blame() == Blame{"reordered 5"});
    }
    SECTION("The first moved to the back") {
        std::rotate(lines.begin() + 2, lines.begin() + 3, lines.begin() + 7);
        CHECK(blame() == Blame{"reordered 1"});
    }
    SECTION("One in place of another") {
        roll_line(4) = roll_line(1);
        CHECK(blame() == Blame{"repeated 1", "left_out 4"});
    }
    SECTION("One more") {
        lines.insert(lines.end() - 1, line_of(rolled(6), secret));
        CHECK(blame() == Blame{"added 6"});
    }
    SECTION("A phrase") {
        replace(lines[1], "bat", "cat");
        CHECK(blame() == Blame{"changed 0"});
    }
    SECTION("Cut short") {
        lines.resize(5);
        CHECK(blame() == Blame{"unfinished 0"});
    }
    SECTION("Another secret") {
        lines.back() = line_of(End{2, 5, hash_of("other")}, hash_of("other"));
        CHECK(blame() == Blame{"hash 0"});
    }
}

TEST_CASE_METHOD(Logged, "Making the tags again with the revealed secret does not hide a forgery") {
    const Published published{hash_of(secret), hash_of(text())};
    Roll forged = rolled(3);
    Blame expected{"changed 3", "seal 0"};
    SECTION("A die") {
        forged.draws[0].result = forged.draws[0].result % 20 + 1;
    }
    SECTION("A total") {
        ++forged.totals[0];
    }
    SECTION("A formula") {
        forged.formula = "2d20 + dex + 1";
    }
    SECTION("A failure") {
        forged.totals.clear();
    }
    SECTION("A phrase") {
        lines[0] = line_of(Phrase{1, "Ann", "hawk"}, secret);
        expected = {"changed 1", "changed 2", "changed 3", "changed 4", "changed 5", "seal 0"};
    }
    SECTION("A player, which only the seal gives away") {
        forged.player = "Bo";
        expected = {"seal 0"};
    }
    SECTION("An earlier end, likewise") {
        lines.pop_back();
        lines.back() = line_of(End{2, 4, std::string{secret}}, secret);
        expected = {"seal 0"};
    }
    roll_line(3) = line_of(forged, secret);
    CHECK(blame(published) == expected);
}

TEST_CASE_METHOD(Logged, "A roll on notes is checked draw by draw") {
    Roll roll = rolled(2);
    roll.formula = "[[Loot^gems]]";
    roll_line(2) = line_of(roll, secret);
    CHECK(blame() == Blame{"changed 2"});

    roll.notes = true;
    roll_line(2) = line_of(roll, secret);
    CHECK(blame().empty());
    CHECK(check(text())->on_notes == std::vector<std::int64_t>{2});

    roll.draws[1].result = roll.draws[1].result % 20 + 1;
    roll_line(2) = line_of(roll, secret);
    CHECK(blame() == Blame{"changed 2"});
}

TEST_CASE_METHOD(Logged, "What is not a log is refused, and absurd lines do no harm") {
    for (const char* other : {"", "hello", "diecast verified game 2\n", "diecast verified game 1\nhash 12"})
        CHECK_FALSE(check(other));
    CHECK(blame({.hash = hash_of("other")}) == Blame{"hash 0"});

    replace(roll_line(1), "[[20,", "[[0,");
    roll_line(2) = "roll {\"draws\":" + std::string(100'000, '[') + std::string(100'000, ']') + "}";
    lines.back() = line_of(End{2, std::int64_t{1} << 62U, std::string{secret}}, secret);
    CHECK(blame() == Blame{"unreadable 0", "unreadable 0", "left_out 1", "left_out 6"});
}

TEST_CASE_METHOD(Logged, "A host cannot void a roll by making up a limit") {
    Roll voided = rolled(3);
    voided.limit = 1;
    voided.draws.resize(1);
    voided.totals.clear();
    roll_line(3) = line_of(voided, secret);
    CHECK(blame() == Blame{"changed 3"});
}

TEST_CASE_METHOD(Logged, "A roll of a later edition is left to a later version") {
    Roll later = rolled(3);
    later.edition = dice::current_edition + 1;
    roll_line(3) = line_of(later, secret);
    CHECK_THAT(check(text()).error().message, ContainsSubstring("Line 7") && ContainsSubstring("newer"));
}

TEST_CASE("A log spells out a game's roll once, and checks it and its follow-ups by that") {
    // The house rule has a built-in roll's name, and the checker is given no pack.
    const auto house = std::make_shared<const dice::Pack>(*dice::pack_from_json(
        R"({"rolls": [{"name": "pbta", "total": "a + 100 * push", "dice": [{"name": "a", "roll": "3d20"}],
            "actions": [{"name": "push", "reroll": "a"}]}]})"));
    const dice::Formula formula = *dice::parse("pbta()", {.packs = {house}});
    const dice::Amendment push = dice::FollowUp{"push"};
    const dice::Recipe recipe{dice::saved(formula)};
    Logged log;
    LoggedPacks packs;
    dice::Outcome last;
    for (std::size_t number = 1; number <= 5; ++number) {
        Roll roll = number < 5 ? record_of(formula) : record_of(push, 4, 0);
        roll.number = static_cast<std::int64_t>(number);
        const Derived derived =
            derive(log.key, roll.number, number < 5 ? rolling(formula) : amending(last, recipe, push));
        last = derived.outcomes->front();
        roll.draws = derived.draws;
        roll.totals = derived.totals();
        packs.shorten(roll);
        log.roll_line(number) = line_of(roll, secret);
        packs.note(std::get<Roll>(*record_in(log.roll_line(number))));
    }
    CHECK(last.total > 100);
    CHECK_THAT(log.roll_line(4), ContainsSubstring(R"("pack_of":1)") && !ContainsSubstring("3d20"));
    CHECK(log.blame().empty());

    Logged forged = log;
    Roll third = std::get<Roll>(*record_in(forged.roll_line(3)));
    ++third.totals.front();
    forged.roll_line(3) = line_of(third, secret);
    CHECK(forged.blame() == Blame{"changed 3"});
    log.lines.erase(log.lines.begin() + 2);
    CHECK(log.blame() == Blame{"left_out 1"});
}
