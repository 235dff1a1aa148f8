#include "ui/roll/last_rolls.hpp"

#include "diecast/dice/wording.hpp"
#include "ui/history/history_rows.hpp"
#include "ui/roll/player_chips.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/verdict.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

void draw_listed_verdict(UiContext& ui, Box& row, const dice::Verdict& verdict) {
    const Box place = row.cut_right(
        std::min(std::max(verdict_width(ui, verdict) + ui.px(4), ui.px(76)), row.width() * 0.7f));
    dump_text(ui, place, "entry-verdict", verdict.text, "");
    draw_verdict(ui, place, verdict);
    row.cut_right(ui.px(6));
}

void draw_listed_result(const UiContext& ui, Box& row, const store::Entry& entry, std::string_view result) {
    TextStyle style{Font::strong, palette::text, Align::right};
    if (entry.masked && entry.brief == "hidden")
        style = {Font::small, palette::faint, Align::right};
    else if (entry.verdict)
        style.font = Font::small;
    else if (entry.critical != dice::Critical::none)
        style.colour = entry.critical == dice::Critical::success ? palette::good : palette::bad;
    const float width = std::min(std::max(text_width(ui, style.font, result), ui.px(24)), row.width() / 2);
    draw_text(ui, row.cut_right(width), result, style);
    row.cut_right(ui.px(4));
}

void draw_listed_name(const UiContext& ui, Box row, const store::Entry& entry) {
    const store::RollInfo& info = entry.info;
    if (!info.player.empty()) {
        const float width = std::min(text_width(ui, Font::caption, info.player), row.width() * 0.45f);
        draw_text(ui, row.cut_left(width), info.player, {Font::caption});
        row.cut_left(ui.px(6));
    }
    std::string what = info.label.empty() ? entry.formula : info.label;
    if (!info.amendment.empty())
        what += " · " + info.amendment;
    if (!entry.source.empty())
        what += " · " + dice::source_title(entry.source);
    draw_text(ui, row, what, {Font::small, palette::muted});
}

} // namespace

const std::vector<store::Entry>& LastRolls::entries() {
    store::Selection selection = game_.history.selection(screen_.audience(), game_.history.game());
    selection.without_chat = true;
    list_.select(selection);
    return list_.entries();
}

std::vector<std::int64_t> LastRolls::last_secret() {
    std::vector<std::int64_t> ids;
    std::optional<std::int64_t> last_throw;
    for (const store::Entry& entry : entries()) {
        const std::optional<std::int64_t> thrown = box_.secret_throw_of(entry.id);
        if (!last_throw)
            last_throw = thrown;
        if (thrown && thrown == last_throw && store::is_hidden(entry.info))
            ids.insert(ids.begin(), entry.id);
    }
    return ids;
}

void LastRolls::reveal_last_secret() {
    for (const std::int64_t id : last_secret())
        box_.reveal(id);
}

void LastRolls::draw(UiContext& ui) {
    Box title = next_row(ui, heading_height);
    title.cut_top(ui.px(4));
    draw_text(ui, title.cut_left(ui.px(66)), "Last rolls", {Font::caption, palette::faint});
    fill(ui, Box::at({title.min.x, std::round(title.centre().y)}, {title.width(), ui.px(1)}), palette::line,
         0);
    draw_save_warning(ui, game_.store);
    const std::vector<store::Entry>& listed = entries();
    if (listed.empty()) {
        paragraph(ui, "no-history", "This game’s rolls will be listed here.", {Font::small, palette::faint});
        return;
    }
    const ScrollRegion list{ui, "history", take_rest_of_page(ui, row_height)};
    if (std::exchange(newest_, listed.front().id) != listed.front().id)
        ImGui::SetScrollY(0);
    draw_rows_in_view(listed.size(), ui.px(row_height), [&](std::size_t place) {
        ImGui::PushID(static_cast<int>(listed[place].id));
        draw_row(ui, listed[place]);
        ImGui::PopID();
    });
}

void LastRolls::draw_row(UiContext& ui, const store::Entry& entry) {
    Box row = next_row(ui, row_height);
    row.max.x += ui.px(4);
    const std::optional<dice::Offer> action = action_of(entry);
    const float for_halving = action ? 0 : 32;
    const Box end = row.cut_right(ui.px(store::is_hidden(entry.info) ? 56 : for_halving));
    const Box action_place = row.cut_right(
        action ? std::min(text_width(ui, Font::caption, action->title) + ui.px(12), ui.px(80)) : 0);
    row.cut_right(ui.px(6));
    const EntryDetails& details = details_.of(entry);
    const Interaction interaction = list_row(ui, row, "entry", entry.formula, details.result);
    draw_owner_mark(ui, row, game_, entry.info.player);
    draw_listed_result(ui, row, entry, details.result);
    if (details.verdict)
        draw_listed_verdict(ui, row, *details.verdict);
    dump_text(ui, row, "entry-name", entry.info.player, entry.info.label);
    draw_listed_name(ui, row, entry);
    if (interaction.pressed)
        box_.roll_again(entry.id);
    if (action && button(ui, action_place, "entry-action", action->title, ButtonKind::quiet))
        amend(entry, dice::FollowUp{action->name});
    draw_row_button(ui, end, entry);
}

void LastRolls::draw_row_button(UiContext& ui, const Box& place, const store::Entry& entry) {
    if (store::is_hidden(entry.info)) {
        if (button(ui, place, "reveal", "Reveal", ButtonKind::quiet))
            box_.reveal(entry.id);
        return;
    }
    // Half of a check is of no use, and neither a game's roll nor another program's can be halved.
    if (const EntryDetails& details = details_.of(entry);
        details.is_check || details.of_game || !entry.source.empty())
        return;
    const Interaction state = interact(ui, place, "halve-entry", "Halve", entry.info.label);
    if (state.hovered)
        fill(ui, place, palette::raised, 6);
    draw_text(ui, place, "½",
              {Font::body, state.hovered ? palette::bright_gold : palette::faint, Align::centre});
    show_focus(ui, place, state, 6);
    hint(ui, place, state, "Halve it, as for a save");
    if (state.pressed)
        amend(entry, dice::Scale::half);
}

void LastRolls::amend(const store::Entry& entry, dice::Amendment amendment) {
    if (const auto amended = game_.rolls.amend({.id = entry.id, .amendment = std::move(amendment)}); !amended)
        game_.report(amended.error().message);
}

std::optional<dice::Offer> LastRolls::action_of(const store::Entry& entry) {
    if (!details_.of(entry).action)
        return std::nullopt;
    // A child that is still in the air is not yet listed.
    const game::Roll* newest = game_.rolls.current(screen_.audience());
    const bool amended = (newest != nullptr && newest->info.parent == entry.id) ||
                         std::ranges::any_of(list_.entries(), [&](const store::Entry& each) {
                             return each.info.parent == entry.id;
                         });
    return amended ? std::nullopt : details_.of(entry).action;
}

} // namespace diecast::ui
