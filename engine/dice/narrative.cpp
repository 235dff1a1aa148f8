#include "diecast/dice/die_kind.hpp"

#include <array>

namespace diecast::dice {
namespace {

constexpr Symbol s = Symbol::success;
constexpr Symbol a = Symbol::advantage;
constexpr Symbol f = Symbol::failure;
constexpr Symbol t = Symbol::threat;
constexpr Symbol l = Symbol::light;
constexpr Symbol d = Symbol::dark;

template <std::size_t Sides>
using Faces = std::array<NarrativeFace, Sides>;

constexpr Faces<6> boost{{{}, {}, {s}, {s, a}, {a, a}, {a}}};
constexpr Faces<6> setback{{{}, {}, {f}, {f}, {t}, {t}}};
constexpr Faces<8> ability{{{}, {s}, {s}, {s, s}, {a}, {a}, {s, a}, {a, a}}};
constexpr Faces<8> difficulty{{{}, {f}, {f, f}, {t}, {t}, {t}, {t, t}, {f, t}}};
constexpr Faces<12> proficiency{
    {{}, {s}, {s}, {s, s}, {s, s}, {a}, {s, a}, {s, a}, {s, a}, {a, a}, {a, a}, {Symbol::triumph}}};
constexpr Faces<12> challenge{
    {{}, {f}, {f}, {f, f}, {f, f}, {t}, {t}, {f, t}, {f, t}, {t, t}, {t, t}, {Symbol::despair}}};
constexpr Faces<12> force{{{d}, {d}, {d}, {d}, {d}, {d}, {d, d}, {l}, {l}, {l, l}, {l, l}, {l, l}}};

} // namespace

std::span<const NarrativeFace> faces_of(Narrative die) {
    switch (die) {
    case Narrative::boost: return boost;
    case Narrative::setback: return setback;
    case Narrative::ability: return ability;
    case Narrative::difficulty: return difficulty;
    case Narrative::proficiency: return proficiency;
    case Narrative::challenge: return challenge;
    case Narrative::force: return force;
    }
    return {};
}

} // namespace diecast::dice
