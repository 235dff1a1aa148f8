#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace diecast::ui {

/// What the user has asked of a list.
struct ListEdit {
    enum class Kind : std::uint8_t { add, remove, move_up, move_down };

    Kind kind = Kind::add;
    std::size_t place = 0; ///< Of the entry, or of the new one.

    /// It completes "Undo …".
    std::string name() const {
        if (kind == Kind::add)
            return "Add";
        return kind == Kind::remove ? "Delete" : "Move";
    }

    template <typename Entry>
    void apply_to(std::vector<Entry>& list, Entry added = {}) const {
        const auto at = list.begin() + static_cast<std::ptrdiff_t>(place);
        switch (kind) {
        case Kind::add: list.insert(at, std::move(added)); break;
        case Kind::remove: list.erase(at); break;
        case Kind::move_up: std::swap(*at, *(at - 1)); break;
        case Kind::move_down: std::swap(*at, *(at + 1)); break;
        }
    }
};

} // namespace diecast::ui
