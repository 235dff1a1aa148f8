#include "store/user_files.hpp"

#include "diecast/text/files.hpp"
#include "diecast/text/paths.hpp"
#include "diecast/text/text.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <cassert>
#include <fstream>
#include <set>
#include <thread>

namespace diecast::store {
namespace {

namespace fs = std::filesystem;

fs::path real_folder_of(const fs::path& file) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(file, ignored), ignored).parent_path();
}

/// Under the lock, since another copy may be half way through changing the file in place.
Result<std::string> read_whole(const fs::path& path) {
    const platform::FolderLock lock{real_folder_of(path)};
    platform::recover_folder(lock);
    return text::read_bytes(path);
}

/// Hidden folders, such as .git, hold none of our files.
std::set<fs::path> folders_with_work_files(const fs::path& top, bool nested) {
    std::set<fs::path> folders;
    std::error_code error;
    for (fs::recursive_directory_iterator each{top, fs::directory_options::skip_permission_denied, error};
         !error && each != fs::recursive_directory_iterator{}; each.increment(error)) {
        const bool hidden =
            !text::has_text_form(each->path()) || each->path().filename().native().starts_with('.');
        if (hidden && platform::is_work_file(each->path()))
            folders.insert(each->path().parent_path());
        if (hidden || !nested)
            each.disable_recursion_pending();
    }
    return folders;
}

/// The line end of the first line.
std::string_view line_end_of(std::string_view text) {
    const std::size_t at = text.find_first_of("\r\n");
    if (at == std::string_view::npos || text[at] == '\n')
        return "\n";
    return text.substr(at).starts_with("\r\n") ? "\r\n" : "\r";
}

std::size_t step_at(std::string_view text, std::size_t at) {
    return text.substr(at).starts_with("\r\n") ? 2 : 1;
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); at += step_at(text, at))
        result += text[at] == '\r' || text[at] == '\n' ? line_end : text.substr(at, 1);
    return result;
}

/// Where an offset in the text with `\n` line ends is in `text`.
std::size_t offset_in(std::string_view text, std::size_t plain_offset) {
    std::size_t at = 0;
    for (; plain_offset > 0; --plain_offset)
        at += step_at(text, at);
    return at;
}

/// The start of the character that holds the byte at `at`.
std::size_t start_of_character(const std::string& text, std::size_t at) {
    const char* const start = g_utf8_find_prev_char(text.c_str(), std::next(&text[at]));
    return start != nullptr ? static_cast<std::size_t>(start - text.c_str()) : 0;
}

/// The first and last few lines of a file, joined, so that adding to a long file costs no more than to a
/// short one. It is read whole only to name a fault, and is refused if `more` bytes would make it too large
/// to read.
Result<std::string> ends_of_file(const std::filesystem::path& path, std::size_t more) {
    constexpr std::size_t piece = 4096;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error && size + more > text::largest_file)
        return Error{"it would be larger than 16 MiB"};
    if (!error && size > 2 * piece) {
        std::string head(piece, '\0');
        std::string tail(piece, '\0');
        std::ifstream file{path, std::ios::binary};
        file.read(head.data(), piece).seekg(-std::streamoff{piece}, std::ios::end).read(tail.data(), piece);
        // Each is cut at an ASCII character, and so between two characters.
        constexpr std::string_view breaks = " \r\n";
        head.resize(head.find_last_of(breaks) + 1);
        tail.erase(0, tail.find_first_of(breaks));
        if (Result<std::string> ends = text::decoded(head + tail); file && ends && !tail.empty())
            return ends;
    }
    const Result<std::string> bytes = text::read_bytes(path);
    return bytes ? text::decoded(*bytes) : bytes;
}

} // namespace

Status write_text_file(const std::filesystem::path& path,
                       const std::function<void(const platform::Sink&)>& produce) {
    std::error_code ignored;
    const std::string name = path.filename().string();
    const bool is_ours = std::filesystem::exists(path, ignored) &&
                         (name.starts_with("diecast.db") || name == "diecast.reserve");
    const Status status =
        is_ours ? Error{"Diecast keeps its own data there"} : platform::replace_file(path, produce);
    if (!status)
        return Error{
            fmt::format("Cannot write '{}': {}.", text::printable(path.string()), status.error().message)};
    return Done{};
}

Status update_file(const fs::path& path,
                   const std::function<Result<std::string>(const std::string&)>& change) {
    // A file that has changed means that another writer has had its turn, so many such attempts are allowed.
    // One that has not is held open by another program, which is not worth a long wait.
    constexpr int most_attempts = 200;
    constexpr int most_waits = 8;
    std::optional<std::string> last_seen;
    for (int attempt = 0, waits = 0; attempt < most_attempts && waits < most_waits; ++attempt) {
        std::this_thread::sleep_for(std::chrono::milliseconds{5 * waits});
        const Result<std::string> before = read_whole(path);
        const Result<std::string> after = before ? change(*before) : before;
        if (!after)
            return after.error();
        if (*after == *before)
            return Done{};
        const auto rewrite = platform::rewrite_file(path, *before, *after);
        if (!rewrite)
            return rewrite.error();
        if (*rewrite == platform::Rewrite::done)
            return Done{};
        waits = std::exchange(last_seen, *before) == *before ? waits + 1 : 0;
    }
    return Error{"another program is writing to it"};
}

std::vector<std::string> recover_files(const fs::path& place) {
    std::error_code ignored;
    const bool is_folder = fs::is_directory(place, ignored);
    std::vector<std::string> sentences;
    for (const fs::path& folder :
         folders_with_work_files(is_folder ? place : real_folder_of(place), is_folder)) {
        if (const auto sentence = platform::recover_folder(platform::FolderLock{folder}))
            sentences.push_back(text::printable(*sentence));
    }
    return sentences;
}

std::string edited(std::string_view text, const TextEdits& edits) {
    std::string result;
    std::size_t done = 0;
    for (const TextEdit& edit : edits) {
        result.append(text.substr(done, edit.place.begin - done)).append(edit.text);
        done = edit.place.end;
    }
    return result.append(text.substr(done));
}

Status edit_text_file(const std::filesystem::path& path,
                      const std::function<Result<TextEdits>(const std::string& text)>& plan) {
    return update_file(path, [&](const std::string& before) -> Result<std::string> {
        const Result<std::string> text = text::decoded(before);
        const Result<TextEdits> edits = text ? plan(*text) : text.error();
        if (!edits)
            return edits.error();
        std::string after = std::string{text::mark_of(before)} + edited(*text, *edits);
        if (after.size() > text::largest_file)
            return Error{"it would be larger than 16 MiB"};
        if (!text::decoded(after))
            return Error{"the new text is not UTF-8"};
        return after;
    });
}

TextEdit edit_between(std::string_view before, std::string_view after) {
    const std::string from = with_line_ends(before, "\n");
    const std::string to = with_line_ends(after, "\n");
    const std::size_t head = start_of_character(
        from, static_cast<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin()));
    std::size_t tail = 0;
    while (head + tail < std::min(from.size(), to.size()) &&
           from[from.size() - tail - 1] == to[to.size() - tail - 1])
        ++tail;
    while (start_of_character(from, from.size() - tail) != from.size() - tail)
        --tail;
    return {{offset_in(before, head), offset_in(before, from.size() - tail)},
            with_line_ends(std::string_view{to}.substr(head, to.size() - tail - head), line_end_of(before))};
}

Status append_markdown(const std::filesystem::path& path, std::string_view lines) {
    std::error_code ignored;
    const bool exists = std::filesystem::exists(path, ignored);
    if (exists && !std::filesystem::is_regular_file(path, ignored))
        return Error{"it is not an ordinary file"};
    const Result<std::string> text = exists ? ends_of_file(path, lines.size()) : std::string{};
    if (!text)
        return text.error();
    const bool line_is_open = !text->empty() && !text->ends_with('\n') && !text->ends_with('\r');
    return platform::append_to_file(
        path, with_line_ends(fmt::format("{}{}", line_is_open ? "\n" : "", lines), line_end_of(*text)));
}

using characters::Format;

Format format_for(const std::filesystem::path& path) {
    return text::folded(path.extension().string()) == ".json" ? Format::json : Format::binary;
}

Status save_character(const std::filesystem::path& path, const characters::Character& character,
                      std::optional<Format> format) {
    std::error_code ignored;
    const Result<std::string> earlier =
        std::filesystem::is_regular_file(path, ignored) ? text::read_bytes(path) : Error{};
    const Result<std::string> bytes =
        character_bytes(character, format.value_or(format_for(path)), earlier ? *earlier : "");
    if (!bytes)
        return Error{
            fmt::format("Cannot write '{}': {}.", text::printable(path.string()), bytes.error().message)};
    return write_text_file(path, [&](const platform::Sink& sink) { sink(*bytes); });
}

Result<std::string> character_bytes(const characters::Character& character, Format format,
                                    std::string_view earlier) {
    assert(format != Format::dndfile);
    if (format != Format::json)
        return characters::to_bytes(character);
    const Result<std::string> json = characters::to_json(character);
    if (!json)
        return json.error();
    const std::string text = fmt::format("{}{}\n", text::mark_of(earlier), *json);
    return text.size() <= characters::largest_character_file ? text : *json;
}

} // namespace diecast::store
