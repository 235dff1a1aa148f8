#include "ui/notes/new_note.hpp"

#include "diecast/text/paths.hpp"
#include "diecast/text/text.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace diecast::ui {
namespace {

/// In bytes. It leaves room within a file system's 255 for the ending of a conflict's copy.
constexpr std::size_t longest_note_name = 200;

/// Windows takes these for devices, whatever follows a dot.
bool names_a_device(std::string_view name) {
    const std::string stem = text::folded(name.substr(0, name.find('.')));
    const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                      stem.back() >= '1' && stem.back() <= '9';
    return port || std::ranges::count(std::array{"con", "prn", "aux", "nul"}, stem) > 0;
}

Status check_note_name(const std::string& name) {
    if (name.empty())
        return Error{"Type a name for the note."};
    if (const std::size_t sign = name.find_first_of(R"(/\:*?"<>|#^[])"); sign != std::string::npos)
        return Error{fmt::format("A note’s name cannot have “{}” in it.", name[sign])};
    if (name.starts_with('.'))
        return Error{"A name that starts with a dot would hide the note."};
    if (name.size() > longest_note_name)
        return Error{"That name is too long for a file."};
    if (names_a_device(name))
        return Error{"Windows keeps that name for a device. Choose another."};
    return Done{};
}

} // namespace

Result<std::string> create_note(const std::filesystem::path& folder, std::string_view typed) {
    constexpr std::string_view extension = ".md";
    std::string name = text::tidied(typed);
    if (text::folded(name).ends_with(extension))
        name.resize(name.size() - extension.size());
    if (const Status checked = check_note_name(name); !checked)
        return checked.error();

    const std::string file = name + std::string{extension};
    const std::string folded = text::folded(file);
    std::error_code failure;
    for (std::filesystem::directory_iterator each{folder, failure}; each != decltype(each){};
         each.increment(failure)) {
        if (text::has_text_form(each->path()) && text::folded(each->path().filename().string()) == folded)
            return Error{fmt::format("There is already a note called {}.", name)};
    }
    // Appending loses nothing, even if another program has just made the same file.
    const Status made = failure ? Status{Error{failure.message()}}
                                : platform::append_to_file(folder / file, "# " + name + "\n\n");
    if (!made)
        return Error{fmt::format("The note cannot be made: {}.", made.error().message)};
    return file;
}

} // namespace diecast::ui
