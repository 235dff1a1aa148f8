// Equipment as a list of items with their depths, each followed by its contents.
#pragma once

#include "diecast/characters/character.hpp"
#include "diecast/dice/result.hpp"

namespace diecast::characters {

/// Refuses a depth over `deepest_equipment`, with the bare cause.
Status check_depth(std::size_t depth);

/// Makes a tree from its outline.
class OutlineReader {
public:
    /// `depth` is from 1 to `deepest_next()`, and has passed `check_depth`.
    void add(std::size_t depth, Item item);
    std::size_t deepest_next() const { return open_.size() + 1; }
    std::vector<Item> finish();

private:
    void close_to(std::size_t depth);

    std::vector<Item> closed_;
    std::vector<Item> open_; ///< The latest item, after all that it lies in.
};

} // namespace diecast::characters
