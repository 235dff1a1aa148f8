#include "ui/state/recall.hpp"

#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast;
using namespace diecast::ui;
using dice::Rules;

TEST_CASE("Up and Down walk through a rule set's formulas, and back to what was being typed") {
    const testing::TemporaryFolder data;
    store::Store store{data.path()};
    for (const char* formula : {"d4", "d6", "d8", "d6", " "})
        Recall{store}.note(formula, Rules::standard);
    Recall recall{store};
    recall.note("1d20v15", Rules::fortuna);

    CHECK(recall.earlier("2d", Rules::standard) == "d6");
    CHECK(recall.earlier("d6", Rules::standard) == "d8");
    CHECK(recall.earlier("d8", Rules::standard) == "d4");
    CHECK(recall.earlier("d4", Rules::standard) == "d4");
    CHECK(recall.later("d4", Rules::standard) == "d8");
    CHECK(recall.later("d8", Rules::standard) == "d6");
    CHECK(recall.later("d6", Rules::standard) == "2d");
    CHECK(recall.later("2d", Rules::standard) == "2d");

    CHECK(recall.earlier("d6", Rules::standard) == "d8");
    CHECK(recall.earlier("d8", Rules::fortuna) == "1d20v15");
    CHECK(recall.earlier("d8", Rules::roller) == "d8");
}

TEST_CASE("Only the latest formulas are recalled") {
    const testing::TemporaryFolder data;
    store::Store store{data.path()};
    Recall recall{store};
    for (std::size_t i = 0; i <= Recall::most_formulas; ++i)
        recall.note(std::to_string(i), Rules::standard);
    std::string text;
    for (std::size_t i = 0; i <= Recall::most_formulas; ++i)
        text = recall.earlier(text, Rules::standard);
    CHECK(text == "1");
}
