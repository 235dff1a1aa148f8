#include "characters/files/outline.hpp"

#include "diecast/characters/files.hpp"

#include <cassert>

namespace diecast::characters {

Status check_depth(std::size_t depth) {
    if (depth > deepest_equipment)
        return Error{"its equipment is nested more than 1,000 deep"};
    return Done{};
}

void OutlineReader::add(std::size_t depth, Item item) {
    assert(depth >= 1 && depth <= deepest_next());
    close_to(depth - 1);
    open_.push_back(std::move(item));
}

std::vector<Item> OutlineReader::finish() {
    close_to(0);
    return std::exchange(closed_, {});
}

void OutlineReader::close_to(std::size_t depth) {
    while (open_.size() > depth) {
        Item item = std::move(open_.back());
        open_.pop_back();
        (open_.empty() ? closed_ : open_.back().contents).push_back(std::move(item));
    }
}

} // namespace diecast::characters
