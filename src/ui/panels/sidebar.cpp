#include "ui/panels/sidebar.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/choices.hpp"
#include "ui/panels/notices_panel.hpp"
#include "ui/panels/reading_panel.hpp"

namespace diecast::ui {
namespace {

constexpr float margin = 18;
constexpr float header_height = 62;
constexpr float footer_height = 48;
/// A panel at least this wide has the lists beside the formula, not below it.
constexpr float two_column_width = 600;
/// The most of the lists' room that presets may take from the history.
constexpr float presets_share = 0.42f;

void rule(const Kit& kit, const Box& box) {
    fill(kit, box, palette::line, 0);
}

void draw_footer(Kit& kit, State& state, Box box) {
    rule(kit, box.cut_top(kit.px(1)));
    const bool reduced =
        toggle(kit, box.inset(0, kit.px(7)), "reduced-motion", "Reduced motion", state.reduced_motion());
    if (reduced != state.reduced_motion())
        state.set_reduced_motion(reduced);
}

} // namespace

void Sidebar::draw(Kit& kit, State& state, const Layout& layout) {
    Box box = Box::of(layout.panel);
    const Sheet sheet{"sidebar", box, ImGuiWindowFlags_NoBackground};
    rule(kit, layout.portrait() ? box.cut_top(kit.px(1)) : box.cut_right(kit.px(1)));

    const bool two_columns = box.width() >= kit.px(two_column_width);
    Box first =
        box.cut_left(two_columns ? std::round(box.width() / 2) : box.width()).inset(kit.px(margin), 0);
    const Box header = first.cut_top(kit.px(header_height));
    const Box footer = first.cut_bottom(kit.px(footer_height));
    {
        const Scrolling column{kit, "first", first};
        draw_rolling(kit, state);
        if (!two_columns)
            draw_page(kit, state);
    }
    if (two_columns) {
        const Scrolling column{kit, "second", box.inset(kit.px(margin), kit.px(14))};
        draw_page(kit, state);
    }
    draw_footer(kit, state, footer);
    draw_header(kit, header);
}

void Sidebar::draw_header(Kit& kit, Box row) {
    row = row.inset(0, (row.height() - kit.px(32)) / 2);
    draw_logo(kit, row.cut_left(kit.px(26)).centre(), 28);
    row.cut_left(kit.px(10));
    row.max.x += kit.px(6);
    draw_text(kit, row, "Diecast", {Font::large});
    const auto page_button = [&](Page page, const char* id, std::string_view label, Icon icon) {
        const bool pressed = page_ == page
                                 ? button(kit, row.cut_right(kit.px(72)), id, "Done", Tone::quiet, Icon::tick)
                                 : icon_button(kit, row.cut_right(row.height()), id, label, icon);
        if (pressed)
            page_ = page_ == page ? Page::lists : page;
    };
    page_button(Page::settings, "settings", "Settings", Icon::sliders);
    page_button(Page::help, "help", "Help", Icon::question);
}

void Sidebar::draw_rolling(Kit& kit, State& state) {
    draw_notices_panel(kit, state);
    formula_.draw(kit, state);
    space(kit, 12);
    draw_reading_panel(kit, state);
    odds_.draw(kit, state);
    space(kit);
}

void Sidebar::draw_page(Kit& kit, State& state) {
    if (page_ == Page::help) {
        help_.draw(kit, state);
        return;
    }
    if (page_ == Page::settings) {
        settings_.draw(kit, state);
        return;
    }
    presets_.draw(kit, state, presets_share * rest_of_page().height());
    space(kit, 12);
    history_.draw(kit, state);
}

} // namespace diecast::ui
