#include "diecast/characters/equipment.hpp"

#include "compat/catch.hpp"
#include "diecast/characters/files.hpp"

#include <algorithm>
#include <random>

namespace diecast::characters {
namespace {

/// A model that shares nothing with the tree's code: each item is the text "<name contents name>".
std::string written(const Items& items) {
    std::string text;
    for (const Item& item : items)
        text += '<' + item.name + ' ' + written(item.contents) + ' ' + item.name + '>';
    return text;
}

std::size_t offset_in(const std::string& text, Relation relation, const std::string& name) {
    if (relation == Relation::before)
        return text.find('<' + name + ' ');
    return text.find(' ' + name + '>') + (relation == Relation::after ? name.size() + 2 : 0);
}

/// Gives each item a name of its own, and lists their paths.
std::vector<ItemPath> renamed(Items& items) {
    std::vector<ItemPath> paths;
    for_each_item(items, [&](const Item&, const ItemPath& path) {
        paths.push_back(path);
        return true;
    });
    for (std::size_t i = 0; i < paths.size(); ++i)
        item_at(items, paths[i])->name = std::to_string(i);
    return paths;
}

TEST_CASE("Equipment moves and is copied with all its contents, but never into itself") {
    std::mt19937 random(8); // NOLINT(bugprone-random-generator-seed): the same cases in every run.
    Items items;
    int refused = 0;
    for (int step = 0; step < 3000; ++step) {
        if (step % 20 == 0)
            items.assign(5, {});
        const std::vector<ItemPath> paths = renamed(items);
        const ItemPath& from = paths[random() % paths.size()];
        const ItemPlace to{static_cast<Relation>(random() % 3), paths[random() % paths.size()]};
        const bool copies = random() % 4 == 0;

        const std::string before = written(items);
        const std::string carried = written({*item_at(items, from)});
        const std::size_t begin = before.find(carried);
        const std::size_t at = offset_in(before, to.relation, item_at(items, to.anchor)->name);
        const Result<ItemPath> arrived = (copies ? copy_item : move_item)(items, from, to);
        CAPTURE(before, carried, at, copies);
        if (at > begin && at < begin + carried.size()) {
            REQUIRE(arrived.error().message == "Nothing can be put inside itself.");
            REQUIRE(written(items) == before);
            ++refused;
            continue;
        }
        std::string expected = std::string(before).insert(at, carried);
        if (!copies)
            expected.erase(at <= begin ? begin + carried.size() : begin, carried.size());
        REQUIRE(written(items) == expected);
        REQUIRE(written({*item_at(items, *arrived)}) == carried);
    }
    CHECK(refused > 100);
}

TEST_CASE("Equipment is no deeper than a file allows") {
    Items items;
    ItemPath path;
    while (path.size() < deepest_equipment)
        path = *add_item(items, {"Sack"}, {Relation::inside, path});
    CHECK(add_item(items, {"Ring"}, {Relation::inside, path}).error().message ==
          "Equipment cannot be more than 1000 deep.");
    CHECK(add_item(items, {"Ring"}, {Relation::after, path}));
    REQUIRE(*add_item(items, {"Chest"}, {}) == ItemPath{1});
    CHECK_FALSE(move_item(items, {0}, {Relation::inside, {1}}));
    CHECK_FALSE(copy_item(items, {0}, {Relation::inside, {1}}));
    CHECK(*move_item(items, {0, 0}, {Relation::inside, {1}}) == ItemPath{1, 0});
}

TEST_CASE("Equipment that is not there is refused") {
    Items items{{"Pack", "", {{"Rope"}}}};
    CHECK_FALSE(remove_item(items, {}));
    CHECK_FALSE(move_item(items, {0, 1}, {}));
    CHECK_FALSE(add_item(items, {}, {Relation::after, {3}}));
    CHECK(remove_item(items, {0})->contents.size() == 1);
    CHECK(items.empty());
}

} // namespace
} // namespace diecast::characters
