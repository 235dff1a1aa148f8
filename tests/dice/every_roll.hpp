// Odds by brute force: the real roller is led down every path that its dice can take.
#pragma once

#include "diecast/dice/roll.hpp"

#include <map>

namespace diecast::dice {

/// Counts through the faces like an odometer. A path that becomes rarer than `rarest` is cut off.
class EveryPath final : public Chance {
public:
    explicit EveryPath(double rarest) : rarest_(rarest) {}

    Result<std::int64_t> face(std::int64_t low, std::int64_t high) override {
        if (cut_off())
            return Error{};
        if (used_ == path_.size())
            path_.push_back({0, high - low + 1});
        chance_ /= static_cast<double>(high - low + 1);
        return low + path_[used_++].taken;
    }

    Result<std::int64_t> face_among(std::span<const std::int64_t> faces) override {
        auto place = face(0, std::ssize(faces) - 1);
        return place ? faces[static_cast<std::size_t>(*place)] : place;
    }

    double chance() const { return chance_; }
    bool cut_off() const { return chance_ < rarest_; }

    /// False after the last path.
    bool advance() {
        while (!path_.empty() && ++path_.back().taken == path_.back().faces)
            path_.pop_back();
        used_ = 0;
        chance_ = 1;
        return !path_.empty();
    }

private:
    struct Fork {
        std::int64_t taken = 0;
        std::int64_t faces = 0;
    };

    double rarest_;
    std::vector<Fork> path_;
    std::size_t used_ = 0;
    double chance_ = 1;
};

struct EveryRoll {
    std::map<double, double> totals;
    double success = 0;
    double cut_off = 0; ///< The chance of the paths that were not followed to their end.
    bool failed = false;
};

/// Nothing if it would take more than `most_rolls`.
inline std::optional<EveryRoll> every_roll(const Formula& formula, int most_rolls, double rarest) {
    EveryRoll all;
    EveryPath path{rarest};
    for (int rolls = 0; rolls < most_rolls; ++rolls) {
        const auto outcome = roll(formula, path);
        if (outcome) {
            all.totals[outcome->total] += path.chance();
            const bool passed = outcome->check ? outcome->check->success : outcome->total > 0;
            all.success += passed ? path.chance() : 0;
        } else if (path.cut_off()) {
            all.cut_off += path.chance();
        } else {
            all.failed = true;
        }
        if (!path.advance())
            return all;
    }
    return std::nullopt;
}

} // namespace diecast::dice
