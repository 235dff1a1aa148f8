#include "ui/widgets/picture_row.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/page.hpp"

namespace diecast::ui {

std::optional<std::filesystem::path> PictureRow::draw(UiContext& ui, const char* id, std::string_view label,
                                                      std::string_view shown) {
    Box row = form_row(ui, label);
    const Box cross = row.cut_right(shown.empty() ? 0 : ui.px(control_height));
    if (button(ui, row, id, shown.empty() ? "Choose…" : shown, ButtonKind::plain, Icon::folder))
        picker_.open({FilePicker::Kind::open, "Choose a picture", {".svg", ".png", ".jpg", ".jpeg", ".bmp"}});
    ImGui::PushID(id);
    const bool removed =
        !shown.empty() && icon_button(ui, cross, "remove-picture", "Remove the picture", Icon::cross, 14);
    std::optional<std::filesystem::path> picked = picker_.draw(ui, "picture-file");
    ImGui::PopID();
    return removed ? std::filesystem::path{} : std::move(picked);
}

} // namespace diecast::ui
