#include "game/presets.hpp"

#include <algorithm>

namespace diecast::game {
namespace {

constexpr std::size_t most_steps = 50;

} // namespace

Presets::Presets(store::Store& store, Events& events) : store_(store), events_(events) {
    load();
}

void Presets::refresh() {
    if (store_.outside_changes() != outside_changes_)
        load();
}

Status Presets::save(const store::Preset& preset) {
    refresh();
    const auto old = std::ranges::find(all_, preset.id, &store::Preset::id);
    const bool rolls_the_same =
        old != all_.end() && old->formula == preset.formula && old->rules == preset.rules;
    const Result<store::Preset> sound =
        store::checked(preset, rolls_the_same ? store::Notation::any_edition : store::Notation::current);
    if (!sound)
        return sound.error();
    if (const store::Preset* other = store::namesake(all_, *sound))
        return Error{"Another preset in this group is called " + other->name + '.'};
    change("Saved " + sound->name, false, [&](store::PresetList& list) { store::put(list, *sound); });
    return Done{};
}

void Presets::remove(std::int64_t id) {
    change("Deleted " + name_of(id), true, [&](store::PresetList& list) {
        std::erase_if(list, [&](const store::Preset& preset) { return preset.id == id; });
    });
}

void Presets::move(std::int64_t id, bool up) {
    change("Moved " + name_of(id), false, [&](store::PresetList& list) { store::move(list, id, up); });
}

store::Merged Presets::merge(const store::PresetList& incoming, std::string words) {
    store::Merged merged;
    change(std::move(words), false, [&](store::PresetList& list) { merged = store::merge(list, incoming); });
    return merged;
}

void Presets::undo() {
    if (steps_.empty())
        return;
    store::save_presets(store_, steps_.back().after, steps_.back().before);
    steps_.pop_back();
    load();
}

void Presets::change(std::string words, bool deletion, const std::function<void(store::PresetList&)>& edit) {
    refresh();
    store::PresetList after = all_;
    edit(after);
    after = store::save_presets(store_, all_, std::move(after));
    pressed.reset();
    if (after == all_)
        return;
    if (steps_.size() == most_steps)
        steps_.pop_front();
    steps_.push_back({std::move(words), deletion, all_, std::move(after)});
    just_changed = true;
    load();
}

std::string Presets::name_of(std::int64_t id) const {
    const auto found = std::ranges::find(all_, id, &store::Preset::id);
    return found == all_.end() ? "" : found->name;
}

void Presets::load() {
    outside_changes_ = store_.outside_changes();
    all_ = store::presets(store_);
    events_.publish(Changed{Topic::presets});
}

} // namespace diecast::game
