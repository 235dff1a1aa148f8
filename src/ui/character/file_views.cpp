#include "ui/character/file_views.hpp"

#include "ui/character/fields.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/form.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::ui {
namespace {

struct Command {
    const char* id;
    std::string_view label;
    std::string_view explanation;
    void (CharacterFlow::*obey)();
};

constexpr auto commands = std::to_array<Command>({
    {"new-character", "New", "Begin a blank sheet (Ctrl+N)", &CharacterFlow::create},
    {"generate-character", "Generate", "Roll up a character (Ctrl+G)", &CharacterFlow::generate},
    {"open-character", "Open", "Open one of ours or of DnDFile's (Ctrl+O)", &CharacterFlow::browse},
    {"save-character", "Save", "Apply all, and save (Ctrl+S)", &CharacterFlow::save},
    {"save-character-as", "Save as", "Save under another name (Ctrl+Shift+S)", &CharacterFlow::save_as},
    {"export-character", "Export", "Write a copy as JSON", &CharacterFlow::export_json},
    {"print-character", "Print", "To a printer or a PDF (Ctrl+P)", &CharacterFlow::print},
    {"close-character", "Close", "Put this character away", &CharacterFlow::close},
});

bool step_button(Kit& kit, const Box& box, const char* id, std::string_view verb, std::string_view what,
                 Icon icon) {
    const std::string label =
        what.empty() ? fmt::format("Nothing to {}", id) : fmt::format("{} {}", verb, what);
    const Touch state = touch(kit, box, id, label, what.empty() ? "disabled" : "");
    if (state.hovered && !what.empty())
        fill(kit, box, palette::hovered);
    draw_icon(kit, icon, box.centre(), what.empty() ? palette::disabled : palette::text, 17);
    hint(kit, box, state, label);
    show_focus(kit, box, state);
    return state.pressed;
}

std::string_view status_of(const Binder& binder) {
    if (binder.unsaved())
        return "Not saved";
    return binder.path().empty() ? "" : "Saved";
}

} // namespace

void draw_character_welcome(Kit& kit, CharacterFlow& flow) {
    draw_emblem(kit, Icon::person, "character-welcome", "An AD&D character",
                "Roll one up, keep it and print it. Its saves, attacks and skills roll on this table.");
    if (button(kit, next_row(kit), "generate-character", "Generate…", Tone::primary, Icon::d20))
        flow.generate();
    space(kit, 6);
    if (button(kit, next_row(kit), "new-character", "Begin a blank sheet"))
        flow.create();
    space(kit, 6);
    if (button(kit, next_row(kit), "open-character", "Open…"))
        flow.browse();
    space(kit, 10);
    paragraph(kit, "character-drop", "Or drop a character or a .dnd file on this window.",
              {Font::small, palette::faint, Align::centre});
}

void draw_character_title(Kit& kit, const Binder& binder, CharacterDesk& desk) {
    Box row = next_row(kit, 32);
    const Box redo = row.cut_right(kit.px(30));
    const Box undo = cut_button(kit, row, 30);
    const std::string& typed = desk.character().basics.name;
    const std::string name = typed.empty() ? "Unnamed" : typed;
    const std::string file = binder.path().filename().string();
    const std::string_view status = status_of(binder);
    note_text(kit, row, "character-file", file, status);
    draw_text(kit, row.cut_right(text_width(kit, Font::caption, status) + kit.px(gap)), status,
              {Font::caption, binder.unsaved() ? palette::gold : palette::faint});
    const float file_width = std::min(text_width(kit, Font::small, file) + kit.px(gap), row.width() / 2);
    draw_text(kit, row.cut_right(file_width), file, {Font::small, palette::faint});
    note_text(kit, row, "character-title", name, "");
    draw_text(kit, row, name, {Font::large, typed.empty() ? palette::faint : palette::text});
    if (step_button(kit, undo, "undo", "Undo", desk.undoable(), Icon::undo))
        desk.undo();
    if (step_button(kit, redo, "redo", "Redo", desk.redoable(), Icon::redo))
        desk.redo();
}

void draw_file_commands(Kit& kit, Binder& binder, CharacterFlow& flow) {
    Flow row{kit, 26, 3};
    const Command* pressed = nullptr;
    for (const Command& command : commands) {
        const Box box = row.next_for(command.label, Font::small, 16);
        const Touch state = touch(kit, box, command.id, command.label);
        fill(kit, box, state.hovered && !state.held ? palette::hovered : palette::raised, 6);
        draw_text(kit, box, command.label, {Font::small, palette::text, Align::centre});
        show_focus(kit, box, state, 6);
        hint(kit, box, state, command.explanation);
        pressed = state.pressed ? &command : pressed;
    }
    if (const std::size_t count = binder.rulebook().problems().size(); count > 0) {
        const std::string label = fmt::format("{} in the rules", count);
        if (button(kit, row.next_for(label, Font::caption, 32), "rule-problems", label, Tone::quiet,
                   Icon::warning))
            binder.desk()->message = {binder.rule_problems(), true};
    }
    space(kit, 3);
    if (pressed)
        (flow.*pressed->obey)();
}

void draw_file_problem(Kit& kit, CharacterFlow& flow) {
    Box page = rest_of_page();
    const Box cross = page.cut_right(kit.px(30)).cut_top(kit.px(24));
    paragraph(kit, "character-problem", flow.problem(), {Font::small, palette::bad}, {page.width()});
    space(kit);
    if (icon_button(kit, cross, "dismiss-problem", "Dismiss", Icon::cross, 14))
        flow.dismiss_problem();
}

void draw_question(Kit& kit, CharacterFlow& flow) {
    const bool unsaved = flow.view() == CharacterFlow::View::unsaved_question;
    draw_emblem(kit, Icon::warning, "character-question",
                unsaved ? "There are unsaved changes" : "That file exists", flow.question());
    Box row = next_row(kit);
    const float count = unsaved ? 3 : 2;
    const float width = std::min(kit.px(124), std::floor(row.width() / count));
    row = row.inset(std::floor((row.width() - count * width) / 2), 0);
    const auto next = [&] { return row.cut_left(width).inset(kit.px(3), 0); };
    if (unsaved && button(kit, next(), "answer-save", "Save", Tone::primary))
        flow.save();
    if (unsaved && red_button(kit, next(), "answer-discard", "Discard", "Go on without saving"))
        flow.discard();
    if (!unsaved &&
        red_button(kit, next(), "answer-replace", "Replace", "The old file cannot be brought back"))
        flow.overwrite();
    if (button(kit, next(), "answer-cancel", "Cancel"))
        flow.cancel();
}

} // namespace diecast::ui
