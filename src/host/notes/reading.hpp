// Reading a note and making its chips. It is slow for a large note, and touches nothing of the host's.
#pragma once

#include "host/notes/chips.hpp"
#include "host/numbers.hpp"

namespace diecast::host {

struct ReadingOrder {
    notes::Vault::Shared vault;
    std::string path;
    dice::Rules rules = dice::Rules::standard;
    Numbers::Values numbers;
    std::optional<std::uint64_t> seed;
    /// Whether a new `dice+:` or `dice-mod:` is rolled and written. If not, it waits: it may be half typed.
    bool writes = false;
    std::shared_ptr<const notes::Document> earlier; ///< The version whose chips are showing, if any.
    std::vector<Chip::State> earlier_states;
};

struct Reading {
    struct Roll {
        std::optional<std::size_t> earlier; ///< Its place in the earlier version.
        std::optional<Chip> chip;           ///< Nothing where the earlier chip still holds.
    };
    std::shared_ptr<const notes::Document> document;
    std::vector<Roll> rolls;
    std::string problem;
};

Reading read_note(const ReadingOrder& order, const notes::Cancelled& cancelled);

} // namespace diecast::host
