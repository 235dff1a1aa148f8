#include "compat/catch.hpp"
#include "program.hpp"

using diecast::cli::run_program;

namespace {

std::string printed(const std::string& arguments) {
    const auto run = run_program("roll " + arguments);
    CHECK(run.status == 0);
    return run.output;
}

std::string complaints(const std::string& arguments) {
    return run_program("roll " + arguments).errors;
}

} // namespace

TEST_CASE("roll prints the working, the total or JSON") {
    CHECK(printed("2d20kh1 + 5 --faces=17,9") == "2d20kh1 + 5 -> [17] + 5 -> 22\n");
    CHECK(printed("'2#1d6' --times 2 --brief --faces 1,2,3,4") == "1\n2\n3\n4\n");
    CHECK_THAT(printed("--json d20 --faces=20"), ContainsSubstring(R"("total":20,)"));
    CHECK(printed("--set Dex=+3 --set ÜBER=0.5 dex+über --brief") == "3.5\n");
    CHECK(printed("d20 --seed 0 --times 4 --brief") == "14\n12\n18\n4\n");
}

TEST_CASE("The JSON of pasted text has its own rules, its label and its secrecy") {
    CHECK_THAT(printed("--json '/gmroll 1d20+5 Spot the ogre' --rules roll20"),
               ContainsSubstring(R"(,"label":"Spot the ogre","secret":true})"
                                 "\n"));
    CHECK_THAT(printed("--json '[[/r 2d6x]]{Bite}'"), ContainsSubstring(R"("rules":"foundry")"));
}

TEST_CASE("A formula may look like an option") {
    for (const std::string formula : {"-1d6+10", "-- -1d6+10", "-d6 + 10", "10 - 1d6", "10 -1d6",
                                      "'{-1d6, 10}'", "--rules roll20 '[[10-1d6]]'", "-- --10-d6"})
        CHECK(printed("--brief --faces=4 " + formula) == "6\n");
    CHECK(printed("2dF --faces -1,-1 --brief") == "-2\n");
    CHECK(printed("--rules roller --faces=7 --brief -- ''") == "7\n");
}

TEST_CASE("Refused input exits with 2, gives a reason and prints no roll") {
    for (const std::string arguments :
         {"", "1/0", "1d20 5", "d6 --faces=7", "d6 --faces=1,2", "2d6 --faces=1", "d6 --faces=1,",
          "d6 --times 0", "d6 --times 2 --faces=1", "d6 --seed -1", "d6 --rules chess", "d6 --set dex",
          "d6 --set dex=nan", "d6 --loud", "d6 --json --brief"}) {
        INFO(arguments);
        const auto run = run_program("roll " + arguments);
        CHECK(run.status == 2);
        CHECK(run.output.empty());
        CHECK(complaints(arguments).starts_with("error: "));
    }
}

TEST_CASE("A caret stands under the mistake, and a warning is given once") {
    CHECK(complaints("'1d8 − 2 55'").ends_with("\n  1d8 − 2 55\n          ^~\n"));
    CHECK(complaints("'(3d6>7)' --times 3") == "warning: '3d6>7' counts dice, and no face can pass.\n");
}

TEST_CASE("The limit on dice covers all of a formula's repeats") {
    CHECK(printed("'2#25000d1!' --brief") == "50000\n50000\n");
    CHECK_THAT(complaints("'2#25001d1!'"), ContainsSubstring("too many dice"));
}

TEST_CASE("A failed write exits with 1") {
    CHECK(run_program("roll d6", {}, {.output = diecast::testing::Output::refused}).status == 1);
    CHECK(run_program("roll d6 --times 999999999999", {}, {.output = diecast::testing::Output::refused})
              .status == 1);
}

TEST_CASE("Every command takes --data-dir, but only the help of one that uses it lists it") {
    CHECK(printed("d1 --brief --data-dir nowhere") == "1\n");
    CHECK_THAT(printed("--help"), ContainsSubstring("--data-dir"));
    CHECK(complaints("d6 --data-dir").starts_with("error: --data-dir"));
    const auto unused = run_program("verify --data-dir nowhere --help");
    CHECK(unused.status == 0);
    CHECK_THAT(unused.output, !ContainsSubstring("--data-dir"));
}

TEST_CASE("The version is printed") {
    CHECK(run_program("--version").output.starts_with("diecast 0."));
}

TEST_CASE("The word help asks for help, and a mistyped subcommand or a bare file name gets advice") {
    CHECK(run_program("help").output == run_program("--help").output);
    CHECK(run_program("help presets add").output == run_program("presets add --help").output);
    CHECK(run_program("help roll").status == 0);
    const auto advice = [](const std::string& words) {
        return run_program("--data-dir nowhere " + words + " 2>&1").output;
    };
    CHECK(advice("rol 1d6").ends_with("\nFor the subcommands, run diecast --help.\n"));
    CHECK(advice("'" DIECAST_DOCS "/notation.md'").ends_with("put --file before its name.\n"));
    CHECK(advice("1d20 5").ends_with("^\n"));
}
