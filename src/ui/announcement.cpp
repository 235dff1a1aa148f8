#include "ui/announcement.hpp"

#include "dice/text/utf8.hpp"

namespace diecast::ui {
namespace {

bool is_secret(const store::Occasion& occasion) {
    return occasion.secret && !occasion.revealed;
}

std::string verdict_of(const dice::Outcome& outcome) {
    if (!outcome.check)
        return outcome.brief;
    return outcome.brief + (outcome.check->success ? ", success" : ", failure");
}

std::string line_for(const store::Occasion& occasion, const std::string& result) {
    std::string line;
    dice::append_printable(line, occasion.player.empty() ? result : occasion.player + ": " + result);
    return occasion.staged ? line + " (staged)" : line;
}

} // namespace

std::string written_result(const dice::Outcome& outcome, const store::Occasion& occasion, bool verbose) {
    if (is_secret(occasion))
        return "Secret roll";
    return line_for(occasion, verbose ? outcome.text : outcome.formula + " -> " + verdict_of(outcome));
}

std::optional<std::string> spoken_result(const dice::Outcome& outcome, const store::Occasion& occasion) {
    if (is_secret(occasion))
        return std::nullopt;
    std::string result = verdict_of(outcome);
    if (outcome.critical != dice::Critical::none)
        result += outcome.critical == dice::Critical::success ? ", natural 20" : ", natural 1";
    return line_for(occasion, result);
}

} // namespace diecast::ui
