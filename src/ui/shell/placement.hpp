// Where windows belong among the monitors. It knows no window, and is tested without one.
#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <span>
#include <string>

namespace diecast::ui {

/// A rectangle of the desktop, in its own coordinates.
struct Area {
    glm::ivec2 corner{};
    glm::ivec2 size{};

    bool operator==(const Area&) const = default;
};

struct Monitor {
    Area whole;
    Area usable; ///< Without the desktop's own bars.

    /// A bar that comes and goes does not make it another monitor.
    bool operator==(const Monitor& other) const { return whole == other.whole; }
};

/// What is kept of a window between runs.
struct Placement {
    Area area; ///< Without its frame, when it is neither maximised nor full screen.
    bool maximised = false;

    bool operator==(const Placement&) const = default;
};

std::string to_text(const Placement& placement);
std::optional<Placement> placement_in(std::string_view text);

/// The index of the monitor that shows the most of `area`, if any shows some of it.
std::optional<std::size_t> monitor_under(const Area& area, std::span<const Monitor> monitors);

/// In the middle of the monitor, and smaller if it must be.
Area centred(glm::ivec2 size, const Monitor& monitor);

struct Spot {
    Area area;
    std::size_t monitor = 0; ///< An index.
    bool displaced = false;  ///< The monitor on which the window belongs is not there.

    bool operator==(const Spot&) const = default;
};

/// For a window that was last at `area`, and belongs on the monitor `number`: from 1, or 0 for any.
/// It moves only if it is on the wrong monitor or out of reach. There must be a monitor.
Spot spot_for(const Area& area, int number, std::span<const Monitor> monitors);

} // namespace diecast::ui
