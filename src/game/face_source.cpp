#include "game/face_source.hpp"

#include "game/roll_request.hpp"

#include <utility>

namespace diecast::game {
namespace {

/// Passes on another source's faces until a player's limit is reached, and then fails.
class LimitedChance final : public dice::Chance {
public:
    explicit LimitedChance(dice::Chance& source) : source_(source) {}

    Result<std::int64_t> face(std::int64_t low, std::int64_t high) override {
        return ++drawn_ > most_dice_for_a_player ? refusal() : source_.face(low, high);
    }
    Result<std::int64_t> face_among(std::span<const std::int64_t> faces) override {
        return ++drawn_ > most_dice_for_a_player ? refusal() : source_.face_among(faces);
    }

private:
    static Result<std::int64_t> refusal() { return Error{std::string{too_many_for_a_player}}; }

    dice::Chance& source_;
    std::size_t drawn_ = 0;
};

} // namespace

FaceSource::FaceSource(std::optional<std::uint64_t> seed, std::vector<std::int64_t> first_faces)
    : random_(seed ? dice::Random::from_seed(*seed) : dice::Random::from_system()),
      seeded_(seed.has_value()) {
    if (!first_faces.empty())
        fixed_.emplace(std::move(first_faces));
}

Result<std::vector<dice::Outcome>> FaceSource::draw(const verify::Rolling& rolling, bool limited) {
    std::optional<dice::FixedFaces> fixed = std::exchange(fixed_, std::nullopt);
    dice::Chance& source = fixed ? static_cast<dice::Chance&>(*fixed) : random_;
    LimitedChance players{source};
    auto outcomes = rolling(limited ? players : source);
    if (const Status finished = outcomes ? source.finish() : Done{}; !finished)
        return finished.error();
    return outcomes;
}

} // namespace diecast::game
