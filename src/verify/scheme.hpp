// The arithmetic of a verified game, as docs/verified-games.md gives it. It can never change.
// Secrets, keys and hashes are text, in lower-case hexadecimal, so that any tool can take them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace diecast::verify {

std::string new_secret();

/// SHA-256.
std::string hash_of(std::string_view text);
/// Whether a text has the form of a hash or a secret.
bool is_hash(std::string_view text);

/// What ends a line of the log, to show which line was changed.
std::string tag_of(std::string_view secret, std::string_view line);

/// What all dice come from. `opening` is the log before its first roll.
std::string key_of(std::string_view secret, std::string_view opening);

/// A number from 1 to `sides`, each as likely as any other. Rolls, and the draws of each, count from 1.
std::int64_t draw_of(std::string_view key, std::int64_t roll, std::size_t draw, std::int64_t sides);

} // namespace diecast::verify
