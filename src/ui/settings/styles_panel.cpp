#include "ui/settings/styles_panel.hpp"

#include "ui/widgets/choices.hpp"
#include "ui/widgets/page.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

using OwnerKind = StyleOwner::Kind;

constexpr auto styled_sides = std::to_array<std::int64_t>({4, 6, 8, 10, 12, 20, 100});

std::string style_name_of(const StyleOwner& owner, const game::Game& game) {
    const auto among = [&](const game::RollStyles::Names& names) {
        const auto found = names.find(owner.name);
        return found == names.end() ? "" : found->second;
    };
    switch (owner.kind) {
    case OwnerKind::game_master: return game.preferences.style;
    case OwnerKind::kind_of_die: return among(game.styles.kinds());
    case OwnerKind::label: return among(game.styles.labels());
    case OwnerKind::player: break;
    }
    const game::Player* player = game.players.named(owner.name);
    return player ? player->style : "";
}

void give_style(const StyleOwner& owner, const std::string& style, game::Game& game) {
    switch (owner.kind) {
    case OwnerKind::game_master: game.preferences.style = style; break;
    case OwnerKind::player: game.players.set_style(owner.name, style); break;
    case OwnerKind::kind_of_die: game.styles.set_for_kind(owner.name, style); break;
    case OwnerKind::label: game.styles.set_for_label(owner.name, style); break;
    }
}

std::string title_of_owner(const StyleOwner& owner) {
    switch (owner.kind) {
    case OwnerKind::game_master: return "Game master";
    case OwnerKind::kind_of_die: return "Every " + owner.name;
    case OwnerKind::label: return '[' + owner.name + ']';
    case OwnerKind::player: break;
    }
    return owner.name;
}

std::vector<StyleOwner> all_style_owners(const game::Game& game) {
    std::vector<StyleOwner> owners(1);
    for (const game::Player& player : game.players.all())
        owners.push_back({OwnerKind::player, player.name});
    for (const std::int64_t sides : styled_sides)
        owners.push_back({OwnerKind::kind_of_die, packs::kind_key({.high = sides})});
    for (const auto& [label, style] : game.styles.labels())
        owners.push_back({OwnerKind::label, label});
    return owners;
}

/// What the owner's dice would look like if they had no style.
scene::Style usual_style_of(const StyleOwner& owner, const game::Game& game) {
    if (owner.kind == OwnerKind::label)
        return *packs::styling_of({.groups = {{.label = owner.name}}}, game.packs.all()).styles.front();
    scene::Style style = game.theme().dice;
    if (owner.kind == OwnerKind::player)
        style.colour = game.players.colour_of(owner.name).value_or(style.colour);
    return style;
}

/// As a roll would have it, which for a player may be in their own colour.
scene::Style shown_style_of(const StyleOwner& owner, const game::Game& game) {
    const auto style = game.packs.all().style(style_name_of(owner, game));
    if (!style || owner.kind != OwnerKind::player)
        return style ? *style : usual_style_of(owner, game);
    const dice::Outcome one_die{.groups = std::vector<dice::Group>(1)};
    return *packs::styling_of(one_die, game.packs.all(), game.styles.choices_for(one_die, owner.name, ""),
                              game.players.colour_of(owner.name))
                .styles.front();
}

} // namespace

void StylesPanel::draw(UiContext& ui, game::Game& game) {
    if (owner_.kind == OwnerKind::player && game.players.named(owner_.name) == nullptr)
        owner_ = {};
    if (editor_) {
        const StyleEditor::State state = editor_->draw(ui);
        if (state == StyleEditor::State::saved)
            give_style(owner_, editor_->name(), game);
        if (state != StyleEditor::State::editing)
            editor_.reset();
        return;
    }
    draw_preview(ui, game);
    draw_gallery(ui, game);
}

void StylesPanel::draw_preview(UiContext& ui, game::Game& game) {
    const scene::Style shown = shown_style_of(owner_, game);
    scene::Showcase showcase = set_of_dice(shown);
    for (const std::int64_t sides : styled_sides) {
        if (owner_ == StyleOwner{OwnerKind::kind_of_die, packs::kind_key({.high = sides})})
            showcase.dice = {scene::highest_of(sides)};
    }
    const Box preview = next_row(ui, preview_height);
    ui.portraits->draw_turning(ui, preview, "preview", std::move(showcase));
    if (owner_.kind == OwnerKind::kind_of_die)
        draw_text(ui, preview.inset(ui.px(10), ui.px(4)).cut_bottom(ui.px(18)), "If nothing else applies",
                  {Font::small, palette::text});

    if (new_label_) {
        const Naming naming =
            draw_naming_row(ui, button_boxes(ui, 1).front(), {"new-label", "take-label", "cancel-label"},
                            "holy, for 2d8[holy]", *new_label_);
        if (const std::string key = packs::label_key(*new_label_); naming == Naming::saved && !key.empty())
            owner_ = {OwnerKind::label, key};
        if (naming != Naming::under_way)
            new_label_.reset();
        return;
    }
    Box row = button_boxes(ui, 1).front();
    const Box edit = row.cut_right(ui.px(112));
    row.cut_right(ui.px(6));
    choose_owner(ui, row, game);
    const auto chosen = game.packs.all().style(style_name_of(owner_, game));
    const bool is_own = chosen && game.packs.is_own(*chosen);
    if (button(ui, edit, "edit-style", is_own ? "Edit" : "Customise")) {
        scene::Style start = chosen ? *chosen : shown;
        if (!chosen)
            start.name.clear();
        editor_.emplace(game.packs, std::move(start));
    }
}

void StylesPanel::choose_owner(UiContext& ui, const Box& box, const game::Game& game) {
    std::vector<StyleOwner> owners = all_style_owners(game);
    if (std::ranges::find(owners, owner_) == owners.end())
        owners.push_back(owner_);
    std::vector<std::string> titles;
    for (const StyleOwner& owner : owners) {
        const std::string style = style_name_of(owner, game);
        titles.push_back(title_of_owner(owner) + (style.empty() ? "" : ": " + capitalised(style)));
    }
    titles.emplace_back("A label, such as [holy]…");
    const auto chosen = static_cast<std::size_t>(std::ranges::find(owners, owner_) - owners.begin());
    const std::optional<std::size_t> picked = dropdown(ui, box, "style-owner", titles, chosen);
    if (picked == owners.size()) {
        new_label_.emplace();
        ui.wanted_focus = "new-label";
    } else if (picked) {
        owner_ = owners.at(*picked);
    }
}

void StylesPanel::draw_gallery(UiContext& ui, game::Game& game) const {
    const ScrollRegion gallery{ui, "gallery", take_rest_of_page(ui, least_form_height)};
    const auto chosen = game.packs.all().style(style_name_of(owner_, game));
    const scene::Showcase::Die d20 = scene::highest_of(20);
    TileGrid grid{ui, 84, 80};
    if (tile(ui, grid.next(), "no-style", "The usual", !chosen,
             {.dice = {d20}, .style = usual_style_of(owner_, game)}))
        give_style(owner_, "", game);
    for (const auto& style : game.packs.styles()) {
        if (tile(ui, grid.next(), "style", capitalised(style->name), style == chosen,
                 {.dice = {d20}, .style = *style}))
            give_style(owner_, style->name, game);
    }
    space(ui);
    draw_packs_advice(ui, game.packs);
}

} // namespace diecast::ui
