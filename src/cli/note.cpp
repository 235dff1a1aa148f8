// diecast note FILE: print a note with its rolls made. diecast note --check DIR: list a folder's problems.
#include "base/json.hpp"
#include "cli/command.hpp"
#include "cli/rolling.hpp"
#include "diecast/dice/roll.hpp"
#include "diecast/notes/check.hpp"
#include "diecast/notes/context.hpp"
#include "diecast/text/counted.hpp"
#include "diecast/text/text.hpp"
#include "notebook/chips.hpp"
#include "notebook/folders.hpp"
#include "notebook/written_results.hpp"
#include "store/user_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace diecast::cli {
namespace {

struct NoteOptions {
    RollOptions roll; ///< Its rules, packs, seed, faces, folders and `json`.
    Text path;
    bool write = false;
    bool check = false;
};

namespace fs = std::filesystem;
using Kind = notes::RollSpan::Kind;

struct Located {
    notes::Vault::Shared vault;
    std::string path; ///< Empty for the whole folder.
};

/// With `--notes`, a note may also be named as in a link.
Result<Located> locate_note(const std::string& typed, const Text& folder) {
    const Result<fs::path> real = notebook::real_path(typed);
    if (!real && !folder)
        return real.error();
    if (std::error_code ignored;
        real && (!notebook::is_note_name(*real) || !fs::is_regular_file(*real, ignored)))
        return Error{fmt::format("'{}' is not a note. Name a file that ends in .md.", typed)};
    const auto vault = notes::Vault::on_demand(folder ? fs::path{*folder} : notebook::folder_around(*real));
    if (!vault)
        return vault.error();
    if (!real) {
        const Result<std::string> named = (*vault)->resolve(typed);
        return named ? Result{Located{*vault, *named}} : named.error();
    }
    if (const std::optional<std::string> inner = notebook::path_within((*vault)->folder(), *real))
        return Located{*vault, *inner};
    return Error{fmt::format("'{}' is hidden, or is not in '{}'.", typed, (*vault)->folder().string())};
}

Result<Located> locate_for_check(const NoteOptions& options) {
    const std::string typed = options.path.value_or(options.roll.notes.value_or("."));
    if (std::error_code ignored; notebook::is_note_name(typed) && !fs::is_directory(typed, ignored))
        return locate_note(typed, options.roll.notes);
    const auto vault = notes::Vault::on_demand(typed);
    return vault ? Result{Located{*vault}} : vault.error();
}

/// The faces of `--faces`, or else random ones.
Result<std::shared_ptr<dice::Chance>> chance_of(const RollOptions& options) {
    const Result<dice::Random> random = random_of(options);
    const auto faces = faces_in(options.faces.value_or(""));
    if (!random || !faces)
        return random ? faces.error() : random.error();
    if (faces->empty())
        return std::shared_ptr<dice::Chance>{std::make_shared<dice::Random>(*random)};
    return std::shared_ptr<dice::Chance>{std::make_shared<dice::FixedFaces>(*faces)};
}

std::string line_about(std::string_view file, int line, std::string_view cause) {
    return text::printable(line > 0 ? fmt::format("{}:{}: {}", file, line, cause)
                                    : fmt::format("{}: {}", file, cause));
}

bool is_alone_on_its_line(std::string_view text, Span span) {
    const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
    return (span.begin == 0 || ends_line(text[span.begin - 1])) &&
           (span.end == text.size() || ends_line(text[span.end]));
}

/// A roll that is not written to the note is printed as its flags ask.
store::TextEdit printed_edit(const notes::Document& note, const notes::RollSpan& span,
                             const notebook::Chip& chip) {
    if (span.kind != Kind::plain || span.in_dice_block)
        return notebook::edit_for(note, span, chip.outcomes, chip.display);
    if (chip.picked.size() == 1 && chip.display.render != false && !chip.display.text && !span.in_cell &&
        (chip.picked.front().find('\n') == std::string::npos || is_alone_on_its_line(note.text, span.span)))
        return {span.span, chip.picked.front()};
    std::vector<dice::Outcome> outcomes = chip.outcomes;
    if (chip.display.text)
        std::ranges::fill(outcomes, dice::Outcome{.text = *chip.display.text, .brief = *chip.display.text});
    return notebook::edit_for(note, span, outcomes, chip.display);
}

struct Rolled {
    store::TextEdits printed;
    std::vector<notebook::StoredResult> to_write;
    std::vector<notes::Problem> problems;
    std::vector<notes::Problem> warnings;
};

Rolled roll_note(const notes::Vault& vault, const notes::Document& note, const dice::Context& context,
                 dice::Chance& chance) {
    constexpr std::size_t most_dice = 1'000'000;
    Rolled rolled;
    for (std::size_t i = 0, dice = 0; i < note.rolls.size(); ++i) {
        const notes::RollSpan& span = note.rolls[i];
        if (dice >= most_dice) {
            rolled.problems.push_back(
                {span.line, "Nothing is rolled from here on: the limit for a note is 1,000,000 dice."});
            break;
        }
        const Result<dice::Formula> formula = dice::parse(vault.formula_of(span), context);
        notebook::Chip chip = notebook::unrolled_chip(span, formula);
        if (chip.state == notebook::Chip::State::waiting && !chip.display.none) {
            notebook::show_result(chip, dice::roll_repeats(*formula, chance));
            dice += notebook::cost_of(chip);
        }
        if (chip.state == notebook::Chip::State::error)
            rolled.problems.push_back({span.line, chip.problem});
        if (chip.outcomes.empty())
            continue;
        for (const std::string& warning : chip.outcomes.front().warnings)
            rolled.warnings.push_back({span.line, warning});
        rolled.printed.push_back(printed_edit(note, span, chip));
        if (span.kind != Kind::plain && !chip.secret)
            rolled.to_write.push_back({i, std::move(chip.outcomes), chip.display});
    }
    return rolled;
}

/// Prints tabs and line ends, but nothing that would steer a terminal.
void print_text(std::string_view text) {
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\t\r\n"), text.size());
        print(text::printable(text.substr(0, end)).append(text.substr(end, 1)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

std::string json_of(const std::vector<notes::Finding>& findings, std::size_t notes) {
    constexpr std::array kinds{"dice", "text", "link"};
    base::Json problems = base::Json::array();
    for (const notes::Finding& finding : findings)
        problems.push_back({{"file", finding.file},
                            {"line", finding.line},
                            {"cause", finding.cause},
                            {"kind", kinds.at(static_cast<std::size_t>(finding.kind))}});
    return base::json_text({{"notes", notes}, {"problems", problems}});
}

/// With the data folder's packs, and those of `--pack`.
Result<dice::Context> base_context(const RollOptions& options) {
    const Result<dice::Rules> rules = rules_of(options);
    const Result<packs::Packs> packs = rules ? packs_of(options) : rules.error();
    if (!packs)
        return packs.error();
    return dice::Context{.rules = *rules, .packs = packs->notation()};
}

Exit print_note(const NoteOptions& options) {
    if (!options.path)
        return refuse({"Name a note, as in 'diecast note Goblin.md', or a folder after --check."});
    const Result<dice::Context> context = base_context(options.roll);
    const auto source = chance_of(options.roll);
    if (!context || !source)
        return refuse(context ? source.error() : context.error());
    const Result<Located> found = locate_note(*options.path, options.roll.notes);
    const auto document = found ? found->vault->document(found->path) : found.error();
    if (!document)
        return refuse(document.error());

    const notes::Document& note = **document;
    dice::Chance& chance = **source;
    const Rolled rolled =
        roll_note(*found->vault, note, notes::context_for(found->vault, found->path, *context), chance);
    for (const auto* problems : {&note.problems, &rolled.warnings, &rolled.problems}) {
        for (const notes::Problem& problem : *problems)
            warn(line_about(*options.path, problem.line, problem.cause));
    }
    if (options.roll.faces && !rolled.problems.empty())
        return Exit::refused; // The later rolls have had the wrong faces.
    if (const Status finished = chance.finish(); !finished)
        return refuse(finished.error());
    if (options.write && !rolled.to_write.empty()) {
        if (const auto written = notebook::write_results(*found->vault, found->path, note, rolled.to_write);
            !written)
            return fail(written.error().message);
    }
    print_text(store::edited(note.text, rolled.printed));
    return rolled.problems.empty() ? Exit::done : Exit::refused;
}

Exit check_notes(const NoteOptions& options) {
    const Result<dice::Context> context = base_context(options.roll);
    const Result<Located> found = context ? locate_for_check(options) : context.error();
    if (!found)
        return refuse(found.error());
    const std::vector<notes::Finding> findings = found->path.empty()
                                                     ? notes::check(found->vault, *context)
                                                     : notes::check_note(found->vault, found->path, *context);
    const std::size_t count = found->path.empty() ? found->vault->paths().size() : 1;

    if (options.roll.json) {
        print(json_of(findings, count) + '\n');
    } else if (findings.empty()) {
        print(fmt::format("No problems in {}.\n", text::counted(count, "note")));
    } else {
        for (const notes::Finding& finding : findings)
            print(line_about(finding.file, finding.line, finding.cause) + '\n');
    }
    return findings.empty() ? Exit::done : Exit::failed;
}

Exit run_note(const NoteOptions& options) {
    if (const Text& place = options.path ? options.path : options.roll.notes) {
        for (const std::string& sentence : store::recover_files(*place))
            warn(sentence);
    }
    return options.check ? check_notes(options) : print_note(options);
}

} // namespace

Command note_command() {
    const auto typed = std::make_shared<NoteOptions>();
    return {.name = "note",
            .summary = "Print a note with its rolls made, or check a folder",
            .options = {option("file", &typed->path, a_file(), "The note; with --check, a folder or a note"),
                        flag("--check", typed->check, "List broken formulas, dead links and faulty tables"),
                        flag("--write", typed->write, "Write dice+ and dice-mod results into the note")
                            .excluding({"--check"}),
                        notes_option(typed->roll, "The folder that the note is in"),
                        rules_option(typed->roll), pack_option(typed->roll),
                        data_option(typed->roll.data_dir), seed_option(typed->roll),
                        faces_option(typed->roll),
                        flag("--json", typed->roll.json, "List the problems as JSON").needing("--check")},
            .examples = {{"diecast note campaign/Tables.md"},
                         {"diecast note 'Wren Tallow' --notes campaign --write"},
                         {"diecast note --check campaign"}},
            .remark = "--check exits with 1 if it finds a problem.",
            .run = running(run_note, typed)};
}

} // namespace diecast::cli
