#include "ui/panels/keys_panel.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/shortcuts.hpp"

namespace diecast::ui {

void draw_keys_panel(Kit& kit) {
    const Scrolling page{kit, "keys", take_rest_of_page(kit, 160)};
    for (const Shortcut& shortcut : shortcuts) {
        Box row = next_row(kit, 24);
        // Each row takes the focus, so that the keyboard can scroll the list.
        ImGui::PushID(&shortcut);
        list_row(kit, row, "shortcut", shortcut.keys, shortcut.meaning);
        ImGui::PopID();
        draw_text(kit, row.cut_left(kit.px(116)), shortcut.keys, {Font::caption});
        draw_text(kit, row, shortcut.meaning, {Font::small, palette::muted});
    }
}

} // namespace diecast::ui
