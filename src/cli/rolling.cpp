#include "cli/rolling.hpp"
#include "cli/options.hpp"
#include "diecast/characters/checks.hpp"
#include "diecast/characters/files.hpp"
#include "diecast/dice/json.hpp"
#include "diecast/dice/picks.hpp"
#include "diecast/dice/roll.hpp"
#include "diecast/dice/rules.hpp"
#include "diecast/dice/typed.hpp"
#include "diecast/dice/variation.hpp"
#include "diecast/dice/wording.hpp"
#include "diecast/notes/context.hpp"
#include "diecast/notes/vault.hpp"
#include "diecast/text/text.hpp"
#include <algorithm>
#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <set>

namespace diecast::cli {
namespace {

Words rule_names() {
    Words names;
    for (const dice::Rules rules : dice::all_rules)
        names.emplace_back(name_of(rules));
    return names;
}

Result<dice::Names> names_of(const RollOptions& options) {
    std::map<std::string, double, std::less<>> values;
    if (options.character) {
        const auto opened = characters::read_character(*options.character);
        if (!opened)
            return opened.error();
        for (const auto& [name, number] : numbers_of(opened->character, rulebook_of(options)))
            values[name] = number;
    }
    for (const std::string_view setting : options.names) {
        const std::size_t equals = setting.find('=');
        const auto name = dice::name_key(text::trimmed(setting.substr(0, equals)));
        const auto value =
            equals == std::string_view::npos ? std::nullopt : number_in<double>(setting.substr(equals + 1));
        if (!name || !value)
            return Error{fmt::format("--set takes a name and a number, as in dex=3, not '{}'.", setting)};
        values[*name] = *value;
    }
    if (values.empty())
        return dice::Names{};
    return dice::Names{[values = std::move(values)](std::string_view name) {
        const auto found = values.find(name);
        return found == values.end() ? std::nullopt : std::optional{found->second};
    }};
}

Result<std::shared_ptr<const dice::Picker>> ask_for_notes(const dice::Pick& pick) {
    return Error{fmt::format("A {} rolls on notes. Name their folder with --notes DIR.",
                             pick.tag ? "#tag" : "[[link]]")};
}

/// `--from` takes a name as in a link, or a path as the shell completes it.
Result<std::string> note_named(const notes::Vault& vault, const std::string& from) {
    std::error_code ignored;
    const std::string inside =
        std::filesystem::weakly_canonical(from, ignored).lexically_relative(vault.folder()).generic_string();
    if (vault.contains(from) || vault.contains(inside))
        return vault.contains(from) ? from : inside;
    return vault.resolve(from);
}

Result<dice::Context> with_notes(const RollOptions& options, dice::Context context) {
    if (!options.notes && options.from)
        return Error{"--from names a note in a folder. Name the folder with --notes DIR."};
    if (!options.notes) {
        context.notes = ask_for_notes;
        return context;
    }
    const auto vault = notes::Vault::on_demand(*options.notes);
    if (!vault)
        return vault.error();
    const auto from = options.from ? note_named(**vault, *options.from) : std::string{};
    if (!from)
        return Error{"--from: " + from.error().message};
    if (options.from)
        if (const auto document = (*vault)->document(*from); !document)
            return document.error();
    return notes::context_for(*vault, *from, std::move(context));
}

Result<dice::Context> context_of(const RollOptions& options) {
    const auto rules = rules_of(options);
    if (!rules)
        return rules.error();
    auto names = names_of(options);
    if (!names)
        return names.error();
    // An everyday roll does not wait for the data folder's packs and their pictures.
    const bool may_use_packs = !options.pack_files.empty() || options.notes ||
                               dice::cleaned(formula_text(options)).find('{') != std::string::npos;
    const Result<packs::Packs> packs = may_use_packs ? packs_of(options) : packs::Packs{};
    if (!packs)
        return packs.error();
    return with_notes(options, {.rules = *rules, .names = *std::move(names), .packs = packs->notation()});
}

using Formulas = std::span<const dice::Formula>; ///< They are thrown together.

/// Nothing is shown unless all can be rolled.
Exit roll_once(Formulas formulas, dice::Chance& chance, const Show& show) {
    std::vector<std::vector<dice::Outcome>> rolled;
    for (const dice::Formula& formula : formulas) {
        auto outcomes = dice::roll_repeats(formula, chance);
        if (!outcomes)
            return refuse(outcomes.error(), formula.text());
        rolled.push_back(*std::move(outcomes));
    }
    const bool secret = std::ranges::any_of(formulas, &dice::Formula::secret);
    for (std::size_t i = 0; i < formulas.size(); ++i) {
        const dice::Formula& formula = formulas[i];
        const RollWords words{
            formulas.size() > 1 && formula.label().empty() ? formula.comment() : formula.label(), secret};
        for (const dice::Outcome& outcome : rolled[i])
            if (const Exit exit = show(outcome, words); exit != Exit::done)
                return exit;
    }
    return Exit::done;
}

Exit roll_all(Formulas formulas, dice::Chance& chance, std::int64_t times, const Show& show) {
    for (std::int64_t time = 0; time < times; ++time)
        if (const Exit exit = roll_once(formulas, chance, show); exit != Exit::done)
            return exit;
    const Status finished = chance.finish();
    return finished ? Exit::done : refuse(finished.error());
}

Exit roll_fixed(Formulas formulas, std::string_view faces_text, std::int64_t times, const Show& show) {
    const auto faces = faces_in(faces_text);
    if (!faces)
        return refuse(faces.error());
    dice::FixedFaces trial{*faces};
    dice::FixedFaces chance{*faces};
    const Exit tried = roll_all(formulas, trial, times, [](const auto&, const auto&) { return Exit::done; });
    return tried == Exit::done ? roll_all(formulas, chance, times, show) : tried;
}

} // namespace

std::string other_rules() {
    const Words names = rule_names();
    return fmt::format("{} or {}", fmt::join(names.begin() + 1, names.end() - 1, ", "), names.back());
}

Option formula_argument(RollOptions& typed) {
    return option("formula", &typed.words, {}, "What to roll, such as 2d20kh1 + 5");
}

Option rules_option(RollOptions& typed, std::string help) {
    return option("--rules", &typed.rules, a_choice(rule_names),
                  help.empty() ? "standard (default), " + other_rules() : std::move(help));
}

Option seed_option(RollOptions& typed) {
    return option("--seed", &typed.seed, {"N"}, "The same rolls on every machine");
}

Option faces_option(RollOptions& typed) {
    return option("--faces", &typed.faces, {"6,1,4"}, "Use these faces instead of chance");
}

Option pack_option(RollOptions& typed) {
    return option("--pack", &typed.pack_files, a_file(), "A pack of dice and styles; repeatable");
}

Option notes_option(RollOptions& typed, std::string help) {
    return option("--notes", &typed.notes, a_folder(), std::move(help));
}

Options formula_options(RollOptions& typed) {
    return {
        formula_argument(typed),
        rules_option(typed),
        option("--set", &typed.names, {"NAME=N"}, "A number that the formula may name; repeatable"),
        pack_option(typed),
        notes_option(typed),
        option("--from", &typed.from, a_file("NOTE"), "The note in it whose fields apply"),
        option("--character", &typed.character, a_file(), "A character whose numbers the formula may name"),
        data_option(typed.data_dir, "The data folder, with its packs and rules")};
}

Options output_options(RollOptions& typed) {
    return {flag("--brief", typed.brief, "Print only the total"),
            flag("--json", typed.json, "Print each roll as a line of JSON").excluding({"--brief"})};
}

Options roll_options(RollOptions& typed) {
    const Options chance{seed_option(typed), faces_option(typed),
                         option("--times", &typed.times, {"N"}, "Make N rolls, one a line")};
    return joined(joined(formula_options(typed), chance), output_options(typed));
}

std::string formula_text(const RollOptions& options) {
    std::string text;
    for (const std::string& word : options.words)
        text += text.empty() ? word : ' ' + word;
    return text;
}

Result<std::vector<std::int64_t>> faces_in(std::string_view text) {
    std::vector<std::int64_t> faces;
    for (std::size_t begin = 0; !text::trimmed(text).empty() && begin <= text.size();) {
        const std::string_view word = text.substr(begin, text.find(',', begin) - begin);
        const auto face = number_in<std::int64_t>(word);
        if (!face)
            return Error{
                fmt::format("--faces takes whole numbers between commas, as in 6,1,4, not '{}'.", word)};
        faces.push_back(*face);
        begin += word.size() + 1;
    }
    return faces;
}

Result<dice::Rules> rules_of(const RollOptions& options) {
    const auto rules = dice::rules_named(text::folded(options.rules.value_or("standard")));
    if (!rules) {
        return Error{fmt::format("There are no rules named '{}'. Choose standard, {}.", *options.rules,
                                 other_rules())};
    }
    return *rules;
}

characters::Rulebook rulebook_of(const RollOptions& options) {
    const std::filesystem::path data = data_folder(options.data_dir);
    auto rulebook =
        data.empty() ? characters::Rulebook::built_in() : characters::Rulebook::load(data / "rules");
    for (const characters::Problem& problem : rulebook.problems())
        warn(text::printable(problem.message()));
    return rulebook;
}

Result<packs::Packs> packs_of(const RollOptions& options) {
    if (options.loaded_packs)
        return *options.loaded_packs;
    const std::filesystem::path data = data_folder(options.data_dir);
    packs::Packs all = packs::load_packs(data.empty() ? data : data / "packs");
    for (const std::string& file : options.pack_files) {
        if (std::error_code ignored; !std::filesystem::exists(file, ignored))
            return Error{fmt::format("--pack: there is no file '{}'.", text::printable(file))};
        packs::add_pack(all, file);
    }
    for (const std::string& problem : all.problems)
        warn(text::printable(problem));
    return options.loaded_packs.emplace(std::move(all));
}

Result<dice::Formula> formula_of(const RollOptions& options) {
    const auto context = context_of(options);
    return context ? dice::parse(formula_text(options), *context) : context.error();
}

Result<std::optional<std::uint64_t>> seed_of(const RollOptions& options) {
    const auto seed = options.seed ? number_in<std::uint64_t>(*options.seed) : std::nullopt;
    if (options.seed && !seed)
        return Error{fmt::format("--seed takes a whole number from 0 to 2^64 - 1, not '{}'.", *options.seed)};
    return seed;
}

Result<dice::Random> random_of(const RollOptions& options) {
    const auto seed = seed_of(options);
    if (!seed)
        return seed.error();
    return *seed ? dice::Random::from_seed(**seed) : dice::Random::from_system();
}

Result<std::int64_t> times_of(const RollOptions& options) {
    const auto times = number_in<std::int64_t>(options.times.value_or("1"));
    if (!times || *times < 1)
        return Error{fmt::format("--times takes a whole number from 1 up, not '{}'.", *options.times)};
    return *times;
}

Exit for_each_roll(const RollOptions& options, const Show& show) {
    const auto times = times_of(options);
    auto chance = times ? random_of(options) : times.error();
    if (!chance)
        return refuse(chance.error());
    const auto context = context_of(options);
    const std::string typed = formula_text(options);
    const auto formulas =
        context ? dice::parse_rolls(typed, [&](std::string_view part) { return dice::parse(part, *context); })
                : context.error();
    if (!formulas)
        return refuse(formulas.error(), typed);

    std::set<std::string> warned;
    const Show warn_and_show = [&](const dice::Outcome& outcome, const RollWords& words) {
        for (const std::string& warning : outcome.warnings)
            if (warned.insert(warning).second)
                warn(warning);
        return show(outcome, words);
    };
    if (options.faces)
        return roll_fixed(*formulas, *options.faces, *times, warn_and_show);
    return roll_all(*formulas, *chance, *times, warn_and_show);
}

std::string roll_line(const dice::Outcome& outcome, const RollWords& words, const RollOptions& options) {
    if (!options.json)
        return options.brief ? brief_with_verdict(outcome) : outcome.text;
    std::string json = dice::to_json(outcome);
    json.pop_back();
    if (!words.label.empty())
        json += R"(,"label":)" + text::json_string(words.label);
    return json + (words.secret ? R"(,"secret":true})" : "}");
}

} // namespace diecast::cli
