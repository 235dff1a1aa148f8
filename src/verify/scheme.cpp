#include "verify/scheme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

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
    // The numbers below 2^64 mod `sides` would favour some faces.
    const std::uint64_t surplus = -bound % bound;
    for (int attempt = 1;; ++attempt) {
        const std::uint64_t number = number_in(hmac(key, fmt::format("{} {} {}", roll, draw, attempt)));
        if (number >= surplus)
            return static_cast<std::int64_t>(number % bound) + 1;
    }
}

} // namespace diecast::verify
