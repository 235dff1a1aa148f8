// The sound of one hit, by modal synthesis: a few decaying tones and a burst of noise (van den Doel and Pai,
// "The Sounds of Physical Shapes", 1998).
#pragma once

#include "physics/wave.hpp"
#include "scene/piece.hpp"
#include "scene/theme.hpp"

#include <compare>
#include <span>

namespace diecast::scene {

inline constexpr int samples_per_second = 44'100;

/// The two things that met, which decide the sound.
struct Timbre {
    Material die = Material::resin;
    Surface floor = Surface::felt;
    physics::Struck struck = physics::Struck::floor;
    bool hard = false; ///< A hard hit is brighter, as well as louder.

    auto operator<=>(const Timbre&) const = default;
};

/// How one impact is played.
struct ImpactSound {
    Timbre timbre;
    float gain = 0;  ///< At full volume.
    float pitch = 1; ///< The rate at which its samples are played.
};

/// `own` is the die's material, if it is not the theme's.
ImpactSound sound_of(const physics::Impact& impact, const Theme& theme, std::optional<Material> own = {});

/// Nothing for a piece in the usual style.
std::optional<Material> own_material(const Piece& piece);

/// From -1 at the left wall to 1 at the right.
float pan_of(const physics::Impact& impact, physics::Tray tray);

/// Each kind of critical among the pieces, once, since several of a kind are heard as one.
std::vector<dice::Critical> criticals_in(std::span<const Piece> pieces);

/// Mono samples from -1 to 1, which begin at the moment of the hit.
std::vector<float> synthesise(const Timbre& timbre);

} // namespace diecast::scene
