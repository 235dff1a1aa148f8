// A pick, with its link or tag looked up.
#pragma once

#include "notes/rolling/source.hpp"

namespace diecast::notes {

/// What all the rolls that stem from one formula share.
struct Setting {
    Vault::Shared vault;
    dice::Names names; ///< Those that are no note's fields.
};

struct Target {
    std::string name; ///< `[[Tables^sky]]` or `#npc`, the same however it was spelt.
    std::string from;
    std::int64_t count = 1;
    Wishes wishes;
    std::optional<Source> source;   ///< Of a link.
    std::vector<std::string> notes; ///< Or else the notes to choose among, none of them read yet.
};

/// `names` are those of the note at `from`.
Result<Target> target_of(const Setting& setting, const dice::Pick& pick, const std::string& from,
                         const dice::Names& names);

/// A `dice:` span in a result.
struct InnerRoll {
    dice::Formula formula;
    std::optional<Target> target; ///< If it picks.
};

/// Reads a formula that is written in the source's note.
Result<InnerRoll> inner_roll(const Setting& setting, const Source& source, std::string_view formula);

/// The spans of a result that are to be rolled.
std::vector<RollSpan> rolls_in(const std::string& markdown);

std::string reading_of(const Target& target);

/// Refuses a target whose every option leads back to it, or on to another such loop.
Status check_ends(const Setting& setting, const Target& target);

/// "A → B → A": as far as the first name that comes twice.
std::string chain_text(const std::vector<std::string>& chain);

} // namespace diecast::notes
