#include "ui/panels/history_panel.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/text.hpp"

#include <utility>

namespace diecast::ui {

void HistoryPanel::draw(Kit& kit, State& state) {
    heading(kit, "History");
    draw_keeping(kit, state);
    const std::vector<store::Entry>& entries = state.journal().entries();
    if (entries.empty()) {
        paragraph(kit, "no-history", "This game’s rolls will be listed here.", {Font::small, palette::faint});
        return;
    }
    const Scrolling list{kit, "history", take_rest_of_page(kit, rows_.height())};
    if (std::exchange(newest_, entries.front().id) != entries.front().id)
        ImGui::SetScrollY(0);
    if (rows_.draw(kit, state, entries))
        state.journal().load_more();
}

} // namespace diecast::ui
