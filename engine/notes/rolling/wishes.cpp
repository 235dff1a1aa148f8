#include "diecast/text/text.hpp"
#include "notes/rolling/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace diecast::notes {
namespace {

constexpr std::array<std::pair<std::string_view, bool Wishes::*>, 8> switches{{{"line", &Wishes::lines},
                                                                               {"list", &Wishes::lists},
                                                                               {"table", &Wishes::tables},
                                                                               {"link", &Wishes::link},
                                                                               {"-", &Wishes::one_note},
                                                                               {"–", &Wishes::one_note},
                                                                               {"—", &Wishes::one_note},
                                                                               {"−", &Wishes::one_note}}};

Status read_dice(Wishes& wishes, std::string_view text, const dice::Names& names) {
    auto formula = dice::parse(text, {.names = names});
    if (!formula)
        return Error{"The dice after lookup= cannot be read. " + formula.error().message};
    if (wishes.dice || formula->repeats() > 1)
        return Error{"lookup= takes one roll. For several rows, put a count first, as in 3d[[Loot^gems]]."};
    wishes.dice = *std::move(formula);
    return Done{};
}

Status read_flag(Wishes& wishes, std::string_view flag, const dice::Names& names) {
    const std::size_t equals = flag.find('=');
    if (equals != std::string_view::npos && text::folded(text::trimmed(flag.substr(0, equals))) == "lookup")
        return read_dice(wishes, flag.substr(equals + 1), names);
    const std::string word = text::folded(flag);
    const auto* found = std::ranges::find_if(switches, [&](const auto& each) { return each.first == word; });
    if (found != switches.end())
        wishes.*found->second = true;
    else if (wishes.column.empty())
        wishes.column = flag;
    else
        return Error{fmt::format("'{}' and '{}' would both name a column. Keep one.", wishes.column, flag)};
    return Done{};
}

} // namespace

Result<Wishes> wishes_of(const dice::Pick& pick, const dice::Names& names) {
    Wishes wishes;
    for (const std::string& flag : pick.flags)
        if (const Status read = read_flag(wishes, flag, names); !read)
            return read.error();
    const bool of_table = wishes.dice || !wishes.column.empty();
    if (of_table && (wishes.lines || wishes.lists || wishes.link)) {
        return Error{fmt::format("{} is for a table, so it cannot go with line, list or link.",
                                 wishes.dice ? "lookup=" : "The column '" + wishes.column + "'")};
    }
    wishes.tables = wishes.tables || of_table;
    return wishes;
}

} // namespace diecast::notes
