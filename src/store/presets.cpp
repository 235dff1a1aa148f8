#include "store/presets.hpp"

namespace diecast::store {
namespace {

Preset read_preset(const Row& row) {
    return {.id = row.integer(0),
            .name = std::string{row.text(1)},
            .formula = std::string{row.text(2)},
            .rules = dice::rules_named(row.text(3)).value_or(dice::Rules::standard),
            .group = std::string{row.text(4)},
            .position = row.integer(5),
            .key = std::string{row.text(6)}};
}

} // namespace

std::vector<Preset> presets(Store& store) {
    return store.query(
        "SELECT id, name, formula, rules, group_name, position, key FROM presets ORDER BY position, id", {},
        read_preset);
}

std::int64_t save_preset(Store& store, const Preset& preset) {
    return store.insert(R"(
        REPLACE INTO presets (id, name, formula, rules, group_name, position, key)
        VALUES (nullif(?, 0), ?, ?, ?, ?, coalesce(nullif(?, 0), (SELECT max(position) + 1 FROM presets), 1), ?)
        RETURNING id)",
                        {preset.id, preset.name, preset.formula, dice::name_of(preset.rules), preset.group,
                         preset.position, preset.key});
}

void remove_preset(Store& store, std::int64_t id) {
    store.run("DELETE FROM presets WHERE id = ?", {id});
}

} // namespace diecast::store
