#include "ui/character/sheet_view.hpp"

#include "ui/character/fields.hpp"
#include "ui/kit/arrange.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace diecast::ui {
namespace {

struct TabName {
    const char* id;
    std::string_view title;
    std::string_view contents;
};

constexpr characters::Each<SheetTab, TabName> tab_names{{{
    {"tab-basics", "Basics", "Name, alignment, looks and origin"},
    {"tab-race", "Race", "Race, its abilities, languages and secondary skills"},
    {"tab-scores", "Scores", "Ability scores and their adjustments"},
    {"tab-combat", "Combat", "Armour class, hit points, saves and attacks"},
    {"tab-equipment", "Equipment", "What is carried, and what it is carried in"},
    {"tab-wealth", "Wealth", "Coins, gems and jewels"},
    {"tab-pets", "Pets", "Mounts, dogs and familiars"},
    {"tab-fighter", "Fighter", "Fighter, ranger or paladin"},
    {"tab-cleric", "Cleric", "Cleric or druid"},
    {"tab-magic-user", "Magic-user", "Magic-user or illusionist"},
    {"tab-thief", "Thief", "Thief or assassin"},
    {"tab-monk", "Monk", "Monk"},
}}};

constexpr float buttons_height = 46;
constexpr float most_news_height = 104;
/// With less room than this, the tab and its buttons scroll together with the rest of the page.
constexpr float least_fixed_height = 280;

const characters::Class* enabled_class(SheetTab tab, const characters::Character& character) {
    const auto base = class_on(tab);
    if (!base)
        return nullptr;
    const std::optional<characters::Class>& of = character.classes.of(*base);
    return of && of->enabled ? &*of : nullptr;
}

bool draw_tab_button(Kit& kit, Flow& row, SheetTab tab, bool chosen, const CharacterDesk& desk) {
    const TabName& name = tab_names.of(tab);
    const characters::Class* of = enabled_class(tab, desk.character());
    const bool off = class_on(tab) && of == nullptr;
    const std::string title =
        of ? fmt::format("{} {}", name_of(of->kind).title, of->level) : std::string{name.title};
    const Box box = row.next_for(title, Font::strong, 16);
    const Touch state = touch(kit, box, name.id, title, chosen ? "chosen" : "");
    if (state.hovered)
        fill(kit, box, palette::raised);
    const ImU32 resting = off ? palette::faint : palette::muted;
    draw_text(kit, box, title,
              {off ? Font::body : Font::strong, chosen ? palette::bright_gold : resting, Align::centre});
    if (desk.unapplied(tab))
        fill(kit, Box::at({box.max.x - kit.px(7), box.min.y + kit.px(5)}, {kit.px(6), kit.px(6)}),
             palette::gold, 3);
    show_focus(kit, box, state);
    if (!chosen)
        hint(kit, box, state,
             fmt::format("{}{}{}", name.contents, off ? " (not enabled)" : "",
                         desk.unapplied(tab) ? ". Not applied yet" : ""));
    if (chosen)
        fill(kit, box.inset(kit.px(6), 0).cut_bottom(kit.px(2)), palette::gold, 1);
    return state.pressed;
}

void draw_verdict(Kit& kit, const CheckRolls::Verdict& verdict, bool masking) {
    const bool masked = verdict.secret && masking;
    const bool told = verdict.success && !masked;
    const bool success = verdict.success.value_or(false);
    const std::string_view waiting = masked ? "Secret" : "Rolling…";
    const std::string_view answer = success ? "Success" : "Failure";
    const std::string_view word = told ? answer : waiting;
    const ImU32 colour = success ? palette::good : palette::bad;
    const ImU32 shade = told ? colour : palette::muted;
    const Icon mark = success ? Icon::tick : Icon::cross;

    Box row = next_row(kit, 38).inset(0, kit.px(3));
    note_text(kit, row, "verdict", verdict.label, word);
    fill(kit, row, palette::thinned(shade, 26));
    draw_icon(kit, told ? mark : Icon::d20, row.cut_left(kit.px(32)).centre(), shade);
    draw_text(kit, row.cut_left(kit.px(72)), word, {Font::strong, shade});
    row.cut_right(kit.px(10));
    draw_text(kit,
              row.cut_left(std::min(row.width(), text_width(kit, Font::body, verdict.label) + kit.px(12))),
              verdict.label);
    if (told && row.width() > kit.px(60))
        draw_text(kit, row, verdict.detail, {Font::small, palette::muted, Align::right});
}

} // namespace

void SheetView::draw(Kit& kit, const SheetTools& tools, bool masking) {
    draw_tabs(kit, tools.desk);
    if (std::exchange(drawn_tab_, tab_) != tab_)
        tools.rolls.verdict.reset();
    if (rest_of_page().height() < kit.px(least_fixed_height)) {
        space(kit, 6);
        draw_tab(kit, tools);
        draw_news(kit, tools, masking);
        draw_buttons(kit, tools.desk, next_row(kit, buttons_height));
        return;
    }
    Box rest = take_rest_of_page(kit, 0);
    const Box buttons = rest.cut_bottom(kit.px(buttons_height));
    const Box news = rest.cut_bottom(std::clamp(news_height_, 1.f, kit.px(most_news_height)));
    fill(kit, rest.cut_bottom(kit.px(1)), palette::line, 0);
    {
        ImGui::PushID(static_cast<int>(tab_));
        const Scrolling page{kit, "tab", rest};
        space(kit, 6);
        draw_tab(kit, tools);
    }
    ImGui::PopID();
    {
        const Scrolling page{kit, "news", news};
        draw_news(kit, tools, masking);
    }
    draw_buttons(kit, tools.desk, buttons);
}

void SheetView::turn(int tabs) {
    constexpr auto count = static_cast<int>(SheetTab::count);
    tab_ = static_cast<SheetTab>((static_cast<int>(tab_) + count + tabs) % count);
}

void SheetView::draw_tabs(Kit& kit, CharacterDesk& desk) {
    std::optional<Flow> row;
    for (const SheetTab tab : characters::every<SheetTab>()) {
        if (!row || tab == SheetTab::fighter)
            row.emplace(kit, 30);
        if (draw_tab_button(kit, *row, tab, tab == tab_, desk))
            tab_ = tab;
    }
    fill(kit, next_row(kit, 1), palette::line, 0);
}

void SheetView::draw_tab(Kit& kit, const SheetTools& tools) {
    ImGui::PushID(static_cast<int>(tab_));
    if (const auto base = class_on(tab_))
        classes_.at(static_cast<std::size_t>(*base)).draw(kit, tools);
    switch (tab_) {
    case SheetTab::basics: draw_basics_tab(kit, tools.desk); break;
    case SheetTab::race: race_.draw(kit, tools); break;
    case SheetTab::scores: draw_scores_tab(kit, tools); break;
    case SheetTab::combat: combat_.draw(kit, tools); break;
    case SheetTab::equipment: equipment_.draw(kit, tools.desk); break;
    case SheetTab::wealth: wealth_.draw(kit, tools.desk); break;
    case SheetTab::pets: pets_.draw(kit, tools.desk); break;
    default: break;
    }
    ImGui::PopID();
}

void SheetView::draw_news(Kit& kit, const SheetTools& tools, bool masking) {
    const float top = ImGui::GetCursorPosY();
    const CharacterDesk::Message& message = tools.desk.message;
    if (tools.rolls.verdict || !message.sentences.empty())
        space(kit, 5);
    if (tools.rolls.verdict)
        draw_verdict(kit, *tools.rolls.verdict, masking);
    for (const std::string& sentence : message.sentences)
        paragraph(kit, message.wrong ? "sheet-problem" : "sheet-remark", sentence,
                  {Font::small, message.wrong ? palette::bad : palette::muted});
    news_height_ = ImGui::GetCursorPosY() - top;
}

void SheetView::draw_buttons(Kit& kit, CharacterDesk& desk, Box row) const {
    row = row.inset(0, kit.px(7));
    const float width = std::min(92.f, std::floor(row.width() / kit.scale / 4) - 4);
    const Box revert_all = cut_button(kit, row, width);
    const Box apply_all = cut_button(kit, row, width);
    const bool here = desk.unapplied(tab_);
    if (button(kit, row.cut_left(kit.px(width)), "apply", "Apply", here ? Tone::primary : Tone::plain))
        desk.apply(tab_);
    row.cut_left(kit.px(4));
    if (button(kit, row.cut_left(kit.px(width)), "revert", "Revert"))
        desk.revert(tab_);
    if (button(kit, apply_all, "apply-all", "Apply all",
               desk.any_unapplied() && !here ? Tone::primary : Tone::plain))
        desk.apply_all();
    if (button(kit, revert_all, "revert-all", "Revert all"))
        desk.revert_all();
}

} // namespace diecast::ui
