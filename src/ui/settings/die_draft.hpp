// A die as it is typed in its editor. It knows no window.
#pragma once

#include "diecast/dice/pack.hpp"

namespace diecast::ui {

struct FaceDraft {
    std::string text; ///< A line break is typed as `\n`.
    std::string value;   ///< Empty for 0.
    std::string tallies; ///< "2 rain, wind".
    std::string picture; ///< Its digest, or empty.
    dice::Tallies loaded; ///< These stand while `tallies` is not edited, since a name may hold a comma.

    bool operator==(const FaceDraft&) const = default;
};

struct DieDraft {
    std::string name;
    std::string style;
    std::vector<FaceDraft> faces;

    bool operator==(const DieDraft&) const = default;
};

DieDraft draft_of(const dice::PackDie& die);
/// An error names the face.
Result<dice::PackDie> die_of(const DieDraft& draft);
/// Only what can be seen of it, so that it has a preview while a value is half typed.
dice::PackDie appearance_of(const DieDraft& draft);

} // namespace diecast::ui
