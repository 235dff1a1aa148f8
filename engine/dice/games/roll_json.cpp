#include "dice/games/roll_json.hpp"

#include "dice/games/call.hpp"
#include "dice/games/compiler.hpp"
#include "dice/notation/parser.hpp"
#include "dice/packs/field_reader.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace diecast::dice::games {
namespace {

constexpr std::int64_t usual_reach = 1000; ///< Of an input whose range is not given.
/// A player may throw 1,000 dice, and the table waits while they are judged.
constexpr std::size_t most_steps_for_each_die = 2000;

std::size_t steps_for_each_die(const RollRules& rules) {
    std::size_t steps = 0;
    const auto add = [&](ExpressionId id) { steps += rules.expressions[id].size; };
    std::ranges::for_each(rules.aggregates, add, &Aggregate::of);
    for (const Pool& pool : rules.pools)
        std::ranges::for_each(pool.marks, add, [](const auto& mark) { return mark.second; });
    for (const VerdictRule& verdict : rules.verdicts)
        std::ranges::for_each(verdict.glow, add, &Selection::condition);
    for (const ActionRule& action : rules.actions)
        std::ranges::for_each(action.reroll, add, &Selection::condition);
    return steps;
}

class RollReader : public FieldReader {
public:
    RollReader(std::shared_ptr<const Pack> dice, std::vector<std::string>* warnings)
        : FieldReader(warnings), pack_dice_(std::move(dice)) {}

    std::shared_ptr<const GameRoll> read(const Json& json, std::size_t number) {
        place_ = fmt::format("Roll {}: ", number);
        if (!expect(json.is_object(), "it", R"(an object with a "name" and "dice")", json))
            return nullptr;
        roll_.name = identifier(required(json, "name"));
        if (is_function_name(roll_.name))
            fail(fmt::format("'{}' is a function of the notation. Choose another name.", roll_.name));
        place_ = fmt::format("The roll '{}': ", roll_.name);
        has_fields(json, {"name", "title", "inputs", "modifier", "dice", "values", "total", "brief",
                          "tallies", "verdicts", "remarks", "actions"});
        roll_.title = text_of(json, "title", as_title(roll_.name));
        rules_.definition = ascii_text(json);
        if (rules_.definition.size() > limits::pack_roll_bytes)
            fail("it takes over 8 KiB. Give it fewer parts, or shorter texts.");
        declare(json);
        explain_mistakes([&] { compile(json); });
        roll_.rules = std::make_shared<const RollRules>(std::move(rules_));
        return std::make_shared<const GameRoll>(std::move(roll_));
    }

private:
    void explain_mistakes(const auto& work) {
        try {
            if (!error_)
                work();
        } catch (const Mistake& mistake) {
            fail(mistake.what());
        }
    }

    void parts(const Json& json, std::string_view name, const auto& read) {
        each(json, name, limits::roll_parts, read);
    }

    std::string identifier(std::string_view typed) {
        std::string name = pack_key(typed);
        const Cursor in{name};
        if (name.empty() || in.run(is_name_part) != name || is_digit(name.front()) || sees_written_dice(in) ||
            is_reserved(name))
            fail(fmt::format("'{}' cannot be a name. Use letters, digits and _, as in hope_die, and not dice "
                             "or a word such as 'and'.",
                             typed));
        return name;
    }

    /// Inputs, pools, actions and values share one set of names.
    std::string new_name(std::string_view typed) {
        std::string name = identifier(typed);
        if (!names_.insert(name).second)
            fail(fmt::format("the name '{}' is already in use.", name));
        return name;
    }

    /// All names come first, since an expression may use any of them.
    void declare(const Json& json) {
        parts(json, "inputs", [&](const Json& item, std::size_t) { roll_.inputs.push_back(input(item)); });
        parts(json, "dice", [&](const Json& item, std::size_t) { rules_.pools.push_back(pool(item)); });
        parts(json, "actions", [&](const Json& item, std::size_t) {
            has_fields(item, {"name", "title", "when", "reroll"});
            const std::string name = new_name(required(item, "name"));
            rules_.actions.push_back({name, text_of(item, "title", as_title(name))});
        });
        if (rules_.pools.empty())
            fail(R"(it needs "dice", such as [{"name": "dice", "roll": "2d6"}].)");
        declare_values(json);
        if (const std::string name = pack_key(text_of(json, "modifier")); !name.empty()) {
            rules_.modifier = input_called(name);
            if (!rules_.modifier || roll_.inputs[*rules_.modifier].is_formula)
                fail(R"("modifier" must be the name of an input that is a number.)");
        }
    }

    void declare_values(const Json& json) {
        const Json& values = field(json, "values");
        if (!values.is_null() && expect(values.is_object(), R"("values")",
                                        R"x(an object, such as {"best": "highest(dice)"})x", values)) {
            if (values.size() > limits::roll_parts)
                fail(
                    fmt::format("it has {} values, and the limit is {}.", values.size(), limits::roll_parts));
            for (const auto& item : values.items()) {
                const std::string name = new_name(words("a value's name", Json(item.key())));
                const std::string what = fmt::format("the value '{}'", name);
                compiler_.define(name, {what, long_text(what, item.value())});
            }
        }
        std::string all_dice;
        for (const Pool& pool : rules_.pools)
            all_dice += (all_dice.empty() ? "" : " + ") + pool.name;
        compiler_.define("total", source(json, "total", all_dice));
    }

    std::optional<std::size_t> input_called(const std::string& name) const {
        for (std::size_t i = 0; i < roll_.inputs.size(); ++i)
            if (roll_.inputs[i].name == name)
                return i;
        return std::nullopt;
    }

    std::optional<std::int64_t> number_of(const Json& json, std::string_view name) {
        const Json& value = field(json, name);
        return value.is_null() ? std::nullopt
                               : std::optional{whole(in_quotes(name), value, limits::roll_input)};
    }

    bool flag_of(const Json& json, std::string_view name) {
        const Json& value = field(json, name);
        return !value.is_null() && expect(value.is_boolean(), in_quotes(name), "true or false", value) &&
               value == true;
    }

    RollInput input(const Json& json) {
        has_fields(json,
                   {"name", "title", "min", "max", "default", "optional", "choices", "example", "formula"});
        RollInput input{new_name(required(json, "name"))};
        input.title = text_of(json, "title", as_title(input.name));
        input.is_formula = flag_of(json, "formula");
        input.usual = number_of(json, "default");
        input.optional = flag_of(json, "optional") && !input.usual;
        if (input.is_formula && input.usual)
            fail(R"(a formula has no "default". Make it "optional".)");
        if (input.is_formula)
            input.example = text_of(json, "example", input.optional ? "" : "1d6");
        else
            read_range(json, input);
        return input;
    }

    void read_range(const Json& json, RollInput& input) {
        const Json& choices = field(json, "choices");
        if (!choices.is_null() &&
            expect(choices.is_object(), R"("choices")", R"(an object, such as {"Easy": 5})", choices))
            for (const auto& item : choices.items())
                input.choices.push_back({whole("a choice", item.value(), limits::roll_input),
                                         words("a choice's name", Json(item.key()))});
        std::ranges::stable_sort(input.choices, {}, &RollInput::Choice::value);
        const bool is_free = input.choices.empty();
        input.low = number_of(json, "min").value_or(is_free ? -usual_reach : input.choices.front().value);
        input.high = number_of(json, "max").value_or(is_free ? usual_reach : input.choices.back().value);
        if (input.low > input.high) {
            fail(fmt::format(R"("min" is {}, which is over its "max" of {}.)", input.low, input.high));
            return;
        }

        std::optional<std::int64_t> example = number_of(json, "example");
        if (!example && !input.optional)
            example = input.usual.value_or(is_free ? std::clamp<std::int64_t>(0, input.low, input.high)
                                                   : input.choices.front().value);
        input.example = example ? std::to_string(*example) : "";
        std::vector numbers{input.usual.value_or(input.low), example.value_or(input.low)};
        std::ranges::transform(input.choices, std::back_inserter(numbers), &RollInput::Choice::value);
        for (const std::int64_t number : numbers)
            if (const Status fits = check_range(input, number); !fits)
                fail(fits.error().message);
        if (!is_free && input.usual &&
            std::ranges::count(input.choices, *input.usual, &RollInput::Choice::value) == 0)
            fail(fmt::format(R"(its "default" of {} is none of its "choices".)", *input.usual));
    }

    Pool pool(const Json& json) {
        has_fields(json, {"name", "roll", "label", "style", "when", "double", "keep", "success", "failure",
                          "subtract"});
        Pool pool{new_name(required(json, "name")), text_of(json, "label"), text_of(json, "style")};
        if (field(json, "roll").is_null())
            fail(R"(it needs a "roll", such as "2d6".)");
        pool.notation = long_text(R"("roll")", field(json, "roll"));
        if (const auto input = input_called(pack_key(pool.notation));
            input && roll_.inputs[*input].is_formula)
            pool.input = input;
        return pool;
    }

    Source source(const Json& json, std::string_view name, std::string otherwise = {}) {
        const Json& value = field(json, name);
        return {in_quotes(name), value.is_null() ? std::move(otherwise) : long_text(in_quotes(name), value)};
    }

    ExpressionId number(const Json& json, std::string_view name, std::string otherwise) {
        return compiler_.number(source(json, name, std::move(otherwise)));
    }

    /// One condition on dice, or a list of them.
    std::vector<Selection> selections(const Json& json, std::string_view name) {
        const Json& value = field(json, name);
        std::vector<Selection> all;
        for (const Json& item : value.is_array() || value.is_null() ? value : Json::array({value}))
            all.push_back(compiler_.selection({in_quotes(name), long_text(in_quotes(name), item)}));
        return all;
    }

    void compile(const Json& json) {
        std::vector<std::set<std::string>> names_in_pools;
        const auto dice = std::make_shared<Pack>();
        rules_.dice = dice;
        parts(json, "dice", [&](const Json&, std::size_t i) {
            names_in_pools.push_back(try_notation(rules_.pools[i], *dice));
        });
        if (error_)
            return;
        for (const std::string& name : names_)
            compiler_.named(name);
        rules_.total = *compiler_.named("total");
        if (!field(json, "brief").is_null())
            rules_.brief = compiler_.wording(source(json, "brief"));
        parts(json, "dice",
              [&](const Json& item, std::size_t i) { compile_pool(item, i, names_in_pools[i]); });
        parts(json, "tallies", [&](const Json& item, std::size_t) { compile_tally(item); });
        parts(json, "verdicts", [&](const Json& item, std::size_t) { compile_verdict(item); });
        parts(json, "remarks", [&](const Json& item, std::size_t) {
            if (has_fields(item, {"text", "when"}) && field(item, "text").is_null())
                fail(R"(it needs a "text".)");
            rules_.remarks.push_back({compiler_.wording(source(item, "text")), number(item, "when", "1")});
        });
        parts(json, "actions", [&](const Json& item, std::size_t i) {
            ActionRule& action = rules_.actions[i];
            action.when = number(item, "when", "not " + action.name);
            action.reroll = selections(item, "reroll");
            if (action.reroll.empty())
                fail(R"(it needs "reroll", which chooses its dice, as in "dice < 6".)");
        });
        if (steps_for_each_die(rules_) > most_steps_for_each_die)
            fail(
                fmt::format("what it asks of each die takes over {} steps in all.", most_steps_for_each_die));
    }

    /// Finds the names and the pack dice in a pool's notation. What the names stand for is not yet known, so
    /// it is sound if it can be read with equal, falling or rising numbers.
    std::set<std::string> try_notation(const Pool& pool, Pack& dice) {
        std::optional<Error> mistake;
        for (const auto& [start, step] : {std::pair{20.0, -1.0}, {2.0, 1.0}, {1.0, 0.0}}) {
            std::map<std::string, double, std::less<>> found;
            const auto names = [&, start = start,
                                step = step](std::string_view name) -> std::optional<double> {
                const auto input = input_called(std::string{name});
                if (!names_.contains(std::string{name}) || (input && roll_.inputs[*input].is_formula))
                    return std::nullopt;
                const double next = start + step * static_cast<double>(found.size());
                return found.try_emplace(std::string{name}, next).first->second;
            };
            if (pool.input)
                return {};
            const Result<Formula> formula = parse_pool(pool, names, pack_dice_);
            if (!formula) {
                mistake = mistake.value_or(formula.error());
                continue;
            }
            for (const Term& term : formula->tree().terms)
                if (term.kind.pack_die)
                    dice.dice.push_back(term.kind.pack_die);
            std::set<std::string> used;
            for (const auto& each : found)
                used.insert(each.first);
            return used;
        }
        fail(fmt::format(R"("roll", at character {} of {}: {})", mistake->place.value_or(Span{}).begin + 1,
                         shown_json(Json(pool.notation)), mistake->message));
        return {};
    }

    void compile_pool(const Json& json, std::size_t place, const std::set<std::string>& names) {
        Pool& pool = rules_.pools[place];
        pool.when = number(json, "when", "1");
        pool.doubled = number(json, "double", "0");
        pool.follows = rules_.expressions[pool.when].pools | rules_.expressions[pool.doubled].pools;
        for (const std::string& name : names) {
            pool.names.emplace_back(name, *compiler_.named(name));
            pool.follows |= rules_.expressions[pool.names.back().second].pools;
        }
        if (pool.follows >> place != 0)
            fail(R"(its "roll", "when" and "double" may rest only on the dice that are listed before it.)");
        for (const auto& [name, mark] : {std::pair{"keep", &Die::kept},
                                         {"success", &Die::success},
                                         {"failure", &Die::failure},
                                         {"subtract", &Die::subtracted}})
            if (!field(json, name).is_null())
                pool.marks.emplace_back(mark, compiler_.selection(source(json, name), place).condition);
    }

    void compile_tally(const Json& json) {
        has_fields(json, {"name", "value", "when"});
        const std::string name = required(json, "name");
        if (std::ranges::find(rules_.tallies, name, &TallyRule::name) != rules_.tallies.end())
            fail("an earlier tally has the same name.");
        rules_.tallies.push_back({name, number(json, "value", name), number(json, "when", "1")});
    }

    void compile_verdict(const Json& json) {
        has_fields(json, {"id", "text", "tone", "when", "glow"});
        const std::string id = required(json, "id");
        const std::optional<Tone> tone = tone_named(pack_key(required(json, "tone")));
        expect(tone.has_value(), R"("tone")", "critical, success, mixed, failure or fumble",
               field(json, "tone"));
        const Verdict verdict{id, text_of(json, "text", as_title(id)), tone.value_or(Tone::mixed)};
        if (verdict.text.find('{') != std::string::npos)
            fail(R"(a verdict's "text" cannot hold a number. Put that in "remarks".)");
        rules_.verdicts.push_back({verdict, number(json, "when", "1"), selections(json, "glow")});
        // Of those with one id, the last is the general case.
        std::erase_if(roll_.verdicts, [&](const Verdict& earlier) { return earlier.id == id; });
        roll_.verdicts.push_back(verdict);
    }

    std::shared_ptr<const Pack> pack_dice_;
    GameRoll roll_;
    RollRules rules_;
    Compiler compiler_{roll_, rules_};
    std::set<std::string> names_{"total"};
};

} // namespace

Result<std::shared_ptr<const GameRoll>> read_roll(const Json& json, std::size_t number,
                                                  std::shared_ptr<const Pack> dice,
                                                  std::vector<std::string>* warnings) {
    RollReader reader{std::move(dice), warnings};
    return reader.result(reader.read(json, number));
}

} // namespace diecast::dice::games
