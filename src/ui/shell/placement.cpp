#include "ui/shell/placement.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <sstream>
#include <utility>

namespace diecast::ui {
namespace {

/// X11's coordinates have 16 bits.
constexpr int farthest = 32767;

/// So much of a window's top edge must be in view, for its title bar to be grasped.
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

bool within_reach(const Area& area, std::span<const Monitor> monitors) {
    const Area top_edge{area.corner, {area.size.x, 1}};
    return extent_in_view(top_edge, monitors) >= std::min(least_grip, area.size.x) &&
           2 * extent_in_view(area, monitors) >= extent_of(area.size);
}

} // namespace

std::string to_text(const Placement& placement) {
    const auto& [corner, size] = placement.area;
    return fmt::format("{} {} {} {}{}", corner.x, corner.y, size.x, size.y,
                       placement.maximised ? " maximised" : "");
}

std::optional<Placement> placement_in(std::string_view text) {
    std::istringstream words{std::string{text}};
    Area area;
    const auto read = [&](int& number, int least) {
        return (words >> number) && number >= least && number <= farthest;
    };
    if (!read(area.corner.x, -farthest) || !read(area.corner.y, -farthest) || !read(area.size.x, 1) ||
        !read(area.size.y, 1))
        return std::nullopt;
    std::string manner;
    words >> manner;
    return Placement{area, manner == "maximised"};
}

std::optional<std::size_t> monitor_under(const Area& area, std::span<const Monitor> monitors) {
    const auto shown = [&](const Monitor& monitor) { return overlap(area, monitor.whole); };
    const auto most = std::ranges::max_element(monitors, {}, shown);
    if (most == monitors.end() || shown(*most) == 0)
        return std::nullopt;
    return static_cast<std::size_t>(most - monitors.begin());
}

Area centred(glm::ivec2 size, const Monitor& monitor) {
    const Area& room = monitor.usable;
    size = glm::min(size, room.size * largest_percentage / 100);
    return {room.corner + (room.size - size) / 2, size};
}

Spot spot_for(const Area& area, int number, std::span<const Monitor> monitors) {
    assert(!monitors.empty());
    const std::optional<std::size_t> under = monitor_under(area, monitors);
    const bool exists = number > 0 && std::cmp_less_equal(number, monitors.size());
    const std::size_t index = exists ? static_cast<std::size_t>(number - 1) : under.value_or(0);
    const Monitor& monitor = monitors[index];
    // Monitors that mirror each other are equal.
    const bool stays = under && monitors[*under] == monitor && within_reach(area, monitors);
    return {stays ? area : centred(area.size, monitor), index, number > 0 ? !exists : !under};
}

} // namespace diecast::ui
