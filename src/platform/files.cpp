// A file that cannot be replaced, since it has hard links or another owner, is changed in place with a redo
// journal, so that a change which is cut off can be finished later. The journal is a header with three sizes
// in decimal, then the file's name, its old bytes and its new ones. The header reaches the disk last, and
// only then is the file touched, so a journal without a header is simply deleted.
#include "platform/files.hpp"

#include "diecast/text/paths.hpp"

#include <algorithm>
#include <random>
#include <sstream>
#include <thread>

namespace diecast::platform {
namespace {

namespace fs = std::filesystem;

/// Only the holder of a folder's lock uses it, so one name is enough.
constexpr const char* journal_name = ".diecast-journal";
constexpr std::size_t header_size = 64;

struct JournalEntry {
    fs::path target;
    std::string before;
    std::string after;
};

bool write_entry(const LockedFile& journal, const std::string& name, std::string_view before,
                 std::string_view after) {
    const std::string header = std::to_string(name.size()) + ' ' + std::to_string(before.size()) + ' ' +
                               std::to_string(after.size());
    return journal.write(header_size, std::string{name}.append(before).append(after)) && journal.flush() &&
           journal.write(0, header) && journal.flush();
}

std::optional<JournalEntry> read_entry(const LockedFile& journal, const fs::path& folder) {
    std::size_t name = 0;
    std::size_t before = 0;
    std::size_t after = 0;
    std::istringstream header{journal.read(0, header_size)};
    if (!(header >> name >> before >> after) || header_size + name + before + after != journal.size())
        return std::nullopt;
    // A journal may have come with a folder from elsewhere, so it can name no file outside it.
    return JournalEntry{folder / fs::path{text::fit_for_path(journal.read(header_size, name))}.filename(),
                        journal.read(header_size + name, before),
                        journal.read(header_size + name + before, after)};
}

bool overwrite(const LockedFile& file, std::size_t offset, std::string_view whole) {
    return file.write(offset, whole.substr(offset)) && file.resize(whole.size()) && file.flush();
}

/// Whether each byte is the old text's or the new one's, as it is unless someone has edited the file since.
bool is_half_written(std::string_view bytes, const JournalEntry& entry) {
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const auto has_it = [&](std::string_view text) { return at < text.size() && text[at] == bytes[at]; };
        if (!has_it(entry.before) && !has_it(entry.after))
            return false;
    }
    return bytes.size() >= std::min(entry.before.size(), entry.after.size());
}

/// Gives what became of the change: nothing, if the file is whole.
Result<std::string> redo(const JournalEntry& entry) {
    std::error_code ignored;
    if (fs::is_regular_file(fs::symlink_status(entry.target, ignored))) {
        const LockedFile file{entry.target, /*create=*/false};
        const std::string bytes = file.read(0, file.size());
        if (bytes == entry.before || bytes == entry.after)
            return std::string{};
        if (is_half_written(bytes, entry))
            return overwrite(file, 0, entry.after) ? Result{std::string{"It has now been finished."}}
                                                   : write_error();
    }
    int number = 1;
    while (fs::exists(fs::symlink_status(conflict_path(entry.target, number), ignored)))
        ++number;
    const fs::path copy = conflict_path(entry.target, number);
    if (overwrite(LockedFile{copy, /*create=*/true}, 0, entry.after))
        return "The file has changed since, so what was being saved is now in '" + copy.filename().string() +
               "'.";
    const Error error = write_error();
    fs::remove(copy, ignored);
    return error;
}

std::optional<std::string> finish_journal(const fs::path& folder) {
    const fs::path path = folder / journal_name;
    std::error_code ignored;
    std::optional<JournalEntry> entry;
    if (fs::is_regular_file(fs::symlink_status(path, ignored))) {
        const LockedFile journal{path, /*create=*/false};
        if (!journal.is_open())
            return std::nullopt; // It is another user's to finish.
        entry = read_entry(journal, folder);
    }
    const Result<std::string> outcome = entry ? redo(*entry) : std::string{};
    if (outcome)
        fs::remove(path, ignored);
    if (!entry || (outcome && outcome->empty()))
        return std::nullopt;
    return "Saving '" + entry->target.string() + "' was cut off. " +
           (outcome ? *outcome : "It cannot be finished yet: " + outcome.error().message + '.');
}

bool is_draft(const fs::path& path) {
    const std::string name = text::has_text_form(path.filename()) ? path.filename().string() : "";
    return name.starts_with(".diecast-part-") || name == ".diecast-note.part";
}

/// Gives false if the folder takes no journal, in which case the file is changed without one.
Result<bool> begin_journal(const fs::path& path, const fs::path& target, std::string_view before,
                           std::string_view after) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(path, ignored)))
        return Error{"an earlier save in its folder was cut off, and cannot be finished yet"};
    Result<bool> begun = false;
    if (const LockedFile journal{path, /*create=*/true}; journal.is_open())
        begun =
            write_entry(journal, target.filename().string(), before, after) ? Result{true} : write_error();
    if (!begun)
        fs::remove(path, ignored);
    return begun;
}

} // namespace

bool is_hidden(const std::filesystem::path& path) {
    return path.filename().native().starts_with('.');
}

bool is_note(const std::filesystem::path& path) {
    const std::filesystem::path extension = path.extension();
    return extension == ".md" || extension == ".MD" || extension == ".Md" || extension == ".mD";
}

std::string unique_name(const std::string& purpose) {
    std::random_device device;
    return ".diecast-" + purpose + '-' +
           std::to_string(std::uniform_int_distribution<unsigned long long>{}(device));
}

std::filesystem::path conflict_path(const std::filesystem::path& original, int number) {
    std::filesystem::path copy = original.parent_path() / original.stem();
    copy += " (conflict " + std::to_string(number) + ")";
    return copy += original.extension();
}

bool is_work_file(const fs::path& path) {
    return is_draft(path) || path.filename() == journal_name;
}

std::optional<std::string> recover_folder(const FolderLock& lock) {
    if (!lock)
        return std::nullopt;
    std::error_code error;
    for (fs::directory_iterator each{lock.folder(), error}; !error && each != fs::directory_iterator{};
         each.increment(error)) {
        if (is_draft(each->path()))
            remove_if_abandoned(each->path());
    }
    return finish_journal(lock.folder());
}

Result<Rewrite> rewrite_in_place(const FolderLock& lock, const fs::path& target, std::string_view before,
                                 std::string_view after) {
    // The file's own lock keeps out a copy that reaches it by its name in another folder.
    const LockedFile file{target, /*create=*/false};
    if (!file.is_open())
        return write_error();
    if (file.read(0, file.size()) != before)
        return Rewrite::conflict;
    const fs::path journal = lock.folder() / journal_name;
    if (const Result<bool> begun = begin_journal(journal, target, before, after); !begun)
        return begun.error();
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    Result<Rewrite> result = overwrite(file, same, after) ? Result{Rewrite::done} : write_error();
    if (std::error_code ignored; result || overwrite(file, same, before))
        fs::remove(journal, ignored);
    return result;
}

Status replace_in_place(const fs::path& target, const std::function<void(const Sink&)>& produce) {
    std::string after;
    produce([&](std::string_view piece) {
        after += piece;
        return true;
    });
    const FolderLock lock{target.parent_path()};
    recover_folder(lock);
    const std::string before = LockedFile{target, /*create=*/false}.read(0, std::string::npos);
    const Result<Rewrite> result = lock ? rewrite_in_place(lock, target, before, after) : Rewrite::conflict;
    if (!result)
        return result.error();
    return *result == Rewrite::done ? Status{Done{}} : Error{"another program is writing to it"};
}

struct FolderWatch::Parts {
    std::jthread thread;
};

FolderWatch::FolderWatch(std::filesystem::path folder, std::function<void()> changed, Watched watched)
    : parts_(std::make_unique<Parts>()) {
    parts_->thread = std::jthread{watch_folder, std::move(folder), std::move(changed), watched};
}

FolderWatch::~FolderWatch() = default;

} // namespace diecast::platform
