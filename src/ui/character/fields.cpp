#include "ui/character/fields.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/field.hpp"
#include "ui/kit/sketch.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

constexpr float label_height = 20;
constexpr float mark_size = 13;

/// A bolt of lightning.
void draw_mark(const Kit& kit, ImVec2 centre) {
    const Sketch sketch{centre, mark_size * kit.scale / 2, kit.scale, palette::bad};
    sketch.shape({{0.3f, -0.95f}, {0.05f, 0.15f}, {-0.6f, 0.15f}}, palette::bad);
    sketch.shape({{-0.3f, 0.95f}, {-0.05f, -0.15f}, {0.6f, -0.15f}}, palette::bad);
}

} // namespace

Grid::Grid(const Kit& kit, float least_width, float height)
    : kit_(kit),
      height_(height),
      columns_(
          std::max(1, static_cast<int>((rest_of_page().width() + kit.px(gap)) / kit.px(least_width + gap)))) {
}

Box Grid::next(int columns) {
    columns = std::min(columns, columns_);
    if (columns > left_) {
        row_ = next_row(kit_, height_);
        left_ = columns_;
    }
    const float between = kit_.px(gap);
    const float share = static_cast<float>(columns) / static_cast<float>(left_);
    const Box cell = row_.cut_left(std::round((row_.width() + between) * share) - between);
    row_.cut_left(between);
    left_ -= columns;
    return cell;
}

Box Flow::next(float width) {
    if (!row_ || row_->width() < kit_.px(width))
        row_ = next_row(kit_, height_ + between_).cut_top(kit_.px(height_));
    const Box box = row_->cut_left(std::min(kit_.px(width), row_->width()));
    row_->cut_left(kit_.px(between_));
    return box;
}

Box Flow::next_for(std::string_view text, Font font, float padding) {
    return next(text_width(kit_, font, text) / kit_.scale + padding);
}

Box labelled(const Kit& kit, Box cell, std::string_view label) {
    draw_text(kit, cell.cut_top(kit.px(label_height)).inset(kit.px(2), 0), label,
              {Font::small, palette::muted});
    return cell.cut_top(kit.px(field_height));
}

Box cut_button(const Kit& kit, Box& box, float width) {
    const Box button = box.cut_right(kit.px(width));
    box.cut_right(kit.px(4));
    return button;
}

bool labelled_field(Kit& kit, const Box& cell, const char* id, std::string_view label, std::string& text) {
    return text_field(kit, labelled(kit, cell, label), id, text).entered;
}

bool red_button(Kit& kit, const Box& box, const char* id, std::string_view label,
                std::string_view explanation) {
    const Touch state = touch(kit, box, id, label.empty() ? explanation : label, "overwrites");
    fill(kit, box, palette::thinned(palette::crimson, state.hovered && !state.held ? 90 : 48));
    outline(kit, box, palette::thinned(palette::bad, kit.high_contrast ? 255 : 130));
    const float mark_room = kit.px(label.empty() ? mark_size : mark_size + 4);
    const float slack = box.width() - mark_room - text_width(kit, Font::caption, label);
    Box content = box.inset(std::max(std::floor(slack / 2), kit.px(4)), 0);
    draw_mark(kit, {content.cut_left(mark_room).min.x + kit.px(mark_size / 2), box.centre().y});
    draw_text(kit, content, label, {Font::caption, palette::bad});
    show_focus(kit, box, state);
    hint(kit, box, state, explanation);
    return state.pressed;
}

} // namespace diecast::ui
