// The faces of a whole run: those of `--faces` for the first roll, and then chance, seeded or not.
#pragma once

#include "diecast/dice/chance.hpp"
#include "verify/scheme.hpp"

namespace diecast::game {

class FaceSource {
public:
    FaceSource(std::optional<std::uint64_t> seed, std::vector<std::int64_t> first_faces);

    /// Whether the next roll could be foretold.
    bool staged() const { return seeded_ || fixed_; }
    /// One outcome, or one for each roll of `6#4d6`. `limited` is as in `RollOptions`.
    Result<std::vector<dice::Outcome>> draw(const verify::Rolling& rolling, bool limited);

private:
    dice::Random random_;
    bool seeded_;
    std::optional<dice::FixedFaces> fixed_;
};

} // namespace diecast::game
