// Equipment is a tree. An item goes everywhere with all its contents, and work that fails changes nothing.
#pragma once

#include "diecast/characters/character.hpp"
#include "diecast/dice/result.hpp"

#include <functional>

namespace diecast::characters {

using Items = std::vector<Item>;
/// An index at each depth, from the outside in. The empty path is the character, who holds everything.
using ItemPath = std::vector<std::size_t>;

enum class Relation : std::uint8_t { before, after, inside }; ///< `inside` is after all that is there.

struct ItemPlace {
    Relation relation = Relation::inside;
    ItemPath anchor;

    bool operator==(const ItemPlace&) const = default;
};

/// Null if there is none.
const Item* item_at(const Items& items, const ItemPath& path);
Item* item_at(Items& items, const ItemPath& path);
/// Whether `path` is `outer`, or lies inside it.
bool is_within(const ItemPath& path, const ItemPath& outer);
/// Each item before its contents, which are left out if `visit` gives false.
void for_each_item(const Items& items, const std::function<bool(const Item&, const ItemPath&)>& visit);

/// Whether the item may be moved or copied there: not into itself, nor deeper than a file allows.
Status may_place(const Items& items, const ItemPath& from, const ItemPlace& to);

// These three give the path at which the item has arrived.
Result<ItemPath> add_item(Items& items, Item item, const ItemPlace& to);
Result<ItemPath> move_item(Items& items, const ItemPath& from, const ItemPlace& to);
Result<ItemPath> copy_item(Items& items, const ItemPath& from, const ItemPlace& to);

Result<Item> remove_item(Items& items, const ItemPath& path);

/// Where an item is after another has been put in at `added`.
ItemPath after_adding(ItemPath path, const ItemPath& added);
/// The same for a removal, of an item that `path` is not within.
ItemPath after_removing(ItemPath path, const ItemPath& removed);

} // namespace diecast::characters
