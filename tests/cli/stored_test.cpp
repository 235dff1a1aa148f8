#include "cli/program.hpp"
#include "store/games.hpp"
#include "store/history.hpp"

#include "compat/catch.hpp"
#include "support/record_roll.hpp"
#include "support/rolled.hpp"
#include "support/temporary_folder.hpp"

#include <nlohmann/json.hpp>

using namespace diecast;
using namespace diecast::cli;
using namespace diecast::testing;

namespace {

struct Data {
    TemporaryFolder folder;

    Run run(const std::string& arguments) const {
        return run_program("--data-dir '" + folder.path().string() + "' " + arguments + " 2>&1");
    }
    nlohmann::json json(const std::string& arguments) const {
        return nlohmann::json::parse(run(arguments + " --json").output);
    }
};

} // namespace

TEST_CASE_METHOD(Data, "diecast history gives each roll's object, with who and when") {
    CHECK(json("history").empty());
    CHECK(std::filesystem::is_empty(folder.path()));
    {
        store::Store store{folder.path()};
        record_roll(store, rolled("2d20kh1 + 5", {17, 9}),
                    {.time = 86'400'123, .player = "A\"\x1b[2J", .staged = true});
        set_current_game(store, add_game(store, 0));
        record_roll(store, rolled("d6", {4}), {.game = 2});
    }
    nlohmann::json roll = json("history").at(1);
    CHECK(roll["time"] == "1970-01-02T00:00:00.123Z");
    CHECK(roll["player"] == "A\"\x1b[2J");
    CHECK(roll["staged"] == true);
    for (const char* added : {"id", "time", "game", "game_name", "player", "secret", "revealed", "staged",
                              "withheld", "label", "number"})
        roll.erase(added);
    CHECK(roll == json("roll 2d20kh1 + 5 --faces=17,9"));
    CHECK_THAT(run("history").output, ContainsSubstring("-> 22  (staged)") && !ContainsSubstring("\x1b"));

    for (const std::string option :
         {"--limit 1", "--game current", "--game 2", "--game 'game 2'", "--search D6"})
        CHECK(json("history " + option) == nlohmann::json::array({json("history").at(0)}));
    CHECK(run_program("history --csv --data-dir " + folder.path().string()).output ==
          run("history --csv").output);
    for (const std::string option : {"--limit -1", "--limit x", "--game 3", "--csv --json", "extra"})
        CHECK(run("history " + option).status == 2);
}

TEST_CASE_METHOD(Data, "diecast presets adds, lists and removes") {
    CHECK(run("presets add Bane -1d4 + dex --group Spells --key ctrl-1 --rules d20").status == 0);
    CHECK(json("presets") == R"([{"name": "Bane", "formula": "-1d4 + dex", "rules": "d20", "group": "Spells",
                                  "key": "Ctrl+1"}])"_json);
    CHECK(run("presets add Bane d6").status == 0);
    for (const std::string refused :
         {"add Bane d8", "add Axe 2d6 +", "add Axe", "add '' d6", "add Axe d6 --key a", "remove Axe",
          "remove Bane", "import /no/such/file", "frobnicate"})
        CHECK(run("presets " + refused).status == 2);
    CHECK(run("presets add bane d8 --replace").status == 0);
    CHECK(run("presets remove BANE --group spells").status == 0);
    CHECK(run("presets list").output == "bane: d8\n");
}

TEST_CASE_METHOD(Data, "diecast presets imports what is sound, once, and exports it") {
    const std::string file = (folder / "in.txt").string();
    write_file(file, "Axe: d12\nOops\n[Spells]\nFire: 8d6\n");
    for (const char* summary : {"Added 2 presets.", "2 were there already"}) {
        const Run import = run("presets import " + file);
        CHECK(import.status == 2);
        CHECK_THAT(import.output, ContainsSubstring(summary) && ContainsSubstring("Line 2"));
    }
    const std::string copy = (folder / GENERATE("out.json", "out.txt")).string();
    CHECK(run("presets export " + copy).status == 0);
    CHECK(read_file(copy).starts_with('{') == copy.ends_with("json"));
    const Data elsewhere;
    CHECK(elsewhere.run("presets import " + copy).status == 0);
    CHECK(elsewhere.json("presets") == json("presets"));
    CHECK(run("presets export /no/such/folder/out.txt").status == 1);
}

TEST_CASE_METHOD(Data, "Commands that read fail on a damaged database, and leave it as it is") {
    write_file(folder / "diecast.db", std::string(2000, 'x'));
    const Run reading = run(GENERATE("history --json", "presets", "presets export"));
    CHECK(reading.status == 1);
    CHECK(reading.output.starts_with("error: Cannot read"));
    CHECK(read_file(folder / "diecast.db") == std::string(2000, 'x'));
    CHECK_FALSE(std::filesystem::exists(folder / "damaged-1.db"));
}

TEST_CASE_METHOD(Data, "A dash imports presets from standard input") {
    const auto imported = [&](const std::string& input) {
        return run_program("--data-dir '" + folder.path().string() + "' presets import - 2>&1", {},
                           {.input = input});
    };
    CHECK_THAT(imported("B:d6\n\351:d4").output, ContainsSubstring("input: line 2 is not UTF-8"));
    CHECK(imported("\357\273\277A:d8").status == 0);
    CHECK(json("presets list").at(0)["formula"] == "d8");
    const cli::Run large = imported(std::string((16U << 20U) + 1, '\n'));
    CHECK(large.status == 2);
    CHECK_THAT(large.output, ContainsSubstring("standard input: it is larger than 16 MiB"));
}
