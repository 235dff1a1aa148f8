// The sounds of a critical and of a fumble, as the user has chosen them.
#pragma once

#include "scene/effects.hpp"

#include <string>
#include <vector>

namespace diecast::audio {

/// In place of a path, this chooses silence.
inline constexpr std::string_view no_sound = "none";

struct CueChoices {
    scene::Effects effects;
    std::string critical_sound; ///< The path of a file, or empty for the effect's own.
    std::string fumble_sound;

    bool operator==(const CueChoices&) const = default;
};

class Cues {
public:
    /// A file that cannot be used gives way to the effect's own sound, and is named in `problems`.
    explicit Cues(CueChoices choices = {});

    const CueChoices& choices() const { return choices_; }
    const std::vector<std::string>& problems() const { return problems_; }

    /// Mono samples, or none.
    const std::vector<float>& of(dice::Critical critical) const {
        return samples_.at(static_cast<std::size_t>(critical));
    }

private:
    void load(dice::Critical critical, const std::string& choice);

    CueChoices choices_;
    std::array<std::vector<float>, 3> samples_; ///< By dice::Critical.
    std::vector<std::string> problems_;
};

} // namespace diecast::audio
