#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/manual.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// The notation manual, a topic at a time. Its examples roll when they are pressed.
class HelpPanel {
public:
    /// Takes the rest of the page.
    void draw(Kit& kit, State& state);

private:
    std::vector<Topic> topics_;
    std::size_t topic_ = 1; // The first is only a preface.
};

} // namespace diecast::ui
