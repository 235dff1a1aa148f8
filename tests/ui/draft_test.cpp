#include "ui/state/draft.hpp"

#include "compat/catch.hpp"

using namespace diecast;
using dice::Rules;
using ui::Draft;

TEST_CASE("No beginning of a good formula is called a mistake") {
    const std::string formula = GENERATE(as<std::string>{}, "2d20kh1 + 5", "(1d8 + 2) * 2", "4d6dl1 - d%");
    Draft draft;
    for (std::size_t length = 0; length <= formula.size(); ++length) {
        CAPTURE(formula.substr(0, length));
        draft.read(formula.substr(0, length), Rules::standard, 0);
        CHECK_FALSE(draft.mistake(100));
    }
    CHECK(draft.parsed());
}

TEST_CASE("A mistake in the middle is shown when typing pauses") {
    Draft draft;
    draft.read("2d6 ) + 1", Rules::standard, 10);
    CHECK_FALSE(draft.mistake(10.1));
    REQUIRE(draft.mistake(*draft.mistake_due()));
    CHECK(draft.mistake(20)->place->begin == 4);
}

TEST_CASE("A refusal is shown at once, until the text changes") {
    Draft draft;
    draft.read("1/0", Rules::standard, 0);
    draft.judge(Error{"Division by zero."});
    CHECK_FALSE(draft.read("1/0", Rules::standard, 0));
    CHECK(draft.mistake(0));
    CHECK(draft.read("1/02", Rules::standard, 0));
    CHECK_FALSE(draft.mistake(0));
}
