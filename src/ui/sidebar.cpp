#include "ui/sidebar.hpp"

#include "ui/character/character_page.hpp"
#include "ui/roll/secrecy_row.hpp"
#include "ui/widgets/page.hpp"

namespace diecast::ui {
namespace {

constexpr float panel_margin = 14;
/// A page at least this wide has the lists beside the formula and the dice, not below them.
constexpr float two_column_width = 680;

struct Columns {
    Box first;
    std::optional<Box> second;
};

Columns columns_of(const UiContext& ui, const Layout& layout, bool wide) {
    Box box = Box::of(layout.page);
    const bool two = box.width() >= ui.px(wide ? list_and_note_width : two_column_width);
    const float split = wide ? ui.px(page_width) : std::round(box.width() / 2);
    const Box first = box.cut_left(two ? split : box.width()).inset(ui.px(panel_margin), 0);
    return {first, two ? std::optional{box.inset(ui.px(panel_margin), ui.px(gap))} : std::nullopt};
}

} // namespace

Sidebar::Sidebar(server::Service& service, ScreenState& screen, FormulaBox& box)
    : game_(service.game),
      screen_(screen),
      box_(box),
      navigation_(game_.store),
      messages_(game_, box),
      roll_(game_, screen, box),
      presets_page_(game_, screen, box),
      history_page_(game_, box),
      notes_(game_, service.notebook, screen),
      character_(std::make_unique<CharacterPage>(game_, screen, box.next.variation)),
      stream_(game_, service.server, screen, box) {}

Sidebar::~Sidebar() = default;

bool Sidebar::wide() const {
    return shows_notes() || (navigation_.page() == Page::character && character_->wide());
}

/// What is on every page: who rolls, who may see it, and the formula.
void Sidebar::draw_head(UiContext& ui, const Layout& layout, Box& column) {
    column.cut_top(ui.px(10));
    chips_.draw(ui, column, game_, box_);
    column.cut_top(ui.px(6));
    draw_secrecy_row(ui, column.cut_top(ui.px(32)), game_, box_, roll_.last_rolls());
    column.cut_top(ui.px(6));
    const Box row = column.cut_top(ui.px(44));
    formula_.draw(ui, row, box_);
    messages_.draw(ui, layout, row.min.y);
    column.cut_top(ui.px(6));
}

void Sidebar::draw(UiContext& ui, const Layout& layout) {
    Box panel = Box::of(layout.panel);
    fill(ui, layout.portrait() ? panel.cut_top(ui.px(1)) : panel.cut_right(ui.px(1)), palette::line, 0);
    const bool beside_notes = shows_notes();
    Columns columns = columns_of(ui, layout, wide());
    draw_head(ui, layout, columns.first);
    {
        // Each page keeps its own scroll.
        const NamedRow page{std::to_string(columns.second ? -1 : static_cast<int>(navigation_.page()))};
        const ScrollRegion column{ui, "first", columns.first};
        if (columns.second && beside_notes)
            notes_.draw_first(ui, /*alone=*/false);
        else if ((columns.second || navigation_.page() == Page::roll) && roll_.draw_building(ui))
            open_settings(SettingsPage::Section::rolling);
        if (!columns.second)
            draw_page(ui, /*alone=*/false);
        if (navigation_.page() == Page::roll)
            roll_.draw_last_rolls(ui);
    }
    if (columns.second) {
        const ScrollRegion column{ui, "second", *columns.second};
        if (beside_notes)
            notes_.draw_second(ui);
        else
            draw_page(ui, /*alone=*/true);
    }
    if (columns.second && wide())
        fill(ui, Box{columns.second->inset(-ui.px(panel_margin), -ui.px(gap))}.cut_left(ui.px(1)),
             palette::line, 0);
    if (navigation_.page() != Page::stream)
        stream_.conceal();
}

void Sidebar::open_settings(SettingsPage::Section section) {
    settings_.show(section);
    navigation_.open(Page::settings);
}

void Sidebar::draw_page(UiContext& ui, bool alone) {
    switch (navigation_.page()) {
    case Page::roll: roll_.draw_presets(ui, alone); break;
    case Page::presets: presets_page_.draw(ui); break;
    case Page::history: history_page_.draw(ui, screen_.audience()); break;
    case Page::notes: notes_.draw_first(ui, /*alone=*/true); break;
    case Page::character: character_->draw(ui); break;
    case Page::stream:
        if (stream_.draw(ui))
            open_settings(SettingsPage::Section::players);
        break;
    case Page::settings: settings_.draw(ui, game_, screen_, box_); break;
    case Page::help: help_.draw(ui, box_, game_.games.all()); break;
    }
}

} // namespace diecast::ui
