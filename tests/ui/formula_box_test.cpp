#include "ui/state/formula_box.hpp"

#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;
using namespace diecast::ui;
using dice::Rules;
using Press = FormulaBox::Press;

TEST_CASE("A formula that a die's button does away with can be recalled") {
    const auto [rules, quick, text, die, press, after] =
        GENERATE(Catch::Generators::table<Rules, bool, std::string, std::string, Press, std::string>({
            {Rules::standard, false, "1d20 + 5", "g", Press::plain, "1g"},
            {Rules::standard, true, "4d6dl1 # stats", "d8", Press::plain, "1d8"},
            {Rules::fortuna, false, "3d20+5", "d6", Press::plain, "1d6+5"},
            {Rules::fortuna, false, "1d20+5v15", "d20", Press::fewer, ""},
        }));
    const testing::TemporaryFolder data;
    State state{{.data_folder = data.path(), .reduced_motion = true}, {}};
    FormulaBox box{state};
    state.preferences.quick_roll = quick;
    state.set_formula(text, rules);
    box.press_die(die, press);
    CHECK(state.preferences.formula == after);
    box.recall_earlier();
    CHECK(state.preferences.formula == text);
}

TEST_CASE("A rule set chosen on the command line has its own text, unless a formula comes with it") {
    const testing::TemporaryFolder data;
    {
        State state{{.data_folder = data.path(), .formula = "2d20+5v15", .rules = Rules::fortuna}, {}};
        FormulaBox box{state};
        box.choose_rules(Rules::standard);
        state.set_formula("3d6", Rules::standard);
        state.advance(0, {});
    }
    const std::string given = GENERATE("", "3d6");
    State state{
        {.data_folder = data.path(), .formula = given, .rules = Rules::fortuna, .reduced_motion = true}, {}};
    FormulaBox box{state};
    state.advance(0, {});
    if (!given.empty())
        state.roll();
    box.finish_starting();
    CHECK(state.preferences.formula == (given.empty() ? "2d20+5v15" : given));
}
