#include "ui/settings/style_editor.hpp"

#include "diecast/text/text.hpp"
#include "game/players.hpp"
#include "typeset/artwork.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"

#include <fmt/format.h>

namespace diecast::ui {
namespace {

template <typename Enum>
void choose_named(UiContext& ui, const char* id, std::string_view label,
                  std::span<const std::string_view> names, Enum& value) {
    if (const auto picked =
            dropdown_row(ui, id, label, all_capitalised(names), static_cast<std::size_t>(value)))
        value = static_cast<Enum>(*picked);
}

} // namespace

StyleEditor::StyleEditor(game::PackLibrary& packs, scene::Style style)
    : packs_(packs), style_(std::move(style)) {
    if (packs.is_own(style_)) {
        original_ = style_;
        return;
    }
    const std::string base = "My " + (style_.name.empty() ? "style" : style_.name);
    style_.name = base;
    for (int number = 2; packs.all().style(style_.name); ++number)
        style_.name = fmt::format("{} {}", base, number);
}

StyleEditor::State StyleEditor::draw(UiContext& ui) {
    ui.portraits->draw_turning(ui, next_row(ui, preview_height), "preview", set_of_dice(style_));
    const State state = draw_buttons(ui);
    draw_refusal(ui, "style-refusal", refusal_);
    const ScrollRegion form{ui, "style-form", take_rest_of_page(ui, least_form_height)};
    const scene::Style before = style_;
    draw_form(ui);
    if (style_ != before)
        refusal_.clear();
    return state;
}

StyleEditor::State StyleEditor::draw_buttons(UiContext& ui) {
    const std::vector<Box> boxes = button_boxes(ui, original_ ? 3 : 2);
    const bool renamed = original_ && !game::same_name(original_->name, style_.name);
    const auto closed_by = [this](const Status& status, State state) {
        refusal_ = status ? "" : status.error().message;
        return status ? state : State::editing;
    };
    if (button(ui, boxes[0], "save-style", renamed ? "Save as new" : "Save", ButtonKind::primary))
        return closed_by(save(), State::saved);
    if (button(ui, boxes[1], "cancel-style", "Cancel"))
        return State::closed;
    if (original_ && confirm_deletion(ui, boxes[2], "delete-style", deletion_))
        return closed_by(packs_.remove(*original_), State::closed);
    return State::editing;
}

Status StyleEditor::save() {
    style_.name = text::tidied(style_.name);
    if (packs_.is_own(style_) && !(original_ && game::same_name(original_->name, style_.name)))
        return Error{fmt::format("You have a style called {}. Choose another name.", style_.name)};
    return packs_.save(style_);
}

void StyleEditor::draw_form(UiContext& ui) {
    text_field(ui, form_row(ui, "Name"), "style-name", style_.name, {.hint = "Name"});
    choose_named(ui, "style-material", "Material", scene::material_names, style_.material);
    colour_.draw(ui, "style-colour", "Colour", style_.colour);
    second_colour_.draw(ui, "style-second-colour", "Second colour", style_.second_colour);
    choose_named(ui, "style-pattern", "Pattern", scene::pattern_names, style_.pattern);
    ink_.draw(ui, "style-ink", "Ink", style_.ink);
    if (scene::ink_for(style_.colour, style_.ink) != style_.ink)
        advice(ui, "style-ink-advice", "This ink would be hard to read on this colour, so another is used.");
    switch_row(ui, "style-glowing-ink", "Glowing ink", style_.glowing_ink);
    choose_named(ui, "style-typeface", "Typeface", scene::typeface_names, style_.typeface);
    choose_named(ui, "style-edges", "Edges", scene::edges_names, style_.edges);
    percentage_row(ui, "style-roughness", "Roughness", style_.roughness, 0, 1);
    choose_logo(ui);
    advice(ui, "style-logo-advice", "A logo takes the place of the highest number.");
}

void StyleEditor::choose_logo(UiContext& ui) {
    const auto file = logo_.draw(ui, "style-logo", "Logo", style_.logo ? "Change…" : "");
    if (!file)
        return;
    const Result<scene::SharedArtwork> logo =
        file->empty() ? Result{scene::SharedArtwork{}} : typeset::read_artwork(*file);
    if (logo)
        style_.logo = *logo;
    else
        refusal_ = logo.error().message;
}

} // namespace diecast::ui
