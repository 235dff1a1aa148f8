#include "host/overlay_view.hpp"

#include <glm/common.hpp>

namespace diecast::host {

scene::View overlay_view(const Preferences& preferences, glm::ivec2 size) {
    const int place = static_cast<int>(preferences.overlay_position);
    const glm::ivec2 column_and_row{place % 3, place / 3};
    const glm::vec2 used = glm::round(glm::vec2(size) * preferences.overlay_scale);
    const glm::vec2 corner = glm::round((glm::vec2(size) - used) * glm::vec2(column_and_row) / 2.f);
    return {size, {corner.x, corner.y, corner.x + used.x, corner.y + used.y}};
}

} // namespace diecast::host
