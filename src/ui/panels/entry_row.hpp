#pragma once

#include "diecast/dice/result.hpp"
#include "ui/kit/kit.hpp"

#include <functional>

namespace diecast::ui {

/// A box in which to type something to add to a list. If that is refused, it stays, with the reason below.
class EntryRow {
public:
    void draw(Kit& kit, const char* id, const char* hint,
              const std::function<Status(const std::string&)>& add);

    /// Puts text in the box, to be changed.
    void offer(Kit& kit, const char* id, std::string text);

private:
    std::string text_;
    std::string refusal_;
    bool replaced_ = false;
};

} // namespace diecast::ui
