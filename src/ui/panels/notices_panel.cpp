#include "ui/panels/notices_panel.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"

namespace diecast::ui {

void draw_notices_panel(Kit& kit, State& state) {
    if (state.notices.empty())
        return;
    const Box page = rest_of_page();
    const float margin = kit.px(12);
    const float cross = kit.px(32);
    space(kit, 9);
    ImGui::Indent(margin);
    paragraph(kit, "notice", state.notices.front(), {Font::small}, {.width = page.width() - margin - cross});
    ImGui::Unindent(margin);
    space(kit, 9);

    // Thin enough to be laid over the text, whose height is not known before.
    Box card{page.min, {page.max.x, ImGui::GetCursorScreenPos().y}};
    fill(kit, card, palette::thinned(palette::gold, 22));
    outline(kit, card, palette::thinned(palette::gold, 110));
    const Box corner = card.cut_right(cross).cut_top(cross).inset(kit.px(4), kit.px(4));
    if (icon_button(kit, corner, "dismiss", "Dismiss", Icon::cross, 14))
        state.notices.erase(state.notices.begin());
    space(kit, 12);
}

} // namespace diecast::ui
