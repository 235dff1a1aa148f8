#include "ui/panels/path_box.hpp"

#include "diecast/text/text.hpp"
#include "platform/system.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/field.hpp"
#include "ui/kit/text.hpp"

namespace diecast::ui {

bool PathBox::draw_field(Kit& kit, const char* id) {
    const std::string before = text_;
    const Field field{.hint = "The path of a file", .replaced = std::exchange(replaced_, false)};
    const bool entered = text_field(kit, next_row(kit), id, text_, field).entered;
    if (text_ != before)
        answer("");
    if (entered)
        kit.wanted_focus = id;
    return entered;
}

void PathBox::draw_answer(Kit& kit, const char* id) const {
    if (answer_.empty())
        return;
    space(kit);
    for (std::size_t begin = 0; begin < answer_.size();) {
        const std::size_t end = std::min(answer_.find('\n', begin), answer_.size());
        paragraph(kit, id, answer_.substr(begin, end - begin),
                  {Font::small, wrong_ ? palette::bad : palette::muted});
        space(kit, 4);
        begin = end + 1;
    }
}

std::filesystem::path PathBox::path() const {
    std::error_code ignored;
    return std::filesystem::absolute(platform::typed_path(text_), ignored);
}

std::string PathBox::extension() const {
    return text::folded(path().extension().string());
}

void PathBox::set_extension(std::string_view extension) {
    std::filesystem::path typed =
        text_.starts_with("~/") ? std::filesystem::path{text_} : platform::typed_path(text_);
    set_path(typed.replace_extension(extension));
}

void PathBox::set_path(const std::filesystem::path& path) {
    text_ = path.string();
    replaced_ = true;
    answer("");
}

bool PathBox::may_write() {
    std::error_code ignored;
    if (path().empty()) {
        answer("Type the path of a file.", /*wrong=*/true);
        return false;
    }
    if (confirming_ || !std::filesystem::is_regular_file(path(), ignored))
        return true;
    answer("That file exists. Replace it, or type another name.");
    confirming_ = true;
    return false;
}

void PathBox::answer(std::string words, bool wrong) {
    answer_ = std::move(words);
    wrong_ = wrong;
    confirming_ = false;
}

} // namespace diecast::ui
