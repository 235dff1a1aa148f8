#include "ui/kit/census.hpp"

#include "ui/kit/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace diecast::ui {

void Census::note(std::string_view id, std::string_view label, std::string_view value) {
    if (file_.empty() || !ImGui::IsItemVisible())
        return;
    const Box item = Box::of_last_item();
    const Box clip{ImGui::GetWindowDrawList()->GetClipRectMin(),
                   ImGui::GetWindowDrawList()->GetClipRectMax()};
    lines_ += fmt::format("{}\t{}\t{}\t{:d}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\n", id, one_line(label),
                          one_line(value), ImGui::IsItemActive() || ImGui::IsItemFocused(),
                          std::max(item.min.x, clip.min.x), std::max(item.min.y, clip.min.y),
                          std::min(item.max.x, clip.max.x), std::min(item.max.y, clip.max.y));
}

void Census::write(bool busy) {
    if (file_.empty())
        return;
    const std::filesystem::path draft = file_.string() + ".new";
    std::ofstream{draft} << ++frames_ << '\t' << (busy ? "busy" : "still") << '\n' << lines_;
    std::error_code ignored;
    std::filesystem::rename(draft, file_, ignored);
}

} // namespace diecast::ui
