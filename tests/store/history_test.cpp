#include "store/history_export.hpp"
#include "store/statistics.hpp"

#include "compat/catch.hpp"
#include "support/record_roll.hpp"
#include "support/rolled.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;
using namespace diecast::store;
using namespace diecast::testing;

namespace {

struct Recorded {
    TemporaryFolder folder;
    Store store{folder.path()};

    std::int64_t record(std::string_view formula, std::vector<std::int64_t> faces,
                        const RollInfo& info = {}) {
        return record_roll(store, rolled(formula, std::move(faces)), info).id;
    }
    std::string exported(HistoryFormat format, const Selection& selection = {}) {
        std::string text;
        export_history(store, selection, format, [&](std::string_view piece) {
            text += piece;
            return true;
        });
        return text;
    }
    /// A digit for each face of the first kind of die.
    std::string counts(const Selection& selection = {}) {
        std::string digits;
        const std::vector<Tally> all = tallies(store, selection);
        for (const FaceCount& face : all.at(0).faces)
            digits += std::to_string(face.count);
        return digits;
    }
};

} // namespace

TEST_CASE_METHOD(Recorded, "Statistics count every fair die, but none that is staged, masked or in the air") {
    record("3d4kh1", {1, 1, 4});
    record("d4", {2}, {.staged = true});
    record("d4", {3}, {.game = 2});
    const std::int64_t secret = record("2d4", {2, 2}, {.visibility = Visibility::secret});
    const std::int64_t flying = record("d4", {4});
    CHECK(counts() == "2212");
    CHECK(counts({.game = 2}) == "0010");
    CHECK(counts({.before = flying}) == "2211");
    CHECK(counts({.masked = true}) == "2012");
    reveal_roll(store, secret);
    reveal_roll(store, secret);
    CHECK(counts({.masked = true}) == "2212");
    CHECK(counts() == "2212");
}

TEST_CASE_METHOD(Recorded, "Statistics mask a withheld roll as they do a secret one") {
    record("d4", {1});
    const std::int64_t withheld = record("2d4", {3, 3}, {.visibility = Visibility::withheld});
    CHECK(counts() == "1020");
    CHECK(counts({.masked = true}) == "1000");
    reveal_roll(store, withheld);
    CHECK(counts({.masked = true}) == "1020");
}

TEST_CASE_METHOD(Recorded, "What is expected of a die follows from its sides") {
    record("d[1,1,1,5] + d66% + dF + d1000", {5, 3, 6, -1, 7});
    const std::vector<Tally> all = tallies(store);
    REQUIRE(all.size() == 3);
    CHECK(all[0].name() == "Fate");
    CHECK(all[0].mean() == -1);
    CHECK(all[1].faces.size() == 36);
    CHECK(all[2].faces.at(0).chance == 0.75);
    CHECK(all[2].fair_mean() == 2);
}

TEST_CASE_METHOD(Recorded, "A search ignores case and spaces, and cannot find a masked result") {
    record("1d20 + 57", {20}, {.player = "Ёж", .visibility = Visibility::secret});
    for (int i = 0; i < 1100; ++i)
        record_roll(store, {.formula = "d6"}, {});
    const auto found = [&](const char* words, bool masked = false) {
        return history(store, {.search = words, .masked = masked}).size();
    };
    CHECK(found("D20+57 ёЖ") == 1);
    CHECK(found("d6") == 100);
    CHECK(found("%") == 0);
    CHECK(found("77 critical") == 1);
    CHECK(found("secret", true) == 1);
    CHECK(found("77", true) + found("critical", true) + found("57", true) + found("ёж", true) == 0);
}

TEST_CASE_METHOD(Recorded, "A warning stays with its roll in every export") {
    const std::int64_t id = record_roll(store, {.formula = "d6", .warnings = {"It stopped"}}, {}).id;
    CHECK(outcome_of(store, id)->warnings == std::vector<std::string>{"It stopped"});
    const auto format =
        GENERATE(HistoryFormat::csv, HistoryFormat::json, HistoryFormat::markdown, HistoryFormat::lines);
    CHECK_THAT(exported(format), ContainsSubstring("It stopped"));
}

TEST_CASE_METHOD(Recorded, "A spreadsheet runs no cell, and a negative total stays a number") {
    const std::string player = GENERATE("=1+1", "+a", "-a", "@a", " =a", "\t=a", "＝a");
    record("-2d6kh1", {3, 2}, {.player = player + ",\"", .staged = true});
    const std::string csv = exported(HistoryFormat::csv);
    CHECK_THAT(csv, ContainsSubstring(",\"Game 1\",\"'"));
    CHECK_THAT(csv, ContainsSubstring(R"(,""","'-2d6kh1",standard,-3,-3,"2d6kh1: 3 (2))"));
    CHECK(csv.ends_with(",false,false,true,false,,0,0,\r\n"));
}

TEST_CASE_METHOD(Recorded, "Every export marks a staged roll, hides a masked one, and steers no terminal") {
    record("d6", {1}, {.player = "<b>|*x*\x1b[2J\u009b\n\xff", .staged = true});
    record("d1000", {777}, {.player = "Pip", .visibility = Visibility::secret});
    const auto format =
        GENERATE(HistoryFormat::csv, HistoryFormat::json, HistoryFormat::markdown, HistoryFormat::lines);
    const std::string text = exported(format, {.masked = true});
    CHECK_THAT(text, ContainsSubstring("staged") && ContainsSubstring("Secret roll") &&
                         !ContainsSubstring("777") && !ContainsSubstring("d1000") &&
                         !ContainsSubstring("Pip"));
    CHECK_THAT(text,
               !ContainsSubstring("\x1b") && !ContainsSubstring("\u009b") && !ContainsSubstring("\xff"));
    CHECK_THAT(exported(format), ContainsSubstring("777"));
    if (format == HistoryFormat::markdown)
        CHECK_THAT(text, ContainsSubstring(R"(| \<b>\|\*x\* \[2J)"));
}

TEST_CASE_METHOD(Recorded, "A verdict is listed, found and exported, unless its roll is masked") {
    record("coc(60)", {20, 4});
    record("coc(70)", {20, 5}, {.visibility = Visibility::secret});
    record("d6 # verdict", {3});
    const std::vector<Entry> all = history(store);
    CHECK_FALSE(all.at(0).verdict);
    CHECK(all.at(2).verdict == dice::Verdict{"hard", "Hard success", dice::Tone::success});
    CHECK(history(store, {.search = "hard success"}).size() == 2);
    CHECK(history(store, {.search = "hard success", .masked = true}).size() == 1);
    CHECK_FALSE(history(store, {.masked = true}).at(1).verdict);
    CHECK_THAT(exported(HistoryFormat::csv), ContainsSubstring(R"(,24,"24: Hard success",)"));
    CHECK_THAT(exported(HistoryFormat::markdown), ContainsSubstring("| 24: Hard success |"));
}

TEST_CASE("Each face is exported as one word") {
    CHECK_THAT(each_die(rolled("2d{plot}", {1, 3})), ContainsSubstring(": Complication_+2 blank"));
    CHECK_THAT(each_die(rolled("1g", {7})), ContainsSubstring(": success+advantage"));
}
