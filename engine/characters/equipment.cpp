#include "diecast/characters/equipment.hpp"

#include "diecast/characters/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace diecast::characters {
namespace {

Error no_such_item() {
    return Error{"That item is no longer there."};
}

template <typename List>
auto* find(List& items, const ItemPath& path) {
    decltype(items.data()) item = nullptr;
    for (const std::size_t index : path) {
        List& list = item ? item->contents : items;
        if (index >= list.size())
            return decltype(item){};
        item = &list[index];
    }
    return item;
}

/// The list that holds, or will hold, the item at `path`.
Items& list_of(Items& items, const ItemPath& path) {
    Item* holder = find(items, ItemPath(path.begin(), path.end() - 1));
    return holder ? holder->contents : items;
}

std::size_t height_of(const Item& item) {
    std::size_t below = 0;
    for_each_item(item.contents, [&](const Item&, const ItemPath& path) {
        below = std::max(below, path.size());
        return true;
    });
    return below + 1;
}

/// The path that `item` would have if it were added there.
Result<ItemPath> slot_for(const Items& items, const Item& item, const ItemPlace& to) {
    const Item* anchor = find(items, to.anchor);
    if (!anchor && !to.anchor.empty())
        return no_such_item();
    ItemPath slot = to.anchor;
    if (!anchor || to.relation == Relation::inside)
        slot.push_back((anchor ? anchor->contents : items).size());
    else if (to.relation == Relation::after)
        ++slot.back();
    if (slot.size() - 1 + height_of(item) > deepest_equipment)
        return Error{fmt::format("Equipment cannot be more than {} deep.", deepest_equipment)};
    return slot;
}

Result<ItemPath> slot_for(const Items& items, const ItemPath& from, const ItemPlace& to) {
    const Item* item = find(items, from);
    if (!item)
        return no_such_item();
    if (is_within(to.anchor, from) && (to.anchor != from || to.relation == Relation::inside))
        return Error{"Nothing can be put inside itself."};
    return slot_for(items, *item, to);
}

ItemPath put(Items& items, Item item, const ItemPath& slot) {
    Items& list = list_of(items, slot);
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(slot.back()), std::move(item));
    return slot;
}

/// Whether `path` passes through the list that `other` is in.
bool shares_list(const ItemPath& path, const ItemPath& other) {
    return !other.empty() && path.size() >= other.size() &&
           std::equal(other.begin(), other.end() - 1, path.begin());
}

} // namespace

const Item* item_at(const Items& items, const ItemPath& path) {
    return find(items, path);
}

Item* item_at(Items& items, const ItemPath& path) {
    return find(items, path);
}

bool is_within(const ItemPath& path, const ItemPath& outer) {
    return path.size() >= outer.size() && std::equal(outer.begin(), outer.end(), path.begin());
}

void for_each_item(const Items& items, const std::function<bool(const Item&, const ItemPath&)>& visit) {
    std::vector<const Items*> lists{&items};
    for (ItemPath path{0}; !path.empty();) {
        if (path.back() == lists.back()->size()) {
            lists.pop_back();
            path.pop_back();
            if (!path.empty())
                ++path.back();
        } else if (const Item& item = (*lists.back())[path.back()]; visit(item, path)) {
            lists.push_back(&item.contents);
            path.push_back(0);
        } else {
            ++path.back();
        }
    }
}

Status may_place(const Items& items, const ItemPath& from, const ItemPlace& to) {
    if (const Result<ItemPath> slot = slot_for(items, from, to); !slot)
        return slot.error();
    return Done{};
}

Result<ItemPath> add_item(Items& items, Item item, const ItemPlace& to) {
    const Result<ItemPath> slot = slot_for(items, item, to);
    return slot ? put(items, std::move(item), *slot) : slot;
}

Result<ItemPath> move_item(Items& items, const ItemPath& from, const ItemPlace& to) {
    const Result<ItemPath> slot = slot_for(items, from, to);
    return slot ? put(items, *remove_item(items, from), after_removing(*slot, from)) : slot;
}

Result<ItemPath> copy_item(Items& items, const ItemPath& from, const ItemPlace& to) {
    const Result<ItemPath> slot = slot_for(items, from, to);
    return slot ? put(items, *find(items, from), *slot) : slot;
}

Result<Item> remove_item(Items& items, const ItemPath& path) {
    Item* found = find(items, path);
    if (!found)
        return no_such_item();
    Item item = std::move(*found);
    Items& list = list_of(items, path);
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(path.back()));
    return item;
}

ItemPath after_adding(ItemPath path, const ItemPath& added) {
    if (shares_list(path, added) && path[added.size() - 1] >= added.back())
        ++path[added.size() - 1];
    return path;
}

ItemPath after_removing(ItemPath path, const ItemPath& removed) {
    if (shares_list(path, removed) && path[removed.size() - 1] > removed.back())
        --path[removed.size() - 1];
    return path;
}

} // namespace diecast::characters
