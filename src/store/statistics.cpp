#include "store/statistics.hpp"

#include "base/json.hpp"
#include "diecast/dice/json.hpp"
#include "diecast/dice/narrative.hpp"
#include "diecast/dice/pack.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace diecast::store {
namespace {

/// Each side of the die, so a face that it has twice is there twice.
std::vector<std::int64_t> sides_of(const dice::DieKind& kind) {
    if (kind.family == dice::Family::listed)
        return kind.list;
    std::vector<std::int64_t> sides;
    for (std::int64_t face = kind.low; face <= kind.high; ++face) {
        // Between the ends of a digit die with so small a span, only the last digit can be one that it lacks.
        const std::int64_t last_digit = face % 10;
        if (kind.family != dice::Family::digits || (last_digit >= 1 && last_digit <= kind.list.back()))
            sides.push_back(face);
    }
    return sides;
}

/// The engine reads a kind of die only as part of a roll.
std::optional<dice::DieKind> kind_from(const std::string& json) {
    const base::Json group{{"notation", ""}, {"dice", base::Json::array()}, {"kind", base::parse_json(json)}};
    const base::Json roll{{"formula", ""}, {"rules", "standard"}, {"total", 0},
                          {"text", ""},    {"brief", ""},         {"groups", base::Json::array({group})}};
    const auto outcome = dice::outcome_from_json(roll.dump());
    return outcome ? std::optional{outcome->groups.front().kind} : std::nullopt;
}

Tally tally_of(const dice::DieKind& kind, const std::map<std::int64_t, std::int64_t>& counts) {
    std::map<std::int64_t, FaceCount> faces;
    const std::vector<std::int64_t> sides = sides_of(kind);
    for (const std::int64_t side : sides)
        faces[side].chance += 1 / static_cast<double>(sides.size());
    for (const auto& [face, count] : counts)
        faces[face].count = count;
    Tally tally{kind};
    for (const auto& [face, each] : faces)
        tally.faces.push_back({face, each.count, each.chance});
    return tally;
}

/// Rolls from `before` on, and those in the air, are in the running counts already, and are taken out again.
constexpr std::string_view counting = R"(
    SELECT kind, face, sum(count) AS seen FROM (
        SELECT game, hidden, kind, face, count FROM tallies UNION ALL
        SELECT game, hidden, kind, face, -1 FROM fair_dice WHERE roll >= ?1 UNION ALL
        SELECT game, hidden, kind, face, -1 FROM fair_dice
            WHERE roll IN (SELECT value FROM json_each(?4) WHERE value < ?1))
    WHERE game = coalesce(?2, game) AND NOT (hidden AND ?3)
    GROUP BY kind, face HAVING seen > 0)";

} // namespace

std::string Tally::name() const {
    switch (kind.family) {
    case dice::Family::fate: return "Fate";
    case dice::Family::digits: return fmt::format("d{}%", fmt::join(kind.list, ""));
    case dice::Family::listed: return fmt::format("d[{}]", fmt::join(kind.list, ","));
    case dice::Family::narrative: return std::string{dice::name_of(kind.narrative)};
    case dice::Family::pack: return fmt::format("d{{{}}}", kind.pack_die->name);
    case dice::Family::numbered: break;
    }
    return kind.low == 1 ? fmt::format("d{}", kind.high) : fmt::format("{} to {}", kind.low, kind.high);
}

std::int64_t Tally::throws() const {
    std::int64_t sum = 0;
    for (const FaceCount& each : faces)
        sum += each.count;
    return sum;
}

double Tally::mean() const {
    double sum = 0;
    for (const FaceCount& each : faces)
        sum += static_cast<double>(dice::value_of(kind, each.face)) * static_cast<double>(each.count);
    return sum / static_cast<double>(throws());
}

double Tally::fair_mean() const {
    double sum = 0;
    for (const FaceCount& each : faces)
        sum += static_cast<double>(dice::value_of(kind, each.face)) * each.chance;
    return sum;
}

std::vector<Tally> tallies(Store& store, const Selection& selection) {
    const Value game = selection.game ? Value{*selection.game} : Value{nullptr};
    const std::string in_the_air = base::json_text(selection.in_the_air);
    const auto rows = store.query(
        counting, {selection.before, game, std::int64_t{selection.masked ? 1 : 0}, in_the_air},
        [](const Row& row) { return std::tuple{std::string{row.text(0)}, row.integer(1), row.integer(2)}; });
    std::map<std::string, std::map<std::int64_t, std::int64_t>> counts;
    for (const auto& [kind, face, count] : rows)
        counts[kind][face] = count;

    std::vector<Tally> all;
    for (const auto& [json, faces] : counts) {
        if (const auto kind = kind_from(json))
            all.push_back(tally_of(*kind, faces));
    }
    std::ranges::stable_sort(
        all, {}, [](const Tally& tally) { return std::pair{tally.kind.family, tally.kind.high}; });
    return all;
}

} // namespace diecast::store
