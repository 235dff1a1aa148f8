// The notation's cases, which are data: see tests/cases/README.md.
#include "compat/catch.hpp"
#include "dice/tree/same_tree.hpp"
#include "diecast/dice/json.hpp"
#include "diecast/dice/pack.hpp"
#include "diecast/dice/picks.hpp"
#include "diecast/dice/roll.hpp"
#include "support/temporary_folder.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <map>
#include <regex>

using namespace diecast;
using namespace diecast::dice;
using Json = nlohmann::json;

namespace {

std::vector<std::string> lines_of(const std::string& path) {
    std::ifstream file{DIECAST_SOURCE_DIR "/" + path};
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);)
        lines.push_back(line);
    REQUIRE(!lines.empty());
    return lines;
}

std::optional<double> some_names(std::string_view name) {
    const std::map<std::string_view, double> values{{"dex", 3}, {"str", 2}, {"dc", 15}, {"d12", 7}};
    return values.contains(name) ? std::optional{values.at(name)} : std::nullopt;
}

void check_holds(const Json& got, const Json& wanted) {
    if (wanted.is_object()) {
        for (const auto& item : wanted.items())
            check_holds(got.value(item.key(), Json{}), item.value());
    } else if (wanted.is_array()) {
        REQUIRE(got.size() == wanted.size());
        for (std::size_t i = 0; i < wanted.size(); ++i)
            check_holds(got[i], wanted[i]);
    } else {
        CHECK(got.dump() == wanted.dump());
    }
}

Result<Outcome> roll_case(const Formula& formula, const Json& test) {
    if (test.contains("seed")) {
        auto random = Random::from_seed(test["seed"].get<std::uint64_t>());
        return roll(formula, random);
    }
    FixedFaces faces{test.value("faces", std::vector<std::int64_t>{})};
    auto outcome = roll(formula, faces);
    CHECK((!outcome || faces.finish()));
    return outcome;
}

void check_case(const Json& test, const Names& names, std::vector<std::shared_ptr<const Pack>> packs = {}) {
    Context context{
        .rules = *rules_named(test.value("rules", "standard")), .names = names, .packs = std::move(packs)};
    const auto formula = parse(test["formula"].get<std::string>(), context);
    const auto outcome = formula ? roll_case(*formula, test) : formula.error();
    const std::string error = outcome ? "" : outcome.error().message;
    INFO(error);
    CHECK(error.empty() != test.value("refused", false));
    if (!outcome) {
        CHECK_THAT(error,
                   ContainsSubstring(test.value("because", "")) && !ContainsSubstring("Too few faces"));
        return;
    }
    constexpr std::size_t many_dice = 1000;
    Outcome shown = *outcome;
    std::erase_if(shown.groups, [](const Group& group) { return group.dice.size() > many_dice; });
    check_holds(Json::parse(to_json(shown)), test.value("expect", Json::object()));
    const std::string warnings = Json(outcome->warnings).dump();
    CHECK_THAT(warnings, ContainsSubstring(test.value("warning", "[]")));
    if (test.contains("reading"))
        CHECK(formula->reading() == test["reading"].get<std::string>());
    CHECK(formula->label() == test.value("label", formula->label()));
    CHECK(formula->secret() == test.value("secret", formula->secret()));
    context.rules = formula->rules();
    const auto again = parse(formula->printed(), context);
    CHECK((again && same_tree(formula->tree(), again->tree())));
}

} // namespace

TEST_CASE("Every case gives its result or its refusal") {
    for (const std::string file : {"rolls", "pasted/checks", "pasted/rolls"}) {
        for (const std::string& line : lines_of("tests/cases/" + file + ".jsonl")) {
            INFO(line);
            check_case(Json::parse(line), {});
        }
    }
    for (const std::string file : {"notation", "pasted/chat", "games", "calls"}) {
        for (const std::string& line : lines_of("tests/cases/" + file + ".jsonl")) {
            INFO(line);
            check_case(Json::parse(line), some_names);
        }
    }
}

TEST_CASE("Every case with a pack gives its result or its refusal") {
    const auto pack = std::make_shared<const Pack>(
        *pack_from_json(testing::read_file(DIECAST_SOURCE_DIR "/tests/cases/pack.json")));
    for (const std::string& line : lines_of("tests/cases/packs.jsonl")) {
        INFO(line);
        check_case(Json::parse(line), {}, {pack});
    }
}

TEST_CASE("Every example in the manual rolls under the rules of its section") {
    Rules rules = Rules::standard;
    bool refused = false;
    int examples = 0;
    auto random = Random::from_seed(1);
    for (const std::string& line : lines_of("docs/notation.md")) {
        if (line.starts_with("## ")) {
            const std::string heading = line.substr(3);
            rules = rules_named(heading.substr(heading.rfind(' ') + 1)).value_or(Rules::standard);
            refused = heading == "What is refused";
        }
        if (!line.starts_with("| `"))
            continue;
        INFO(line);
        const std::string example =
            std::regex_replace(line.substr(3, line.find('`', 3) - 3), std::regex{R"(\\\|)"}, "|");
        const auto formula = parse(example, {rules, some_names, any_notes()});
        CHECK((formula && (formula->picks() || roll(*formula, random))) != refused);
        ++examples;
    }
    CHECK(examples > 80);
}
