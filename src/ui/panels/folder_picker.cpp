#include "ui/panels/folder_picker.hpp"

#include "diecast/text/text.hpp"
#include "platform/system.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/field.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/long_list.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::ui {
namespace {

namespace fs = std::filesystem;

constexpr float row_height = 30;

} // namespace

std::optional<fs::path> FolderPicker::draw(Kit& kit) {
    heading(kit, "Choose a folder of notes");
    Box row = next_row(kit);
    const Box up = row.cut_left(kit.px(control_height));
    row.cut_left(kit.px(6));
    fill(kit, up, palette::raised);
    if (icon_button(kit, up, "folder-up", "The folder above", Icon::chevron_left))
        enter(folder_.parent_path());
    const Field field{.hint = "The path of a folder", .replaced = std::exchange(replaced_, false)};
    const bool entered = text_field(kit, row, "folder-path", typed_, field).entered;
    space(kit, 6);
    if (problem_.empty())
        advice(kit, "folder-summary",
               fmt::format("{} note{} and {} folder{} here", notes_, notes_ == 1 ? "" : "s", folders_.size(),
                           folders_.size() == 1 ? "" : "s"));
    else
        advice(kit, "folder-problem", problem_, palette::bad);

    Box rest = take_rest_of_page(kit, 130);
    Box buttons = rest.cut_bottom(kit.px(control_height + 2 * gap)).inset(0, kit.px(gap));
    draw_folders(kit, rest);
    if (button(kit, buttons.cut_left(kit.px(90)), "cancel-folder", "Cancel"))
        return fs::path{};
    buttons.cut_left(kit.px(6));
    if (!button(kit, buttons, "open-folder", "Open this folder", Tone::primary) && !entered)
        return std::nullopt;
    return platform::typed_path(typed_);
}

void FolderPicker::draw_folders(Kit& kit, const Box& box) {
    const Scrolling list{kit, "folders", box};
    std::optional<std::size_t> pressed;
    draw_rows_in_view(folders_.size(), kit.px(row_height), [&](std::size_t i) {
        Box row = next_row(kit, row_height);
        ImGui::PushID(static_cast<int>(i));
        if (list_row(kit, row, "folder", folders_[i]).pressed)
            pressed = i;
        ImGui::PopID();
        draw_icon(kit, Icon::folder, row.cut_left(kit.px(20)).centre(), palette::gold);
        draw_text(kit, row.inset(kit.px(gap), 0), folders_[i]);
    });
    if (pressed) {
        enter(folder_ / folders_[*pressed]);
        ImGui::SetScrollY(0);
    }
}

void FolderPicker::enter(const fs::path& folder) {
    folder_ = folder.has_filename() ? folder : folder.parent_path();
    typed_ = folder_.string();
    replaced_ = true;
    folders_.clear();
    notes_ = 0;
    std::error_code failure;
    for (fs::directory_iterator each{folder_, failure}; each != fs::directory_iterator{};
         each.increment(failure)) {
        std::error_code ignored;
        const std::string name = each->path().filename().string();
        if (!name.starts_with('.') && each->is_directory(ignored))
            folders_.push_back(name);
        else if (name.ends_with(".md"))
            ++notes_;
    }
    std::ranges::sort(folders_, {}, text::folded);
    problem_ = failure ? fmt::format("This folder cannot be read: {}.", failure.message()) : "";
}

} // namespace diecast::ui
