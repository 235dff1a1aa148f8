#include "verify/scheme.hpp"

#include "diecast/dice/roll.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <span>
#include <stdexcept>

namespace diecast::verify {
namespace {

using Digest = std::array<unsigned char, 32>;

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

std::string hexadecimal(const Digest& digest) {
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

Digest hmac(std::string_view key, std::string_view message) {
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, bytes_of(key), key.size());
    crypto_auth_hmacsha256_update(&state, bytes_of(message), message.size());
    Digest digest{};
    crypto_auth_hmacsha256_final(&state, digest.data());
    return digest;
}

/// The first eight bytes, the high one first.
std::uint64_t number_in(const Digest& digest) {
    std::uint64_t number = 0;
    for (const unsigned char byte : std::span{digest}.first(sizeof number))
        number = number << 8U | byte;
    return number;
}

Error too_many_dice() {
    return {"A roll in a verified game may have at most 10,000 dice."};
}

/// Gives the draws of one roll in turn, and remembers them.
class DerivedChance final : public dice::Chance {
public:
    DerivedChance(std::string_view key, std::int64_t roll, std::size_t limit)
        : key_(key), roll_(roll), limit_(limit) {}

    Result<std::int64_t> face(std::int64_t low, std::int64_t high) override {
        stopped_ = draws_.size() == limit_;
        if (stopped_)
            return too_many_dice();
        const std::int64_t sides = high - low + 1;
        draws_.push_back({sides, draw_of(key_, roll_, draws_.size() + 1, sides)});
        return low + (draws_.back().result - 1);
    }

    Result<std::int64_t> face_among(std::span<const std::int64_t> faces) override {
        const Result<std::int64_t> place = face(0, std::ssize(faces) - 1);
        return place ? faces[static_cast<std::size_t>(*place)] : place;
    }

    const std::vector<Draw>& draws() const { return draws_; }
    bool stopped() const { return stopped_; }

private:
    std::string_view key_;
    std::int64_t roll_;
    std::size_t limit_;
    std::vector<Draw> draws_;
    bool stopped_ = false;
};

} // namespace

std::string new_secret() {
    if (sodium_init() < 0)
        throw std::runtime_error{"The system's source of randomness could not be opened."};
    Digest secret{};
    randombytes_buf(secret.data(), secret.size());
    return hexadecimal(secret);
}

std::string hash_of(std::string_view text) {
    Digest digest{};
    crypto_hash_sha256(digest.data(), bytes_of(text), text.size());
    return hexadecimal(digest);
}

bool is_hash(std::string_view text) {
    return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string tag_of(std::string_view secret, std::string_view line) {
    return hexadecimal(hmac(secret, line)).substr(0, 16);
}

std::string key_of(std::string_view secret, std::string_view opening) {
    return hexadecimal(hmac(secret, opening));
}

std::int64_t draw_of(std::string_view key, std::int64_t roll, std::size_t draw, std::int64_t sides) {
    assert(sides > 0);
    const auto bound = static_cast<std::uint64_t>(sides);
    // Rejection sampling: the numbers below 2^64 mod `sides` would favour some faces.
    const std::uint64_t surplus = -bound % bound;
    for (int attempt = 1;; ++attempt) {
        const std::uint64_t number = number_in(hmac(key, fmt::format("{} {} {}", roll, draw, attempt)));
        if (number >= surplus)
            return static_cast<std::int64_t>(number % bound) + 1;
    }
}

std::vector<double> Derived::totals() const {
    std::vector<double> all;
    if (outcomes)
        std::ranges::transform(*outcomes, std::back_inserter(all), &dice::Outcome::total);
    return all;
}

Rolling rolling(dice::Formula formula) {
    return
        [formula = std::move(formula)](dice::Chance& chance) { return dice::roll_repeats(formula, chance); };
}

Rolling amending(const dice::Outcome& parent, const dice::Recipe& recipe, const dice::Amendment& amendment) {
    return [&](dice::Chance& chance) -> Result<std::vector<dice::Outcome>> {
        Result<dice::Outcome> outcome = dice::amend(parent, recipe, amendment, chance);
        if (!outcome)
            return outcome.error();
        return std::vector{*std::move(outcome)};
    };
}

Derived derive(std::string_view key, std::int64_t number, const Rolling& roll, std::size_t limit) {
    DerivedChance chance{key, number, limit};
    Result<std::vector<dice::Outcome>> outcomes = roll(chance);
    return {chance.draws(), std::move(outcomes), chance.stopped()};
}

Roll record_of(const dice::Formula& formula) {
    const dice::SavedFormula saved = dice::saved(formula);
    return {.formula = saved.text,
            .rules = saved.rules,
            .names = saved.names,
            .notes = !dice::restored(saved),
            .pack = saved.pack};
}

Roll record_of(const dice::Amendment& amendment, std::int64_t parent, std::size_t part) {
    const auto* addition = std::get_if<dice::Addition>(&amendment);
    Roll roll = addition ? record_of(addition->formula) : Roll{};
    roll.amends = {parent, part, Amends::Change::add};
    if (const auto* reroll = std::get_if<dice::Reroll>(&amendment))
        roll.amends = {parent, part, Amends::Change::reroll, reroll->dice};
    else if (const auto* scale = std::get_if<dice::Scale>(&amendment))
        roll.amends->change = *scale == dice::Scale::half ? Amends::Change::half : Amends::Change::twice;
    else if (const auto* follow_up = std::get_if<dice::FollowUp>(&amendment))
        roll.amends = {parent, part, Amends::Change::action, {}, follow_up->name};
    return roll;
}

Result<dice::Formula> formula_of(const Roll& roll) {
    return dice::restored({roll.formula, roll.rules, roll.names, roll.edition, roll.pack});
}

Result<dice::Amendment> amendment_of(const Roll& roll) {
    switch (roll.amends->change) {
    case Amends::Change::reroll: return dice::Amendment{dice::Reroll{roll.amends->dice}};
    case Amends::Change::half: return dice::Amendment{dice::Scale::half};
    case Amends::Change::twice: return dice::Amendment{dice::Scale::twice};
    case Amends::Change::action: return dice::Amendment{dice::FollowUp{roll.amends->action}};
    case Amends::Change::add: break;
    }
    const Result<dice::Formula> formula = formula_of(roll);
    if (!formula)
        return formula.error();
    return dice::Amendment{dice::Addition{*formula}};
}

Status check_size(const dice::Formula& formula) {
    std::int64_t count = 0;
    for (const dice::StartingDice& term : formula.starting_dice().value_or(std::vector<dice::StartingDice>{}))
        count += term.count;
    if (std::cmp_greater(count * formula.repeats(), most_draws))
        return too_many_dice();
    return Done{};
}

} // namespace diecast::verify
