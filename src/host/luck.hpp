#pragma once

#include "diecast/dice/chance.hpp"
#include "host/options.hpp"

namespace diecast::host {

/// The faces of a whole run: those of `--faces` for the first roll, and then chance, seeded or not.
class Luck final : public dice::Chance {
public:
    explicit Luck(const Options& options)
        : random_(options.seed ? dice::Random::from_seed(*options.seed) : dice::Random::from_system()),
          seeded_(options.seed.has_value()) {
        if (!options.faces.empty())
            fixed_.emplace(options.faces);
    }

    /// Whether the next roll could be foretold.
    bool staged() const { return seeded_ || fixed_; }
    void forget_faces() { fixed_.reset(); }

    Result<std::int64_t> face(std::int64_t low, std::int64_t high) override {
        return fixed_ ? fixed_->face(low, high) : random_.face(low, high);
    }
    Result<std::int64_t> face_among(std::span<const std::int64_t> faces) override {
        return fixed_ ? fixed_->face_among(faces) : random_.face_among(faces);
    }
    Status finish() const override { return fixed_ ? fixed_->finish() : Done{}; }

private:
    dice::Random random_;
    bool seeded_;
    std::optional<dice::FixedFaces> fixed_;
};

} // namespace diecast::host
