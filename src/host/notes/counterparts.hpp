#pragma once

#include "diecast/notes/document.hpp"

namespace diecast::host {

/// For each roll of `from`, the same roll in another version of the note. Nothing where it has gone, or
/// cannot be told from its like.
std::vector<std::optional<std::size_t>> counterparts(const notes::Document& from, const notes::Document& to);

} // namespace diecast::host
