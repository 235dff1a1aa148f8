#include "render/message.hpp"

#include "render/gl.hpp"
#include "typeset/text_picture.hpp"

#include <algorithm>

namespace diecast::render {

void draw_message(const std::string& text, const scene::View& view) {
    constexpr int margin = 16;
    constexpr int shades = 4;
    const int room = std::clamp(static_cast<int>(view.free.width()) - 2 * margin, 100, 560);
    const scene::Image words =
        typeset::draw_label({.text = text, .pixels_to_the_em = 18, .most_width = room, .most_lines = 12});
    const glm::ivec2 corner = glm::ivec2(view.free.centre()) - glm::ivec2{words.width, words.height} / 2;
    const Enabled clipping(GL_SCISSOR_TEST);
    const auto fill = [&](int x, int y, int width, int height, int shade) {
        const float grey = 0.15f + 0.85f * static_cast<float>(shade) / (shades - 1);
        glScissor(corner.x + x, view.size.y - corner.y - y - height, width, height);
        glClearColor(grey, grey, grey, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    };
    const auto shade_at = [&](int x, int y) { return words.bytes[words.offset(x, y) + 3] * shades / 256; };

    fill(-margin, -margin, words.width + 2 * margin, words.height + 2 * margin, 0);
    for (int y = 0; y < words.height; ++y) {
        for (int start = 0, end = 1; start < words.width; ++end) {
            const int shade = shade_at(start, y);
            if (end < words.width && shade_at(end, y) == shade)
                continue;
            if (shade > 0)
                fill(start, y, end - start, 1, shade);
            start = end;
        }
    }
}

} // namespace diecast::render
