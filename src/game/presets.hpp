#pragma once

#include "game/events.hpp"
#include "store/presets.hpp"

#include <deque>

namespace diecast::game {

/// The presets, as they are stored, and the steps by which they can be changed back.
class Presets {
public:
    Presets(store::Store& store, Events& events);

    const store::PresetList& all() const { return all_; }
    /// Takes in what another program has changed.
    void refresh();

    /// Adds one, or changes the one with its id.
    Status save(const store::Preset& preset);
    void remove(std::int64_t id);
    void move(std::int64_t id, bool up);
    store::Merged merge(const store::PresetList& incoming, std::string words = "Imported presets");

    struct Step {
        std::string words; ///< "Deleted Axe".
        bool deletion = false;
        store::PresetList before;
        store::PresetList after;
    };
    /// The one that `undo` would take back, or null.
    const Step* last_step() const { return steps_.empty() ? nullptr : &steps_.back(); }
    void undo();

    /// The preset that has just been pressed, which the Delete key would remove.
    std::optional<std::int64_t> pressed;
    /// No key has been pressed since the last change, so Ctrl-Z cannot be meant for a text box.
    bool just_changed = false;

private:
    void change(std::string words, bool deletion, const std::function<void(store::PresetList&)>& edit);
    std::string name_of(std::int64_t id) const;
    void load();

    store::Store& store_;
    Events& events_;
    store::PresetList all_;
    std::deque<Step> steps_;
    std::int64_t outside_changes_ = 0;
};

} // namespace diecast::game
