#include "ui/panels/entry_row.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/field.hpp"

#include <utility>

namespace diecast::ui {

void EntryRow::draw(Kit& kit, const char* id, const char* hint,
                    const std::function<Status(const std::string&)>& add) {
    Box row = next_row(kit);
    const Box plus = row.cut_right(kit.px(30)).inset(0, kit.px(3));
    row.cut_right(kit.px(4));
    const Field field{.hint = hint, .wrong = !refusal_.empty(), .replaced = std::exchange(replaced_, false)};
    const bool entered = text_field(kit, row, id, text_, field).entered;
    if (icon_button(kit, plus, (std::string(id) + "-add").c_str(), "Add", Icon::plus) || entered) {
        const Status status = add(text_);
        offer(kit, id, status ? "" : text_);
        refusal_ = status ? "" : status.error().message;
    }
    if (!refusal_.empty()) {
        space(kit, 4);
        paragraph(kit, "refusal", refusal_, {Font::small, palette::bad});
    }
}

void EntryRow::offer(Kit& kit, const char* id, std::string text) {
    text_ = std::move(text);
    refusal_.clear();
    replaced_ = true;
    kit.wanted_focus = id;
}

} // namespace diecast::ui
