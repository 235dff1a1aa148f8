// diecast note FILE: print a note with its rolls made. diecast note --check DIR: list a folder's problems.
#pragma once

#include "cli/rolling.hpp"

namespace diecast::cli {

struct NoteOptions {
    RollOptions roll; ///< Its rules, seed, faces, folder of notes and `json`.
    std::optional<std::string> path;
    bool write = false;
    bool check = false;
};

Exit run_note(const NoteOptions& options);
Exit check_notes(const NoteOptions& options);

} // namespace diecast::cli
