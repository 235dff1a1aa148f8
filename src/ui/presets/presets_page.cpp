#include "ui/presets/presets_page.hpp"

#include "compat/imgui.hpp"
#include "diecast/text/text.hpp"
#include "store/preset_files.hpp"
#include "ui/presets/presets_panel.hpp"
#include "ui/settings/editor_parts.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace diecast::ui {
namespace {

constexpr const char* edit_name_id = "edit-name";

/// Takes a row, writes `label` at its start, and gives the rest.
Box labelled_row(const UiContext& ui, std::string_view label) {
    Box row = next_row(ui);
    space(ui, 6);
    draw_text(ui, row.cut_left(ui.px(68)), label, {.colour = palette::muted});
    return row;
}

void choose_preset_rules(UiContext& ui, dice::Rules& rules) {
    if (const auto picked = dropdown(ui, labelled_row(ui, "Notation"), "edit-rules", rules_titles(),
                                     static_cast<std::size_t>(rules)))
        rules = dice::all_rules.at(*picked);
}

void choose_owner(UiContext& ui, std::string& owner, const game::Players& players) {
    std::vector<std::string> names{"Game master"};
    for (const game::Player& player : players.all())
        names.push_back(player.name);
    // An imported preset may belong to someone who has yet to join.
    if (!owner.empty() && players.named(owner) == nullptr)
        names.push_back(owner);
    const auto chosen = owner.empty() ? names.begin() : std::find(names.begin() + 1, names.end(), owner);
    if (const auto picked = dropdown(ui, labelled_row(ui, "Owner"), "edit-owner", names,
                                     static_cast<std::size_t>(chosen - names.begin())))
        owner = *picked == 0 ? "" : names.at(*picked);
}

void choose_key(UiContext& ui, store::Preset& preset, const store::PresetList& all, const FormulaBox& box) {
    const std::vector<std::string> keys = store::preset_keys();
    std::vector<std::string> titles{"None"};
    std::size_t chosen = 0;
    for (const std::string& key : keys) {
        if (key == preset.key)
            chosen = titles.size();
        const auto holder = std::ranges::find(all, key, &store::Preset::key);
        titles.push_back(holder == all.end() || holder->id == preset.id
                             ? key
                             : key + ", from " + shown_preset_name(holder->name, box));
    }
    if (const auto picked = dropdown(ui, labelled_row(ui, "Key"), "edit-key", titles, chosen))
        preset.key = *picked == 0 ? "" : keys.at(*picked - 1);
}

constexpr std::size_t most_remarks = 20;

bool arrow_button(UiContext& ui, const Box& box, const std::string& name, bool up) {
    return icon_button(ui, box, up ? "preset-up" : "preset-down", "Move " + name + (up ? " up" : " down"),
                       up ? Icon::chevron_up : Icon::chevron_down, 14.5f);
}

} // namespace

PresetEditor::PresetEditor(UiContext& ui, store::Preset preset, const ScreenState& screen,
                           const FormulaBox& box)
    : screen_(screen), box_(box), preset_(std::move(preset)) {
    ui.wanted_focus = edit_name_id;
}

bool PresetEditor::draw(UiContext& ui, game::Presets& presets, const game::Players& players,
                        const game::PackLibrary& packs) {
    // Escape first closes a list that is open.
    if (compat::key_pressed(ImGuiKey_Escape) && !listing_)
        return false;
    listing_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    Box rest = heading(ui, preset_.id == 0 ? "New preset" : "Edit preset");
    const bool entered = draw_fields(ui);
    choose_owner(ui, preset_.player, players);
    choose_style(ui, labelled_row(ui, "Style"), "edit-preset-style", packs, preset_.style, "Its owner’s");
    choose_preset_rules(ui, preset_.rules);
    choose_key(ui, preset_, presets.all(), box_);

    space(ui, 4);
    Box row = next_row(ui);
    const Box first = row.cut_left(std::round((row.width() - ui.px(gap)) / 2));
    row.cut_left(ui.px(gap));
    const bool saving = button(ui, first, "edit-save", "Save", ButtonKind::primary) || entered;
    if (button(ui, row, "edit-cancel", "Cancel"))
        return false;
    if (!refusal_.empty()) {
        space(ui);
        paragraph(ui, "edit-refusal", hides_formula() ? "It cannot be saved. Hold F12 to see why." : refusal_,
                  {Font::small, palette::bad});
    }
    rest.max.x += ui.px(6);
    if (preset_.id != 0 &&
        button(ui, rest.cut_right(ui.px(62)), "edit-delete", "Delete", ButtonKind::quiet)) {
        presets.remove(preset_.id);
        return false;
    }
    if (!saving)
        return true;
    const Status status = presets.save(preset_);
    if (!status) {
        refusal_ = status.error().message;
        ui.wanted_focus = status.error().place ? "edit-formula" : edit_name_id;
    }
    return !status;
}

/// Gives true if Enter was pressed in one.
bool PresetEditor::draw_fields(UiContext& ui) {
    const store::Preset before = preset_;
    bool entered = false;
    const auto field = [&](std::string_view label, const char* id, std::string& text, const char* hint,
                           bool masked) {
        entered =
            text_field(ui, labelled_row(ui, label), id, text, {.hint = hint, .masked = masked}).entered ||
            entered;
    };
    const auto is_cut = [&](const std::string& name) { return shown_preset_name(name, box_) != name; };
    field("Name", edit_name_id, preset_.name, "Longsword", is_cut(text::tidied(preset_.name)));
    field("Formula", "edit-formula", preset_.formula, "1d8 + 3", hides_formula());
    field("Group", "edit-group", preset_.group, "None", is_cut(text::tidied(preset_.group)));
    if (preset_ != before)
        refusal_.clear();
    return entered;
}

void PresetsPage::draw(UiContext& ui) {
    if (screen_.covering_presets())
        heading(ui, "Presets");
    if (draw_presets_cover(ui, screen_))
        return;
    if (editor_) {
        if (editor_->draw(ui, presets_, players_, packs_))
            return;
        editor_.reset();
        if (ui.tabbing)
            ui.wanted_focus = "presets-search";
        return;
    }
    draw_files(ui);
    draw_list(ui);
}

void PresetsPage::draw_list(UiContext& ui) {
    Box row = next_row(ui);
    const Box add = row.cut_right(ui.px(84));
    row.cut_right(ui.px(6));
    text_field(ui, row, "presets-search", search_, {.hint = "Search"});
    if (button(ui, add, "add-preset", "New", ButtonKind::plain, Icon::plus))
        editor_.emplace(ui,
                        store::Preset{.formula = box_.concealed() ? "" : box_.text(),
                                      .rules = box_.rules(),
                                      .player = players_.current() && !box_.secret_is_concealed()
                                                    ? players_.current()->name
                                                    : ""},
                        screen_, box_);
    space(ui, 6);

    rows_.select(search_);
    const float answer_height =
        answer_.empty() ? 0 : std::min(24.f * static_cast<float>(answer_.size() + 1), 140.f);
    const float below = answer_height + (presets_.last_step() ? 34.f : 0.f);
    const Box box = next_row(
        ui, std::max(std::floor(rest_of_page().height() / ui.scale) - below, 3 * PresetRows::height));
    {
        const ScrollRegion list{ui, "all-presets", box};
        if (rows_.size() == 0)
            paragraph(ui, "no-presets",
                      presets_.all().empty() ? "A preset rolls a formula with one click or one key."
                                             : "No preset matches.",
                      {Font::small, palette::faint});
        rows_.draw(ui, 104,
                   [&](const Box& end, const store::Preset& preset) { draw_buttons(ui, end, preset); });
    }
    if (presets_.last_step())
        draw_undo(ui, presets_, box_);
    if (answer_.empty())
        return;
    const ScrollRegion answer{ui, "presets-answers", next_row(ui, answer_height)};
    space(ui, 6);
    for (const std::string& line : answer_)
        paragraph(ui, "presets-answer", line, {Font::small, answer_is_wrong_ ? palette::bad : palette::good});
}

void PresetsPage::draw_buttons(UiContext& ui, Box box, const store::Preset& preset) {
    for (const bool up : {true, false}) {
        if (arrow_button(ui, box.cut_left(ui.px(30)), shown_preset_name(preset.name, box_), up))
            presets_.move(preset.id, up);
    }
    if (button(ui, box, "edit-preset", "Edit", ButtonKind::quiet))
        editor_.emplace(ui, preset, screen_, box_);
}

void PresetsPage::draw_files(UiContext& ui) {
    Box row = heading(ui, "Presets").inset(0, -ui.px(2));
    row.max.x += ui.px(6);
    const Box out = row.cut_right(ui.px(70));
    const std::vector<std::string> extensions{".json", ".txt"};
    if (button(ui, row.cut_right(ui.px(70)), "import-presets", "Import…", ButtonKind::quiet))
        import_picker_.open({FilePicker::Kind::open, "Import presets", extensions});
    if (button(ui, out, "export-presets", "Export…", ButtonKind::quiet))
        export_picker_.open({FilePicker::Kind::save, "Export presets, as .json or as plain lines in .txt",
                             extensions, "diecast-presets.json"});
    if (const auto path = import_picker_.draw(ui, "import-picker"))
        import_file(*path);
    if (const auto path = export_picker_.draw(ui, "export-picker"))
        export_file(*path);
    space(ui, 4);
}

void PresetsPage::import_file(const std::filesystem::path& path) {
    const Result<store::PresetFile> file = store::read_preset_file(path);
    answer_is_wrong_ = !file || !file->problems.empty();
    if (!file) {
        answer_ = {file.error().message};
        return;
    }
    const store::Merged merged = presets_.merge(file->presets);
    answer_ = {merged.summary()};
    answer_.insert(answer_.end(), file->problems.begin(), file->problems.end());
    answer_.insert(answer_.end(), merged.notes.begin(), merged.notes.end());
    if (const std::size_t remarks = answer_.size() - 1; remarks > most_remarks) {
        answer_.resize(1 + most_remarks);
        answer_.push_back(fmt::format("And {} more.", remarks - most_remarks));
    }
}

void PresetsPage::export_file(const std::filesystem::path& path) {
    const Status status = store::write_preset_file(path, presets_.all(), store::names_json(path));
    answer_is_wrong_ = !status;
    answer_ = {status ? fmt::format("Wrote {} to {}", counted(presets_.all().size(), "preset"), path.string())
                      : status.error().message};
}

} // namespace diecast::ui
