// The game master's folder of notes, and the note that is open. It is a client of the game.
// Slow work is done on another thread, so what is asked for here may only appear after a later `advance`.
// Each change is published under `Topic::notes`.
#pragma once

#include "diecast/notes/vault.hpp"
#include "game/game.hpp"
#include "notebook/chips.hpp"
#include "notebook/folders.hpp"

namespace diecast::notebook {

struct NoteView {
    std::string path;
    std::shared_ptr<const notes::Document> document; ///< Never null: empty if the note cannot be read.
    std::vector<Chip> chips;                         ///< One for each of `document->rolls`.
    std::string problem;                             ///< Why the note cannot be read, if it cannot.
    std::int64_t visit = 0; ///< Rises each time that the reader is sent to a place, but not for an edit.
    int line = 0;           ///< That place: the line of a heading or a block, or 0 for the top.
};

class Notebook {
public:
    /// `seed` decides the rolls that are made as notes open.
    Notebook(game::Game& game, std::optional<std::uint64_t> seed);
    Notebook(const Notebook&) = delete;
    Notebook& operator=(const Notebook&) = delete;
    ~Notebook();

    /// Takes in what the other threads have done.
    void advance();

    // The folder. A call that fails changes nothing.
    Status open_folder(const std::filesystem::path& folder);
    /// A folder, or a note: in the open folder if it is there, and else in the one that `folder_around`
    /// gives.
    Status open_path(const std::filesystem::path& path);
    Status open_sample();
    void close();
    /// Empty if none is open.
    const std::filesystem::path& folder() const;
    /// Why the folder cannot be read, if it cannot.
    const std::string& problem() const;

    struct Progress {
        std::size_t done = 0;
        std::size_t total = 0; ///< 0 while the notes are being counted.
    };
    /// Nothing unless the folder is being read for the first time.
    std::optional<Progress> progress() const;
    /// Null until it has been read.
    const notes::Vault::Shared& vault() const;
    /// Whether a folder or a note is being read.
    bool busy() const;
    /// Blocks until none is.
    void wait();

    // The open note
    /// Opens the note that was open in the last run. Only a window asks, since opening a note may write to
    /// it.
    void reopen_note();
    /// `path` is in the vault. It may be asked for while the folder is still being read.
    void open_note(std::string path);
    /// A link in the open note, or in one of its results.
    Status follow(const notes::Link& link);
    bool can_go_back() const;
    void back();
    /// Null if there is none. It lasts until the next call that is not const.
    const NoteView* note() const;

    /// Rolls a chip on the table. Its result shows, and is written, when the dice rest; a failure shows in
    /// the chip. `options` has the player and the secret switch.
    void click(std::size_t chip, game::RollOptions options = {});
    /// Saves an edit of `before`, the Document::text that the editor began with. `text` may have `\n` for the
    /// note's own line ends. Refused, with the file untouched, if it no longer holds `before`.
    Status save_source(std::string_view before, std::string_view text);

    // The game log
    /// `path` is in the folder, and is made by the first roll if need be. Empty: no log is kept.
    Status set_log_note(std::string path);
    const std::string& log_note() const;

    // Formulas that may use the notes. Only the game master's do.
    /// What the formula of anyone but the game master may name: nothing in the notes.
    dice::Context public_context(dice::Rules rules) const;
    /// What a formula may name: the game's numbers, these notes, and the fields of the note `from`, if it is
    /// given.
    Result<dice::Context> context(dice::Rules rules, const std::string& from = {}) const;
    Result<dice::Formula> parse(std::string_view text, dice::Rules rules, const std::string& from = {}) const;
    /// Of the note whose fields the formula box and the presets use, or empty.
    std::string path_in_scope() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace diecast::notebook
