#include "verify/sequence.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace diecast::verify {
namespace {

/// Those outside a longest rising subsequence, which patience sorting finds.
std::vector<Numbered> out_of_order(const std::vector<Numbered>& all) {
    std::vector<std::int64_t> tails;
    std::vector<std::size_t> lengths; // Of the longest that ends at each.
    for (const Numbered& each : all) {
        const auto place =
            static_cast<std::size_t>(std::ranges::lower_bound(tails, each.number) - tails.begin());
        tails.resize(std::max(tails.size(), place + 1));
        tails[place] = each.number;
        lengths.push_back(place + 1);
    }
    std::vector<Numbered> moved;
    for (std::size_t i = all.size(), wanted = tails.size(); i-- > 0;) {
        if (lengths[i] == wanted)
            --wanted;
        else
            moved.push_back(all[i]);
    }
    std::ranges::reverse(moved);
    return moved;
}

Problem left_out(std::string_view noun, std::int64_t first, std::int64_t last) {
    return {Fault::left_out, 0, first, last,
            first == last ? fmt::format("{} {} was left out.", noun, first)
                          : fmt::format("{}s {} to {} were left out.", noun, first, last)};
}

} // namespace

std::vector<Problem> sequence_problems(std::string_view noun, std::span<const Numbered> found,
                                       std::int64_t count) {
    std::vector<Problem> problems;
    const auto blame = [&](Fault fault, const Numbered& one, std::string_view what) {
        problems.push_back(
            {fault, one.line, one.number, one.number, fmt::format("{} {} {}.", noun, one.number, what)});
    };
    std::set<std::int64_t> seen;
    std::vector<Numbered> firsts;
    for (const Numbered& each : found) {
        if (each.number > count)
            blame(Fault::added, each, fmt::format("was added: the game had {}", count));
        else if (!seen.insert(each.number).second)
            blame(Fault::repeated, each, "is there twice");
        else
            firsts.push_back(each);
    }
    for (const Numbered& each : out_of_order(firsts))
        blame(Fault::reordered, each, "is out of order");

    seen.insert(count + 1);
    std::int64_t next = 1;
    for (const std::int64_t number : seen) {
        if (number > next)
            problems.push_back(left_out(noun, next, number - 1));
        next = number + 1;
    }
    return problems;
}

} // namespace diecast::verify
