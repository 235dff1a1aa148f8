#include "diecast/notes/check.hpp"

#include "diecast/notes/context.hpp"
#include "diecast/text/text.hpp"
#include "notes/rolling/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace diecast::notes {
namespace {

void check_rolls(std::vector<Problem>& problems, const Document& document, const dice::Context& context) {
    for (const RollSpan& roll : document.rolls) {
        const auto formula = dice::parse(roll.formula, context);
        const auto add = [&](const std::string& cause) {
            problems.push_back({roll.line, fmt::format("{}: {}", text::printable(roll.formula), cause)});
        };
        if (!formula)
            add(formula.error().message);
        else if (!formula->picks()) // A table's flaws are reported once, at the table.
            std::ranges::for_each(formula->warnings(), add);
    }
}

Status check_link(const Vault& vault, const std::string& from, const Link& link) {
    const auto path = link.note.empty() ? from : vault.resolve(link.note, from);
    if (!path)
        return names_attachment(link) ? Status{Done{}} : path.error();
    if (link.heading.empty() && link.block.empty())
        return Done{};
    const auto document = vault.document(*path);
    if (!document)
        return document.error();
    const auto blocks = blocks_at(**document, *path, link);
    return blocks ? Status{Done{}} : blocks.error();
}

void check_tables(std::vector<Problem>& problems, const Document& document, const std::vector<Block>& blocks,
                  const dice::Names& names) {
    for (const Block& block : blocks) {
        if (block.kind != Block::Kind::table) {
            check_tables(problems, document, block.children, names);
            continue;
        }
        const auto lookup = read_lookup(document, block, names);
        if (!lookup)
            problems.push_back({block.line, lookup.error().message});
        else if (const std::optional<Lookup>& found = *lookup)
            problems.insert(problems.end(), found->problems.begin(), found->problems.end());
    }
}

std::vector<Problem> problems_of(const Vault::Shared& vault, const std::string& path,
                                 const Document& document, const dice::Context& base) {
    const dice::Context context = context_for(vault, path, base);
    std::vector<Problem> problems = document.problems;
    check_rolls(problems, document, context);
    check_tables(problems, document, document.blocks, context.names);
    for (const NoteLink& link : document.links)
        if (const Status found = check_link(*vault, path, link.link); !found)
            problems.push_back({link.line, found.error().message});
    return problems;
}

} // namespace

bool names_attachment(const Link& link) {
    constexpr std::size_t longest_extension = 6;
    const std::size_t dot = link.note.rfind('.');
    const std::string extension = dot == std::string::npos ? "" : text::folded(link.note.substr(dot + 1));
    return !extension.empty() && extension != "md" && extension.size() <= longest_extension &&
           extension.find(' ') == std::string::npos;
}

std::vector<Finding> check(const std::shared_ptr<const Vault>& vault, const dice::Context& base) {
    std::vector<Finding> findings;
    for (FileProblem& problem : vault->problems())
        findings.push_back({std::move(problem.path), problem.line, std::move(problem.cause)});
    for (const std::string& path : vault->paths())
        if (const auto document = vault->document(path))
            for (Problem& problem : problems_of(vault, path, **document, base))
                findings.push_back({path, problem.line, std::move(problem.cause)});
    std::ranges::sort(findings, {},
                      [](const Finding& each) { return std::tie(each.file, each.line, each.cause); });
    findings.erase(std::ranges::unique(findings).begin(), findings.end());
    return findings;
}

} // namespace diecast::notes
