#include "dice/notation/nearest.hpp"

#include "diecast/dice/limits.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace diecast::dice {
namespace {

/// Levenshtein's, in bytes.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i)
            diagonal = std::exchange(
                row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == b[i - 1] ? 0U : 1U)}));
    }
    return row.back();
}

} // namespace

std::optional<std::size_t> nearest_name(std::string_view typed, std::span<const std::string> known) {
    std::optional<std::size_t> nearest;
    std::size_t least = typed.size() / 3 + 2;
    for (std::size_t i = 0; i < known.size() && typed.size() <= 4 * limits::pack_letters; ++i) {
        const std::size_t distance = known[i].starts_with(typed) ? 1 : edit_distance(typed, known[i]);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

std::string did_you_mean(std::string_view typed, std::span<const std::string> known) {
    const std::optional<std::size_t> nearest = nearest_name(typed, known);
    return nearest ? " Did you mean '" + known[*nearest] + "'?" : "";
}

} // namespace diecast::dice
