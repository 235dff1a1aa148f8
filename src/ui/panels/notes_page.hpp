#pragma once

#include "ui/panels/note_pane.hpp"
#include "ui/panels/notes_list.hpp"
#include "ui/panels/path_picker.hpp"

namespace diecast::ui {

/// The way to a folder of notes, then its list and the open note: side by side, or one at a time.
class NotesPage {
public:
    explicit NotesPage(State& state) : state_(state), list_(state), pane_(state) {}

    /// Whether there are notes to read, which need more room than the other pages.
    bool reading() const { return !state_.notebook().folder().empty() && !covered(); }

    /// `alone`: there is no second column, so the note takes the list's place.
    void draw_first(Kit& kit, bool alone);
    void draw_second(Kit& kit);

    /// Gives true if it was meant for this page.
    bool handle(Kit& kit, const Input& input);
    /// Gives true if there is something new to draw.
    bool advance();

    /// A folder or a note.
    Status open(const std::filesystem::path& path);

private:
    bool covered() const { return state_.masking() && !uncovered_; }
    void draw_cover(Kit& kit);
    void draw_welcome(Kit& kit);
    void draw_picker(Kit& kit);
    void draw_list(Kit& kit);
    void draw_note(Kit& kit, bool beside_list);
    void browse(Kit& kit);

    State& state_;
    NotesList list_;
    NotePane pane_;
    std::optional<PathPicker> picker_;
    bool begun_ = false;   ///< The last run's note has been asked for, or another in its place.
    bool listing_ = false; ///< The user wants the list, although a note is open.
    bool note_in_view_ = false;
    bool uncovered_ = false; ///< The user wants the notes shown, although others may see them.
    std::int64_t revision_ = 0;
};

} // namespace diecast::ui
