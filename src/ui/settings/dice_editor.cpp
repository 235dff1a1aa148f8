#include "ui/settings/dice_editor.hpp"

#include "diecast/dice/limits.hpp"
#include "typeset/artwork.hpp"
#include "ui/roll/pack_showcase.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace diecast::ui {
namespace {

constexpr std::size_t usual_face_count = 6;
constexpr std::size_t face_columns = 8;

/// Few keyboards have these.
constexpr auto offered_symbols =
    std::to_array<const char*>({"★", "♥", "♦", "♣", "♠", "☀", "☾", "⚔", "☠", "✚"});

std::string free_die_name(const game::PackLibrary& packs, const std::string& base) {
    std::string name = base;
    const auto is_taken = [&](const auto& die) { return dice::pack_key(die->name) == dice::pack_key(name); };
    for (int number = 2; std::ranges::any_of(packs.dice(), is_taken); ++number)
        name = fmt::format("{} {}", base, number);
    return name;
}

void offer_symbols(UiContext& ui, std::string& text) {
    Box row = next_row(ui, 36).inset(0, ui.px(2));
    const float each = std::floor(row.width() / offered_symbols.size());
    for (const char* symbol : offered_symbols) {
        ImGui::PushID(symbol);
        if (button(ui, row.cut_left(each).inset(ui.px(1), 0), "face-symbol", symbol))
            text += symbol;
        ImGui::PopID();
    }
}

} // namespace

DieEditor::DieEditor(game::Game& game, const dice::PackDie* die) : game_(game) {
    if (die == nullptr) {
        draft_ = {.name = free_die_name(game.packs, "my die"),
                  .faces = std::vector<FaceDraft>(usual_face_count)};
        return;
    }
    draft_ = draft_of(*die);
    pictures_ = showcase_of(std::make_shared<const dice::PackDie>(*die), game).pictures;
    if (game.packs.is_own(*die))
        original_ = *die;
    else
        draft_.name = free_die_name(game.packs, "my " + die->name);
}

bool DieEditor::draw(UiContext& ui, FormulaBox& box) {
    draw_preview(ui);
    const bool stays = draw_buttons(ui, box);
    draw_refusal(ui, "die-refusal", refusal_);
    const ScrollRegion form{ui, "die-form", take_rest_of_page(ui, least_form_height)};
    const DieDraft before = draft_;
    text_field(ui, form_row(ui, "Name"), "die-name", draft_.name, {.hint = "weather, for 3d{weather}"});
    choose_style(ui, form_row(ui, "Style"), "die-style", game_.packs, draft_.style, "Whoever rolls it");
    draw_faces(ui);
    draw_face(ui, draft_.faces.at(face_));
    space(ui);
    if (draft_ != before)
        refusal_.clear();
    return stays;
}

/// One die keeps the face that is in the form on top, while the other turns.
void DieEditor::draw_preview(UiContext& ui) const {
    dice::PackDie die = appearance_of(draft_);
    die.style = draft_.style;
    scene::Showcase showcase = showcase_of(std::make_shared<const dice::PackDie>(std::move(die)), game_);
    const dice::DieKind kind = showcase.dice.front().kind;
    showcase.dice = {{kind, static_cast<std::int64_t>(face_) + 1, false}, {kind, kind.high}};
    showcase.pictures = pictures_;
    ui.portraits->draw_turning(ui, next_row(ui, preview_height), "die-preview", std::move(showcase));
}

bool DieEditor::draw_buttons(UiContext& ui, FormulaBox& box) {
    const std::vector<Box> boxes = button_boxes(ui, 4);
    const bool renamed = original_ && dice::pack_key(original_->name) != dice::pack_key(draft_.name);
    if (button(ui, boxes[0], "save-die", renamed ? "Save new" : "Save", ButtonKind::primary))
        return !save();
    const Interaction rolling = draw_button(ui, boxes[1], "roll-die", "Roll", ButtonKind::plain);
    hint(ui, boxes[1], rolling, "Save it, and roll one");
    if (rolling.pressed && save())
        box.submit({'1' + notation_of(*original_), dice::Rules::standard});
    if (button(ui, boxes[2], "cancel-die", "Cancel"))
        return false;
    // It keeps its place before the die is saved, so that Roll moves no button.
    if (!original_)
        button(ui, boxes[3], "delete-die", "Delete", ButtonKind::disabled);
    if (!original_ || !confirm_deletion(ui, boxes[3], "delete-die", deletion_))
        return true;
    const Status removed = game_.packs.remove(*original_);
    refusal_ = removed ? "" : removed.error().message;
    return !removed;
}

bool DieEditor::save() {
    const Result<dice::PackDie> die = die_of(draft_);
    Status status = die ? Status{Done{}} : die.error();
    const bool replaces = original_ && dice::pack_key(original_->name) == dice::pack_key(draft_.name);
    if (status && !replaces && game_.packs.is_own(*die))
        status = Error{fmt::format("You have a die called {}. Choose another name.", die->name)};
    if (status)
        status = game_.packs.save(*die, pictures_);
    refusal_ = status ? "" : status.error().message;
    if (status)
        original_ = *die;
    return static_cast<bool>(status);
}

void DieEditor::draw_faces(UiContext& ui) {
    std::vector<FaceDraft>& faces = draft_.faces;
    Box row = heading(ui, counted(faces.size(), "face"));
    row.max.x += ui.px(6);
    const Box add = row.cut_right(ui.px(76));
    const bool may_remove = faces.size() > 2;
    if (may_remove && button(ui, row.cut_right(ui.px(124)), "remove-face",
                             fmt::format("Remove face {}", face_ + 1), ButtonKind::quiet)) {
        faces.erase(faces.begin() + static_cast<std::ptrdiff_t>(face_));
        face_ = std::min(face_, faces.size() - 1);
    }
    if (faces.size() < dice::limits::pack_faces &&
        button(ui, add, "add-face", "Add a face", ButtonKind::quiet)) {
        face_ = faces.size();
        faces.emplace_back();
    }
    std::vector<std::string> numbers;
    while (numbers.size() < faces.size())
        numbers.push_back(std::to_string(numbers.size() + 1));
    face_ = chips(ui, "face", numbers, face_, std::min(face_columns, faces.size())).value_or(face_);
}

void DieEditor::draw_face(UiContext& ui, FaceDraft& face) {
    // Or a field that is being edited would carry its text to the next face.
    const NamedRow named{std::to_string(face_)};
    const bool entered =
        text_field(ui, form_row(ui, "Text"), "face-text", face.text, {.hint = "In any script"}).entered;
    offer_symbols(ui, face.text);
    if (const auto file =
            picture_.draw(ui, "face-picture", "Picture", face.picture.empty() ? "" : "Change…")) {
        const Result<scene::SharedArtwork> picture =
            file->empty() ? Result{scene::SharedArtwork{}} : typeset::read_artwork(*file);
        if (!picture)
            refusal_ = picture.error().message;
        else if (*picture)
            pictures_[face.picture = (*picture)->digest] = *picture;
        else
            face.picture.clear();
    }
    text_field(ui, form_row(ui, "Value"), "face-value", face.value,
               {.hint = "0", .wrong = !face.value.empty() && !whole_number(face.value)});
    text_field(ui, form_row(ui, "Tallies"), "face-tallies", face.tallies, {.hint = "2 rain, 1 wind"});
    if (entered) {
        face_ = (face_ + 1) % draft_.faces.size();
        ui.wanted_focus = "face-text";
    }
}

void PackDicePanel::draw(UiContext& ui, game::Game& game, FormulaBox& box) {
    if (editor_) {
        if (!editor_->draw(ui, box))
            editor_.reset();
        return;
    }
    const ScrollRegion gallery{ui, "pack-dice", take_rest_of_page(ui, least_form_height)};
    if (game.packs.dice().empty())
        draw_empty_state(
            ui, Icon::d20, "no-dice", "Dice of your own",
            "Put words, symbols or pictures on a die’s faces, and roll it by its name: 3d{weather}.");
    if (button(ui, next_row(ui), "new-die", "New die", ButtonKind::primary, Icon::plus))
        editor_.emplace(game, nullptr);
    space(ui);
    TileGrid grid{ui, 84, 80};
    for (const auto& die : game.packs.dice()) {
        if (tile(ui, grid.next(), "pack-die", die->name, false, showcase_of(die, game)))
            editor_.emplace(game, die.get());
    }
    space(ui);
    draw_packs_advice(ui, game.packs);
}

} // namespace diecast::ui
