// Every roll that was made.
#pragma once

#include "diecast/dice/outcome.hpp"
#include "store/store.hpp"

#include <array>
#include <limits>
#include <span>

namespace diecast::store {

/// Who may learn a roll's result.
enum class Visibility : std::uint8_t {
    open,
    secret,          ///< Only the game master. The others are shown that there was a roll.
    withheld,        ///< Only the game master, since it was neither shown nor announced.
    withheld_secret, ///< The same, though secrecy was also asked for. Exports tell the two apart.
};

Visibility visibility_of(bool secret, bool withheld);

/// How much of an open roll everyone may learn. The game master always sees it all.
enum class Disclosure : std::uint8_t { everything, total, verdict };
inline constexpr std::array<std::string_view, 3> disclosure_names{"everything", "total", "verdict"};

/// Who rolled, when, and for whose eyes.
struct RollInfo {
    std::int64_t time = 0; ///< In milliseconds since 1970.
    std::int64_t game = 1;
    std::string player;
    std::string label;                        ///< What it was for.
    Visibility visibility = Visibility::open; ///< As it was rolled.
    bool revealed = false;                    ///< The game master has since made it public.
    bool staged = false;                      ///< Made with --seed or --faces, and so not left to chance.
    std::int64_t number = 0;                  ///< In a verified game, from 1.
    std::int64_t parent = 0;                  ///< The id of the roll that this one amends.
    std::string amendment;                    ///< What it did to that one: "Rerolled 2 dice".
    Disclosure disclosure = Disclosure::everything;

    bool was_secret() const {
        return visibility == Visibility::secret || visibility == Visibility::withheld_secret;
    }
    bool was_withheld() const { return visibility >= Visibility::withheld; }
    bool operator==(const RollInfo&) const = default;
};

/// How a roll was asked for. No list shows it: it serves to amend the roll, and to know a repeated request.
struct Origin {
    std::string recipe;  ///< As `dice::to_json` wrote it. Empty for a roll that version 0.1.0 stored.
    std::string request; ///< Names the caller and their request, or is empty.
    bool announced = true;
    std::optional<std::vector<std::string>> channels; ///< The webhooks that were named for it.
    std::int64_t verified_game = 0;                   ///< That its number belongs to.
    /// Its place in its throw, from 0. In a verified game it counts from the first roll that has its number.
    std::size_t part = 0;
    std::string styles; ///< The styles that were chosen for it, in the game's own form. May be empty.
    bool from_game_master = true; ///< In any name. Otherwise it came from a phone, or has a source.
};

/// As much of a roll as a list shows. `outcome_of` gives the rest.
struct Entry {
    std::int64_t id = 0; ///< Larger for a later roll.
    RollInfo info;
    std::string formula;
    dice::Rules rules = dice::Rules::standard;
    double total = 0;
    std::string brief;
    dice::Critical critical = dice::Critical::none;
    bool masked = false; ///< It is hidden from whoever asked, and holds nothing of what it was or whose.
    std::optional<dice::Verdict> verdict; ///< A game's. `brief` goes beside it, and may then be empty.
    std::string source;                   ///< As in `dice::Outcome`.

    bool operator==(const Entry&) const = default;
};

/// Which rolls are wanted. Without a search, the cost is the same however many rolls there are.
struct Selection {
    std::int64_t before = std::numeric_limits<std::int64_t>::max(); ///< Only ids below this.
    std::int64_t limit = 100;
    std::optional<std::int64_t> game; ///< Nothing: of all time.
    std::string
        search; ///< Words in the formula, the player, the label, the result, the verdict or the marks.
    bool masked = false;      ///< Secret rolls come masked, even to a search. Withheld ones are left out.
    std::int64_t since = 0;   ///< Only ids from this on.
    bool public_only = false; ///< Hidden rolls are left out altogether.
    std::vector<std::int64_t> in_the_air; ///< These ids are left out.
    bool without_chat = false;            ///< Viewers' rolls are left out.

    bool operator==(const Selection&) const = default;
};

/// Whether only the game master may see its result.
inline bool is_hidden(const RollInfo& info) {
    return info.visibility != Visibility::open && !info.revealed;
}

/// Those of "critical", "fumble", "secret", "unshown", "revealed", "staged", "amended" and "from Foundry"
/// that apply.
std::vector<std::string> marks_of(const Entry& entry);

/// Stores all the rolls of one request, or none. Gives the id of the first; the others follow it, and so do
/// their parts.
std::int64_t record_series(Store& store, std::span<const dice::Outcome> outcomes, const RollInfo& info,
                           const Origin& origin);

Origin origin_of(Store& store, std::int64_t id);
/// The ids of the rolls that were stored with this `Origin::request`, oldest first.
std::vector<std::int64_t> rolls_of_request(Store& store, std::string_view request);
/// Whether a roll that everyone may see amends this one.
bool was_openly_amended(Store& store, std::int64_t id);

/// Newest first.
std::vector<Entry> history(Store& store, const Selection& selection = {});
/// It is never masked.
std::optional<Entry> entry_of(Store& store, std::int64_t id);
/// The roll as `dice::to_json` wrote it.
Result<std::string> json_of(Store& store, std::int64_t id);
Result<dice::Outcome> outcome_of(Store& store, std::int64_t id);
/// The game master's. A line break matches a space, which is how the box recalls a formula. Only the latest
/// 100,000 rolls are searched.
std::optional<Entry> last_roll_of(Store& store, std::string_view formula);
void reveal_roll(Store& store, std::int64_t id);

} // namespace diecast::store
