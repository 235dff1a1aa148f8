#include "characters/files/dnd_bytes.hpp"
#include "cli/program.hpp"
#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

#include <nlohmann/json.hpp>

#include <list>

using namespace diecast::cli;
using namespace diecast::testing;
using nlohmann::json;

namespace {

struct Characters {
    TemporaryFolder folder;

    Run diecast(const std::string& arguments) const {
        return run_program(arguments + " 2>&1", {"DIECAST_HOME=home"}, {.folder = folder.path()});
    }
    Run run(const std::string& arguments) const { return diecast("character " + arguments); }
    json shown(const std::string& file) const { return json::parse(run("show --json " + file).output); }
    void check_refused(const std::string& arguments, const std::string& reason) const {
        const Run refused = run(arguments);
        CAPTURE(arguments, refused.output);
        CHECK(refused.status == 2);
        CHECK(refused.output.find(reason) != std::string::npos);
    }
};

} // namespace

TEST_CASE_METHOD(Characters, "character new prints or saves what a seed and the options give") {
    const std::string wishes = "new --seed 4 --class Magic-User --race half-elf --int 17 --name Ann --json";
    const json made = json::parse(run(wishes).output);
    CHECK(made.at("race") == "Half-elf");
    CHECK(made.at("abilities").at("int") == 17);
    CHECK(made.at("classes").at(0).at("name") == "Magic-user");
    for (const std::string file : {"a.character", "a.json"}) {
        CHECK(run(std::string{wishes}.append(" --out ").append(file)).status == 0);
        CHECK(shown(file) == made);
    }
    CHECK(json::parse(read_file(folder / "a.json")) == made);
    CHECK(run("show a.character").output.starts_with("Ann: Half-elf, Magic-user 1\n"));
    CHECK(std::ranges::count(run("new --times 5 --json").output, '\n') == 5);

    check_refused("new --out a.character", "there already");
    CHECK(shown("a.character") == made);
    CHECK(run("new --out a.character --replace").status == 0);
    CHECK(shown("a.character") != made);
    check_refused("new --class paladin --race dwarf", "a dwarf be a paladin");
    check_refused("new --class bard", "Choose from fighter, ranger");
    check_refused("new --times 2 --out b", "one character");
    CHECK(run("new --out nowhere/b").status == 1);
    CHECK(!std::filesystem::exists(folder / "home"));
}

TEST_CASE_METHOD(Characters, "character xp and level change the file") {
    REQUIRE(run("new --class fighter --str 16 --dex 12 --out a").status == 0);
    CHECK(run("xp a 750").status == 0);
    CHECK(shown("a").at("classes").at(0).at("xp") == 825);
    CHECK(run("level a thief 4").output.starts_with("Added the class Thief.\n"));
    CHECK(run("xp a 2401").status == 0);
    CHECK(run("xp a 5 --class thief").status == 0);
    const json classes = shown("a").at("classes");
    CHECK(classes.at(0).at("xp") == 825 + 1320);
    CHECK(classes.at(0).at("level") == 2);
    CHECK(classes.at(1).at("xp") == 1201 + 5);

    const std::string before = read_file(folder / "a");
    check_refused("level a ranger 2", "It has Fighter, Thief.");
    check_refused("level a fighter 0", "from 1 to");
    check_refused("xp a lots", "whole number");
    CHECK(run("level a fighter 9 --out b").status == 0);
    CHECK(shown("b").at("classes").at(0).at("level") == 9);
    CHECK(read_file(folder / "a") == before);
}

TEST_CASE_METHOD(Characters, "DnDFile's file is shown safely, and never overwritten unasked") {
    const std::string bytes = dnd_with_classes(1, 1, "A\x1B[2J").class_start("Fighter", "Knight").bytes;
    write_file(folder / "old.dnd", bytes);
    CHECK(run("show old.dnd").output.starts_with("A [2J: Human, Knight 3\n"));
    CHECK(run("show old.dnd --json").output.find('\x1B') == std::string::npos);
    check_refused("xp old.dnd 5", "--out");
    check_refused("level old.dnd knight 5 --out old.dnd", "--replace");
    check_refused("print old.dnd --pdf old.dnd", "--replace");
    CHECK(run("level old.dnd knight 5 --out new").status == 0);
    CHECK(read_file(folder / "old.dnd") == bytes);
    write_file(folder / "cut.dnd", bytes.substr(0, 50));
    check_refused("show cut.dnd", "Cannot open 'cut.dnd': it is cut off before its end.");
}

TEST_CASE_METHOD(Characters, "character print writes a PDF") {
    REQUIRE(run("new --out a").status == 0);
    CHECK(run("print a --pdf a.pdf").status == 0);
    CHECK(run("print a --pdf a.pdf --paper A4 --margin 10mm").status == 0);
    CHECK(read_file(folder / "a.pdf").starts_with("%PDF-"));
    check_refused("print a", "--pdf");
    check_refused("print a --pdf b.pdf --paper papyrus", "papyrus");
}

TEST_CASE_METHOD(Characters, "The data folder's rules apply, and their problems are warnings") {
    write_file(folder / "mine/rules/names.male.dat", "Zed\nA\tB\n");
    const Run made = run("new --gender male --data-dir mine");
    CHECK(made.status == 0);
    CHECK(made.output.starts_with("warning: names.male.dat, line 2: "));
    CHECK(made.output.find("\nZed: ") != std::string::npos);
}

TEST_CASE_METHOD(Characters, "--character gives a formula its names") {
    REQUIRE(run("new --dex 17 --out a").status == 0);
    CHECK(diecast("roll 1d6 + dex --faces 2 --brief --character a").output == "19\n");
    CHECK(diecast("throw 1d6 + dex --faces 2 --brief --character a --set dex=1").output == "3\n");
    CHECK(json::parse(diecast("odds 1d6 + dex --json --character a").output).at("min") == 18);
    CHECK(diecast("roll 1d6 --character missing").status == 2);
}

TEST_CASE_METHOD(Characters, "--character takes its numbers from the data folder's rules") {
    REQUIRE(run("new --class fighter --race human --str 17 --out a").status == 0);
    CHECK(diecast("roll str_damage --brief --character a").output == "1\n");
    write_file(folder / "mine/rules/ability_str.tsv",
               "score_min,score_max,to_hit,damage,weight_gp,doors_chance,doors_die,locked_doors_chance,"
               "locked_doors_die,bend_bars_pct\n17,17,1,7,500,3,6,0,6,13\n");
    CHECK(diecast("roll str_damage --brief --character a --data-dir mine").output == "7\n");
    std::filesystem::rename(folder / "mine", folder / "home");
    CHECK(diecast("roll str_damage --brief --character a").output == "7\n");
}

TEST_CASE_METHOD(Characters,
                 "ten rewards at once all count, and a file keeps its links and its byte order mark") {
    REQUIRE(run("new --seed 4 --class fighter --race human --str 12 --out a.json").status == 0);
    write_file(folder / "a.json", "\xEF\xBB\xBF" + read_file(folder / "a.json"));
    const bool linked = GENERATE(false, true);
    if (linked)
        std::filesystem::create_hard_link(folder / "a.json", folder / "b.json");
    std::list<Process> rewards;
    for (int i = 0; i < 10; ++i)
        rewards.emplace_back(Words{DIECAST_PROGRAM, "character", "xp", "a.json", "100"},
                             Words{"DIECAST_HOME=home"}, Start{.folder = folder.path()});
    for (Process& reward : rewards)
        CHECK(reward.finish() == 0);
    CHECK(diecast("roll xp --character " + std::string{linked ? "b.json" : "a.json"})
              .output.ends_with("1000\n"));
    CHECK(read_file(folder / "a.json").starts_with("\xEF\xBB\xBF{"));
}
