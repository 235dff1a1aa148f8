#include "ui/state/presets.hpp"

namespace diecast::ui {

void Presets::save(const store::Preset& preset) {
    store::save_preset(store_, preset);
    all_ = store::presets(store_);
}

void Presets::remove(std::int64_t id) {
    store::remove_preset(store_, id);
    all_ = store::presets(store_);
}

} // namespace diecast::ui
