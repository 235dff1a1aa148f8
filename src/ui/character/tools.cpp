#include "ui/character/tools.hpp"

#include "diecast/text/text.hpp"
#include "ui/character/fields.hpp"
#include "ui/character/typed_number.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/field.hpp"

#include <fmt/core.h>

namespace diecast::ui {
namespace {

constexpr int largest_bonus = 100;

std::optional<int> bonus_in(std::string_view typed) {
    const std::optional<std::int64_t> number = text::trimmed(typed).empty() ? 0 : typed_number(typed);
    if (!number || std::abs(*number) > largest_bonus)
        return std::nullopt;
    return static_cast<int>(*number);
}

} // namespace

void SheetTools::roll(const std::function<Result<characters::Check>(int)>& make) const {
    rolls.verdict.reset();
    const std::optional<int> number = bonus_in(bonus);
    if (!number) {
        desk.complain(fmt::format("The bonus must be a whole number from -{0} to {0}.", largest_bonus));
        return;
    }
    const Result<characters::Check> check = make(*number);
    const Status rolled = check ? rolls.roll(*check, desk.draft().basics.name) : check.error();
    if (rolled)
        desk.say(check->remarks);
    else
        desk.complain(rolled.error().message);
}

void SheetTools::draw_heading(Kit& kit, std::string_view title) const {
    Box rest = heading(kit, title);
    const Box field = cut_button(kit, rest, 56);
    ImGui::PushID(title.data(), title.data() + title.size());
    text_field(kit, field, "roll-bonus", bonus, {.hint = "+0", .wrong = !bonus_in(bonus)});
    ImGui::PopID();
    draw_text(kit, rest.inset(kit.px(4), 0), "Bonus to the roll",
              {Font::small, palette::faint, Align::right});
    space(kit, 4);
}

bool roll_field(Kit& kit, Box box, const std::string& id, std::string_view label, std::string& text,
                float field_width) {
    box = box.cut_top(kit.px(field_height));
    const Box field = cut_button(kit, box, field_width);
    const Touch state = touch(kit, box, ("roll-" + id).c_str(), label);
    fill(kit, box, state.hovered && !state.held ? palette::hovered : palette::raised);
    show_focus(kit, box, state);
    draw_icon(kit, Icon::d20, box.cut_left(kit.px(30)).centre(),
              state.hovered ? palette::bright_gold : palette::gold, 17);
    draw_text(kit, box, label);
    text_field(kit, field, id.c_str(), text);
    return state.pressed;
}

} // namespace diecast::ui
