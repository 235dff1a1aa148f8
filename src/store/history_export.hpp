// The history, for other programs and for people.
#pragma once

#include "platform/files.hpp"
#include "store/history.hpp"

namespace diecast::store {

enum class HistoryFormat : std::uint8_t { csv, json, markdown, lines };

/// Writes the selected rolls, newest first, a piece at a time. Gives their number.
std::int64_t export_history(Store& store, Selection selection, HistoryFormat format,
                            const platform::Sink& write);

/// Every die, with those that do not count in brackets, and held ones in square brackets:
/// "2d20kh1: [17] (9); 1d4: 3".
std::string each_die(const dice::Outcome& outcome);

/// What follows a roll on its line: " (warning: …)" for each of its warnings.
std::string warnings_after(const dice::Outcome& outcome);
/// " (Halved)", or nothing for a roll that amends none.
std::string amendment_after(const RollInfo& info);
/// " (from Foundry)", or nothing.
std::string source_after(const dice::Outcome& outcome);

} // namespace diecast::store
