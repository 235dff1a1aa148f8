// The notes of a folder, as they are on disk.
#pragma once

#include "diecast/notes/vault.hpp"

namespace diecast::notes {

struct NoteFile {
    std::string path;
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    bool operator==(const NoteFile&) const = default;
};

struct Listing {
    std::vector<NoteFile> files;       ///< By path.
    std::vector<FileProblem> problems; ///< By path.
};

/// `carry_on` is asked with the count so far. Gives nothing once it says no.
std::optional<Listing> list_notes(const std::filesystem::path& folder,
                                  const std::function<bool(std::size_t)>& carry_on);

/// Whether a path, with no symbolic links in it, is the folder or lies in it.
bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);
bool has_note_ending(std::string_view path);

/// The decoded text of a regular file. An error's message is the bare cause.
Result<std::string> read_note(const std::filesystem::path& file);

} // namespace diecast::notes
