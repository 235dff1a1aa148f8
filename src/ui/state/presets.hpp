#pragma once

#include "store/presets.hpp"

namespace diecast::ui {

/// The presets, as they are stored.
class Presets {
public:
    explicit Presets(store::Store& store) : store_(store), all_(store::presets(store)) {}

    const std::vector<store::Preset>& all() const { return all_; }
    void save(const store::Preset& preset);
    void remove(std::int64_t id);

private:
    store::Store& store_;
    std::vector<store::Preset> all_;
};

} // namespace diecast::ui
