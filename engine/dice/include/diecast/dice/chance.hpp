// Where faces come from.
#pragma once

#include "diecast/dice/result.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace diecast::dice {

/// A source of faces. One thread uses it at a time.
class Chance {
public:
    virtual ~Chance() = default;

    /// The face of a die numbered from `low` to `high`.
    virtual Result<std::int64_t> face(std::int64_t low, std::int64_t high) = 0;
    /// The face of a die whose faces are listed.
    virtual Result<std::int64_t> face_among(std::span<const std::int64_t> faces) = 0;
    /// The faces of several such numbered dice, as if asked for one by one.
    virtual Status fill(std::span<std::int64_t> faces, std::int64_t low, std::int64_t high);
    /// To be called after the last roll: fails if faces were given that no die took.
    virtual Status finish() const { return Done{}; }
};

/// Fair faces, from a ChaCha20 stream.
class Random final : public Chance {
public:
    static Random from_system();
    /// The same faces on every machine.
    static Random from_seed(std::uint64_t seed);

    std::uint64_t bits();
    Result<std::int64_t> face(std::int64_t low, std::int64_t high) override;
    Result<std::int64_t> face_among(std::span<const std::int64_t> faces) override;
    Status fill(std::span<std::int64_t> faces, std::int64_t low, std::int64_t high) override;

private:
    Random() = default;
    std::uint32_t word();
    std::uint64_t below(std::uint64_t bound);
    void refill();

    std::array<unsigned char, 32> key_{};
    std::array<unsigned char, 512> buffer_{};
    std::size_t used_ = buffer_.size();
    std::uint64_t refills_ = 0;
};

/// Faces chosen beforehand, as by `--faces`.
class FixedFaces final : public Chance {
public:
    explicit FixedFaces(std::vector<std::int64_t> faces) : faces_(std::move(faces)) {}

    Result<std::int64_t> face(std::int64_t low, std::int64_t high) override;
    Result<std::int64_t> face_among(std::span<const std::int64_t> faces) override;
    Status finish() const override;

private:
    Result<std::int64_t> next();

    std::vector<std::int64_t> faces_;
    std::size_t used_ = 0;
};

} // namespace diecast::dice
