// The Presets page, and its form for one preset.
#pragma once

#include "game/presets.hpp"
#include "ui/presets/presets_panel.hpp"
#include "ui/widgets/context.hpp"
#include "ui/widgets/file_picker.hpp"

namespace diecast::ui {

/// A form with all that a preset has.
class PresetEditor {
public:
    /// A preset with no id is new.
    PresetEditor(UiContext& ui, store::Preset preset, const ScreenState& screen, const FormulaBox& box);

    /// Gives false once it is done with.
    bool draw(UiContext& ui, game::Presets& presets, const game::Players& players,
              const game::PackLibrary& packs);

private:
    bool draw_fields(UiContext& ui);

    bool hides_formula() const { return shown_formula(preset_, screen_, box_) != preset_.formula; }

    const ScreenState& screen_;
    const FormulaBox& box_;
    store::Preset preset_;
    std::string refusal_;
    bool listing_ = false; ///< A list of choices was open in the last frame.
};

/// All the presets, to be searched, changed, put in order, imported and exported.
class PresetsPage {
public:
    PresetsPage(game::Game& game, ScreenState& screen, FormulaBox& box)
        : presets_(game.presets),
          players_(game.players),
          packs_(game.packs),
          screen_(screen),
          box_(box),
          rows_(game.presets, game.events, screen, box) {}

    /// Takes the rest of the page.
    void draw(UiContext& ui);

private:
    void draw_list(UiContext& ui);
    void draw_buttons(UiContext& ui, Box box, const store::Preset& preset);
    void draw_files(UiContext& ui);
    void import_file(const std::filesystem::path& path);
    void export_file(const std::filesystem::path& path);

    game::Presets& presets_;
    const game::Players& players_;
    const game::PackLibrary& packs_;
    ScreenState& screen_;
    FormulaBox& box_;
    PresetRows rows_;
    std::string search_;
    std::optional<PresetEditor> editor_;
    FilePicker import_picker_;
    FilePicker export_picker_;
    std::vector<std::string> answer_; ///< What came of the last import or export, a line at a time.
    bool answer_is_wrong_ = false;
};

} // namespace diecast::ui
