#include "notes/rolling/target.hpp"

#include "diecast/dice/limits.hpp"
#include "diecast/text/counted.hpp"
#include "notes/markdown/syntax.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace diecast::notes {
namespace {

/// A note that cannot be read whole must not drop out of a roll unseen.
std::vector<std::string> unread_warnings(const Vault& vault, const std::string& tag) {
    const std::vector<FileProblem> unread = vault.perhaps_tagged(tag);
    if (unread.empty())
        return {};
    const std::string others = unread.size() > 1 ? fmt::format(" and {} more", unread.size() - 1) : "";
    return {fmt::format("#{} leaves out {}{}, which may have that tag. {}", tag, unread.front().path, others,
                        unread.front().cause)};
}

Result<Target> find_tagged(const Vault& vault, const dice::Pick& pick, const std::string& from,
                           const dice::Context& fields) {
    auto flags = read_flags(pick, fields);
    if (!flags)
        return flags.error();
    const std::string& tag = pick.target;
    Target target{.name = '#' + tag,
                  .flags = *std::move(flags),
                  .notes = vault.tagged(tag),
                  .warnings = unread_warnings(vault, tag)};
    const bool only_here = std::erase(target.notes, from) > 0;
    if (target.notes.empty()) {
        return Error{fmt::format("No {}note has the tag #{}.{}", only_here ? "other " : "", tag,
                                 target.warnings.empty() ? "" : ' ' + target.warnings.front())};
    }
    if (!target.flags.link && !target.flags.one_note &&
        pick.count * std::ssize(target.notes) > dice::limits::draws) {
        return Error{fmt::format("{} {} notes have the tag #{}. Add |- to pick one of them.",
                                 dice::limits::too_many_draws, target.notes.size(), tag)};
    }
    return target;
}

std::string name_of(std::string_view path, const Link& link) {
    const std::string_view note = path.substr(0, path.rfind('.'));
    if (!link.block.empty())
        return fmt::format("[[{}^{}]]", note, link.block);
    return fmt::format("[[{}{}{}]]", note, link.heading.empty() ? "" : "#", link.heading);
}

Result<Target> read_linked(const Environment& environment, const dice::Pick& pick, const std::string& path,
                           const Link& link, const dice::Context& fields) {
    const auto document = environment.document(path);
    if (!document)
        return document.error();
    auto flags =
        read_flags(pick, fields, [&](std::string_view flag) { return has_column(**document, link, flag); });
    if (!flags)
        return flags.error();
    Target target{.name = name_of(path, link), .flags = *std::move(flags)};
    if (target.flags.link) {
        target.notes = {path};
        return target;
    }
    auto source = source_of(path, *document, link, target.flags, environment.outer);
    if (!source)
        return source.error();
    target.warnings = warnings_of(*source);
    target.source = std::make_shared<const Source>(*std::move(source));
    return target;
}

Result<Target> find_linked(const Environment& environment, const dice::Pick& pick, const std::string& from,
                           const dice::Context& fields) {
    const Link link = pick.is_address ? parse_address(pick.target) : parse_link(pick.target);
    if (link.note.empty() && from.empty())
        return Error{"The link names no note, and this roll is not in one. Put the note's name first."};
    const auto path = link.note.empty() ? from : environment.vault->resolve(link.note, from);
    if (!path)
        return path.error();
    const std::string flags = fmt::format("{}", fmt::join(pick.flags, "\n"));
    // The dice after `lookup=` may use the fields of the note that they are in.
    const std::string key = fmt::format("{}\n{}\n{}", name_of(*path, link),
                                        flags.find('=') == std::string::npos ? "" : from, flags);
    return environment.links.get(key, [&] { return read_linked(environment, pick, *path, link, fields); });
}

Result<dice::Formula> read_count(std::string_view text, const dice::Context& fields) {
    auto formula = dice::parse(text, fields);
    if (!formula)
        return Error{"The count before the link cannot be read. " + formula.error().message};
    return formula;
}

using text::counted;

/// "3 links", or "1d4 links".
std::string count_text(const Target& target, std::string_view noun) {
    return target.count_dice ? fmt::format("{} {}s", target.count_dice->printed(), noun)
                             : counted(target.count, noun);
}

std::string reading_of_notes(const Target& target) {
    const std::string notes = counted(std::ssize(target.notes), "note");
    const std::string which = target.name.starts_with('#') ? notes + " tagged " + target.name : notes;
    if (target.flags.link)
        return fmt::format("pick {} among {}", count_text(target, "link"), which);
    return fmt::format("pick {} from {} of {}", count_text(target, target.flags.lines ? "line" : "part"),
                       target.flags.one_note ? "one" : "each", which);
}

std::string reading_of_source(const Target& target, const Source& source) {
    if (!source.lookup) {
        return fmt::format("pick {} of {} in {}",
                           target.count_dice ? target.count_dice->printed() : std::to_string(target.count),
                           counted(std::ssize(source.options), source.noun), target.name);
    }
    return fmt::format("roll {} on the table {}{}", source.lookup->dice.printed(), target.name,
                       target.count == 1 && !target.count_dice ? "" : ", " + count_text(target, "time"));
}

/// A depth-first search for a table that can only lead back to itself, made before any die is rolled. What it
/// cannot settle in 64 steps is left to the limits of the roll itself.
class LoopSearch {
public:
    explicit LoopSearch(const Environment& environment) : environment_(environment) {}

    bool terminates(const Target& target) {
        // A count that is rolled may be 0.
        if (!target.source || target.count_dice)
            return true;
        const PickFlags& flags = target.flags;
        // Another column of the same table may lead elsewhere.
        const std::string key = fmt::format("{}|{}|{}|{}|{}", target.name, target.source->noun, flags.column,
                                            flags.key, target.source->options.front().line);
        names_.push_back(target.name);
        const bool again = std::ranges::find(keys_, key) != keys_.end();
        if (again && loop_.empty())
            loop_ = names_;
        keys_.push_back(key);
        const bool found = !again && has_terminating_option(*target.source);
        keys_.pop_back();
        names_.pop_back();
        return found;
    }

    const std::vector<std::string>& loop() const { return loop_; }

private:
    bool has_terminating_option(const Source& source) {
        for (const Option& option : source.options) {
            bool all_end = true;
            for (const Part& part : parts_of(source, option))
                for (const RollSpan& roll : rolls_in(part.markdown))
                    all_end = all_end && (roll.stored || terminates(source, roll));
            if (all_end)
                return true;
        }
        return false;
    }

    bool terminates(const Source& source, const RollSpan& roll) {
        if (--steps_left_ < 0)
            return true;
        const auto inner = inner_roll(environment_, source, roll);
        return !inner || !inner->target || terminates(*inner->target);
    }

    const Environment& environment_;
    int steps_left_ = 64;
    std::vector<std::string> keys_;
    std::vector<std::string> names_;
    std::vector<std::string> loop_;
};

} // namespace

Environment::Environment(Vault::Shared notes, const dice::Context& base)
    : vault(std::move(notes)), outer{.names = base.names, .formulas = base.formulas, .packs = base.packs} {}

Result<std::shared_ptr<const Document>> Environment::document(const std::string& path) const {
    return documents.get(path, [&] { return vault->document(path); });
}

Result<Target> target_of(const Environment& environment, const dice::Pick& pick, const std::string& from,
                         const dice::Context& fields) {
    Result<Target> target = pick.tag ? find_tagged(*environment.vault, pick, from, fields)
                                     : find_linked(environment, pick, from, fields);
    if (!target)
        return target;
    target->from = from;
    target->count = pick.count;
    target->secret = pick.secret;
    if (!pick.count_formula.empty()) {
        const auto count = read_count(pick.count_formula, fields);
        if (!count)
            return count.error();
        target->count_dice = *count;
    }
    return target;
}

std::vector<std::string> warnings_of(const Source& source) {
    constexpr std::size_t most_warnings = 20;
    std::vector<std::string> warnings;
    // It is the last, since nothing after it was read.
    if (const auto& problems = source.document->problems;
        !problems.empty() && problems.back().cause == read_only_in_part)
        warnings.push_back(at_line(source.path, problems.back().line, read_only_in_part));
    if (source.lookup)
        for (const Problem& problem : source.lookup->problems)
            if (warnings.size() < most_warnings)
                warnings.push_back(at_line(source.path, problem.line, problem.cause));
    return warnings;
}

Result<InnerRoll> inner_roll(const Environment& environment, const Source& source, const RollSpan& span) {
    const dice::Context fields = with_fields(source.document, environment.outer);
    dice::Context with_links = fields;
    with_links.notes = dice::any_notes();
    auto read = dice::parse(environment.vault->formula_of(span), with_links);
    if (!read)
        return read.error();
    if (!read->picks())
        return InnerRoll{*read};
    auto target = target_of(environment, *dice::pick_in(*read), source.path, fields);
    if (!target)
        return target.error();
    return InnerRoll{*read, *std::move(target)};
}

std::vector<RollSpan> rolls_in(const std::string& markdown) {
    if (markdown.find('`') == std::string::npos)
        return {};
    std::vector<RollSpan> rolls = parse_fragment(markdown).rolls;
    std::erase_if(rolls, [](const RollSpan& roll) { return roll.in_dice_block; });
    return rolls;
}

std::string reading_of(const Target& target) {
    const std::string reading =
        target.source ? reading_of_source(target, *target.source) : reading_of_notes(target);
    return target.flags.column.empty() ? reading : reading + ", give the column " + target.flags.column;
}

Status check_terminates(const Environment& environment, const Target& target) {
    LoopSearch search{environment};
    if (search.terminates(target))
        return Done{};
    return Error{fmt::format("The roll leads back to itself without end: {}.", chain_text(search.loop()))};
}

std::string chain_text(const std::vector<std::string>& chain) {
    std::string text;
    for (auto name = chain.begin(); name != chain.end(); ++name) {
        text += (text.empty() ? "" : " → ") + *name;
        if (std::find(chain.begin(), name, *name) != name)
            break;
    }
    return text;
}

} // namespace diecast::notes
