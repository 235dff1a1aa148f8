// Where windows belong among the monitors, and how they return there.
#pragma once

#include "store/store.hpp"
#include "ui/windows/window.hpp"

#include <glm/vec2.hpp>
#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <string>

namespace diecast::ui {

nlohmann::ordered_json json_of(const Placement& placement);
/// Nothing if a number is missing or out of range.
std::optional<Placement> placement_in(const nlohmann::ordered_json& json);

/// The index of the monitor that shows the most of `area`, if any shows some of it.
std::optional<std::size_t> monitor_under(const Area& area, std::span<const Monitor> monitors);

/// The index of the monitor `number`, which counts from 1, if it is among the `count` that there are.
std::optional<std::size_t> monitor_numbered(int number, std::size_t count);

/// In the middle of the monitor, and smaller if it must be.
Area centred(glm::ivec2 size, const Monitor& monitor);

/// Whether a window at `area` lies over the side of the panel that has its controls and its messages.
bool hides_controls(const Area& area, const Area& panel);

/// For a new window on the panel's monitor: the corner in which it hides least of the panel, and above all of
/// its controls.
Area clear_of(const Area& panel, glm::ivec2 size, const Monitor& monitor);

struct Spot {
    Area area;
    std::size_t monitor = 0; ///< An index.
    bool displaced = false;  ///< The monitor on which the window belongs is not there.

    bool operator==(const Spot&) const = default;
};

/// For a window that was last at `area`, and belongs on the monitor `number`: from 1, or 0 for any.
/// It moves only if it is on the wrong monitor or out of reach. There must be a monitor.
Spot spot_for(const Area& area, int number, std::span<const Monitor> monitors);

/// What the user has chosen for a window.
struct PlacementRequest {
    bool fullscreen = false;
    int monitor = 0; ///< From 1. 0: wherever it is.

    bool operator==(const PlacementRequest&) const = default;
};

/// What to tell the user if the monitor `number` is not among the `count` that there are.
std::optional<std::string> missing_monitor_message(int number, std::size_t count);

/// Keeps a window where the user wants it as monitors come and go, and brings it back there on the next run.
/// It locks the store only to read and to save that place.
class WindowPlacement {
public:
    /// Keeps other threads from the store for as long as its result lives.
    using Lock = std::function<std::unique_lock<std::recursive_mutex>()>;

    struct Settings {
        const char* key = "";          ///< Of the setting that holds its place.
        int first_monitor = 0;         ///< For a window that has never had a place.
        bool yields = false;           ///< If its monitor is unplugged, it does not fill another.
        const Window* panel = nullptr; ///< It opens in front of this, and at first as clear of it as it can.
    };

    WindowPlacement(const Window& window, store::Store& store, Lock lock, const Settings& settings);
    WindowPlacement(const WindowPlacement&) = delete;
    WindowPlacement& operator=(const WindowPlacement&) = delete;
    ~WindowPlacement();

    /// The first call shows the window. Gives a message if the request has just proved impossible.
    std::optional<std::string> update(const PlacementRequest& request, const std::vector<Monitor>& monitors);

    /// When `update` must next be called, on platform::steady_seconds.
    std::optional<double> due() const { return due_; }

    /// Counts the times that `update` has moved the window.
    int moves() const { return moves_; }

    /// Lets a window that has yielded fill the monitor that it is now on.
    void insist() { insisting_ = true; }

private:
    /// `asked`: the user has just turned full screen on or off.
    void follow(const PlacementRequest& request, bool asked);
    void move(const Spot& spot, bool fullscreen);
    void observe();
    void save();

    const Window& window_;
    store::Store& store_;
    Lock lock_;
    Settings settings_;
    std::optional<Placement> home_; ///< Where it was last seen as an ordinary window.
    std::optional<Placement> saved_;
    std::optional<PlacementRequest> request_;
    std::vector<Monitor> monitors_;
    std::optional<Monitor> filled_;
    std::optional<double> due_;
    double moving_until_ = 0;
    int moves_ = 0;
    bool yielded_ = false;
    bool insisting_ = false;
};

} // namespace diecast::ui
