// Chips: the rolls in a note, as its reader sees them. This makes them as a note loads, and writes those that
// stay.
#pragma once

#include "diecast/dice/chance.hpp"
#include "diecast/dice/formula.hpp"
#include "diecast/dice/outcome.hpp"
#include "diecast/notes/document.hpp"
#include "diecast/notes/vault.hpp"
#include "game/named_numbers.hpp"

namespace diecast::notebook {

struct Chip {
    enum class State : std::uint8_t {
        waiting, ///< For a click: `|none`.
        rolling, ///< Its dice are in the air.
        result,
        error, ///< It cannot roll, and `problem` says why.
    };

    State state = State::waiting;
    std::string formula; ///< Without its flags.
    dice::Display display;
    bool on_notes = false; ///< It rolls on a link or a tag.
    std::string brief;     ///< The result as one line of plain text: "22".
    std::string detail;    ///< "1d20 + 5 -> [17] + 5 -> 22", with a line for each roll of `6#4d6`.
    /// What a roll on notes gave, as Markdown. Empty for a number.
    std::vector<std::string> picked;
    /// One, or each of `6#4d6`. None for a result that was read from the note.
    std::vector<dice::Outcome> outcomes;
    bool secret = false; ///< Its formula and result are not for the audience, and it is never written.
    /// Why it cannot roll. Beside a result: why that could not be written to the note.
    std::string problem;
};

/// A chip that waits, shows the result that is stored in its span, or says why it cannot roll.
Chip unrolled_chip(const notes::RollSpan& span, const Result<dice::Formula>& formula);

void show_result(Chip& chip, Result<std::vector<dice::Outcome>> outcomes);

/// What a chip's roll has cost, in dice. A roll of no dice, a long text and a failure have their price too.
std::size_t cost_of(const Chip& chip);

/// A result for the roll with this place in Document::rolls.
struct StoredResult {
    std::size_t roll = 0;
    std::vector<dice::Outcome> outcomes;
    dice::Display display;
};

/// Writes all the results, or none. `seen` is the version of the note that they were rolled in; if it has
/// changed since, each roll is looked for again. Gives the note as it then is. A template is refused.
Result<notes::Document> write_results(const notes::Vault& vault, std::string_view path,
                                      const notes::Document& seen, const std::vector<StoredResult>& results);

/// For each roll of `from`, the same roll in another version of the note. Nothing where it has gone, or
/// cannot be told from an identical one.
std::vector<std::optional<std::size_t>> matching_rolls(const notes::Document& from,
                                                       const notes::Document& to);

/// Loading a large note is slow, so it is done on another thread, from this copy of all that it needs.
struct LoadRequest {
    notes::Vault::Shared vault;
    std::string path;
    dice::Rules rules = dice::Rules::standard;
    game::NamedNumbers::Values numbers;
    std::optional<std::uint64_t> seed;
    /// Whether a new `dice+:` or `dice-mod:` is rolled and written. If not, it waits: it may be half typed.
    bool writes = false;
    std::shared_ptr<const notes::Document> earlier; ///< The version whose chips are showing, if any.
    std::vector<Chip::State> earlier_states;
    std::vector<std::shared_ptr<const dice::Pack>> packs;
};

struct LoadedNote {
    struct Roll {
        std::optional<std::size_t> earlier; ///< Its place in the earlier version.
        std::optional<Chip> chip;           ///< Nothing where the earlier chip still holds.
    };
    std::shared_ptr<const notes::Document> document;
    std::vector<Roll> rolls;
    std::string problem;
};

LoadedNote load_note(const LoadRequest& request, const notes::Cancelled& cancelled);

} // namespace diecast::notebook
