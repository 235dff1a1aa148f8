#include "ui/windows/placement.hpp"

#include "base/json.hpp"
#include "platform/clock.hpp"
#include "store/store.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <utility>

namespace diecast::ui {
namespace {

/// X11's coordinates have 16 bits.
constexpr int farthest = 32767;

/// This much of a window's top edge must be in view, so that its title bar can be dragged.
constexpr int least_grip = 100;

/// The most of a monitor that a moved window takes, which leaves room for its frame.
constexpr int largest_percentage = 90;

std::int64_t extent_of(glm::ivec2 size) {
    return std::int64_t{std::max(size.x, 0)} * std::max(size.y, 0);
}

std::int64_t overlap(const Area& a, const Area& b) {
    return extent_of(glm::min(a.corner + a.size, b.corner + b.size) - glm::max(a.corner, b.corner));
}

std::int64_t extent_in_view(const Area& area, std::span<const Monitor> monitors) {
    std::int64_t extent = 0;
    for (const Monitor& monitor : monitors)
        extent += overlap(area, monitor.whole);
    return extent;
}

Area controls_of(const Area& panel) {
    return {panel.corner, {panel.size.x / 4, panel.size.y}};
}

bool within_reach(const Area& area, std::span<const Monitor> monitors) {
    const Area top_edge{area.corner, {area.size.x, 1}};
    return extent_in_view(top_edge, monitors) >= std::min(least_grip, area.size.x) &&
           2 * extent_in_view(area, monitors) >= extent_of(area.size);
}

/// A desktop moves a window some time after it is asked, and a user in many small steps. So a place is read
/// and saved only after this long.
constexpr double settling_seconds = 0.5;

} // namespace

base::Json json_of(const Placement& placement) {
    const auto& [corner, size] = placement.area;
    return {{"x", corner.x},
            {"y", corner.y},
            {"width", size.x},
            {"height", size.y},
            {"maximised", placement.maximised}};
}

std::optional<Placement> placement_in(const base::Json& json) {
    Area area;
    const auto read = [&](const char* key, int& number, int least) {
        const auto stored = base::member<double>(json, key, farthest + 1);
        number = static_cast<int>(std::clamp<double>(stored, least, farthest));
        return stored >= least && stored <= farthest;
    };
    if (!read("x", area.corner.x, -farthest) || !read("y", area.corner.y, -farthest) ||
        !read("width", area.size.x, 1) || !read("height", area.size.y, 1))
        return std::nullopt;
    return Placement{area, base::member<bool>(json, "maximised")};
}

std::optional<std::size_t> monitor_under(const Area& area, std::span<const Monitor> monitors) {
    const auto shown = [&](const Monitor& monitor) { return overlap(area, monitor.whole); };
    const auto most = std::ranges::max_element(monitors, {}, shown);
    if (most == monitors.end() || shown(*most) == 0)
        return std::nullopt;
    return static_cast<std::size_t>(most - monitors.begin());
}

std::optional<std::size_t> monitor_numbered(int number, std::size_t count) {
    if (number <= 0 || std::cmp_greater(number, count))
        return std::nullopt;
    return static_cast<std::size_t>(number - 1);
}

Area centred(glm::ivec2 size, const Monitor& monitor) {
    const Area& room = monitor.usable;
    size = glm::min(size, room.size * largest_percentage / 100);
    return {room.corner + (room.size - size) / 2, size};
}

bool hides_controls(const Area& area, const Area& panel) {
    return overlap(area, controls_of(panel)) > 0;
}

Area clear_of(const Area& panel, glm::ivec2 size, const Monitor& monitor) {
    constexpr glm::ivec2 frame{8, 40};
    size = centred(size, monitor).size;
    const Area& room = monitor.usable;
    const glm::ivec2 margin = glm::min(frame, (room.size - size) / 2);
    const glm::ivec2 first = room.corner + margin;
    const glm::ivec2 last = room.corner + room.size - size - margin;
    const std::array<Area, 4> corners{
        {{last, size}, {{last.x, first.y}, size}, {{first.x, last.y}, size}, {first, size}}};
    return std::ranges::min(corners, {}, [&](const Area& corner) {
        return std::pair{overlap(corner, controls_of(panel)), overlap(corner, panel)};
    });
}

Spot spot_for(const Area& area, int number, std::span<const Monitor> monitors) {
    assert(!monitors.empty());
    const std::optional<std::size_t> under = monitor_under(area, monitors);
    const std::optional<std::size_t> chosen = monitor_numbered(number, monitors.size());
    const std::size_t index = chosen.value_or(under.value_or(0));
    const Monitor& monitor = monitors[index];
    // Monitors that mirror each other are equal.
    const bool stays = under && monitors[*under] == monitor && within_reach(area, monitors);
    return {stays ? area : centred(area.size, monitor), index, number > 0 ? !chosen : !under};
}

std::optional<std::string> missing_monitor_message(int number, std::size_t count) {
    if (std::cmp_less_equal(number, count))
        return std::nullopt;
    return fmt::format("Monitor {} is not connected, so another is used. {}", number,
                       count == 1 ? "There is only one." : fmt::format("There are {}.", count));
}

WindowPlacement::WindowPlacement(const Window& window, store::Store& store, Lock lock,
                                 const Settings& settings)
    : window_(window), store_(store), lock_(std::move(lock)), settings_(settings) {
    const auto held = lock_();
    saved_ = home_ = placement_in(store::json_setting(store_, settings.key));
}

// NOLINTNEXTLINE(bugprone-exception-escape): making JSON of fixed keys and numbers has no type error.
WindowPlacement::~WindowPlacement() {
    observe();
    save();
}

std::optional<std::string> WindowPlacement::update(const PlacementRequest& request,
                                                   const std::vector<Monitor>& monitors) {
    // No monitor is listed while all are asleep.
    if (monitors.empty()) {
        if (!std::exchange(request_, request))
            window_.show();
        monitors_.clear();
        due_.reset();
        return std::nullopt;
    }
    if (monitors == monitors_)
        observe();
    if (due_ && platform::steady_seconds() >= *due_)
        save();
    if (request == request_ && monitors == monitors_ && !insisting_)
        return std::nullopt;

    const bool asked =
        std::exchange(insisting_, false) || (request_ && request.fullscreen != request_->fullscreen);
    monitors_ = monitors;
    // A new window that may go anywhere is left for the desktop to place.
    if (home_ || request != PlacementRequest{} || settings_.first_monitor > 0 || settings_.panel != nullptr)
        follow(request, asked);
    if (!std::exchange(request_, request)) {
        window_.show();
        // A desktop may put a window that does not take the keyboard behind the one that has it.
        if (settings_.panel && !request.fullscreen)
            window_.raise();
    }
    return missing_monitor_message(request.monitor, monitors.size());
}

void WindowPlacement::follow(const PlacementRequest& request, bool asked) {
    const Area last = home_ && !(asked && yielded_) ? home_->area : window_.area();
    Spot spot =
        spot_for(last, home_ || request.monitor > 0 ? request.monitor : settings_.first_monitor, monitors_);
    const Monitor& monitor = monitors_[spot.monitor];
    if (!home_) {
        const Area panel = settings_.panel ? settings_.panel->area() : Area{};
        spot.area = monitor_under(panel, monitors_) == spot.monitor ? clear_of(panel, last.size, monitor)
                                                                    : centred(last.size, monitor);
    }
    yielded_ = settings_.yields && request.fullscreen && spot.displaced && !asked;
    const auto filled = request.fullscreen && !yielded_ ? std::optional{monitor} : std::nullopt;
    const bool same_manner = std::exchange(filled_, filled) == filled && request_;
    if (!same_manner || (filled ? !window_.fullscreen() : spot.area != last))
        move(spot, filled.has_value());
}

void WindowPlacement::move(const Spot& spot, bool fullscreen) {
    const Placement placement{spot.area, home_ && home_->maximised};
    window_.place(placement);
    if (fullscreen) {
        // A desktop fills the monitor on which it has seen the window.
        window_.show();
        window_.fill(spot.monitor);
    }
    // A window that has yielded remembers its monitor, to return when that is plugged in again.
    if (!yielded_ || !home_)
        home_ = placement;
    moving_until_ = platform::steady_seconds() + settling_seconds;
    due_ = moving_until_;
    ++moves_;
}

void WindowPlacement::observe() {
    if (!request_ || request_->fullscreen || window_.minimised() ||
        platform::steady_seconds() < moving_until_)
        return;
    const bool maximised = window_.maximised();
    const Area area = window_.area();
    // A maximised window keeps its ordinary place, unless it has been sent to another monitor.
    const bool keeps =
        maximised && home_ && monitor_under(area, monitors_) == monitor_under(home_->area, monitors_);
    const Placement seen{keeps ? home_->area : area, maximised};
    if (std::exchange(home_, seen) != seen)
        due_ = platform::steady_seconds() + settling_seconds;
}

void WindowPlacement::save() {
    due_.reset();
    if (!home_ || std::exchange(saved_, home_) == home_)
        return;
    const auto held = lock_();
    store::save_json_setting(store_, settings_.key, json_of(*home_));
}

} // namespace diecast::ui
