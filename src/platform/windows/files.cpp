// A file is written as a hidden draft beside it, which then takes its name in one step.
#include "platform/files.hpp"

#include "platform/windows/win32.hpp"

#include <algorithm>

namespace diecast::platform {
namespace {

namespace fs = std::filesystem;

using Produce = std::function<void(const Sink&)>;

/// The pieces may be as small as a field, and each write is a call to the system.
Status write_whole(const Handle& file, const Produce& produce) {
    if (!file)
        return last_error();
    constexpr std::size_t batch = 65536;
    Status status = Done{};
    std::string held;
    const auto flush = [&] {
        if (status && !write_all(*file, held))
            status = last_error();
        held.clear();
    };
    produce([&](std::string_view piece) {
        if (held.append(piece).size() >= batch)
            flush();
        return static_cast<bool>(status);
    });
    flush();
    if (status && GetFileType(*file) == FILE_TYPE_DISK && FlushFileBuffers(*file) == FALSE)
        return last_error();
    return status;
}

/// Virus scanners and indexers open new files for a moment, and meanwhile they cannot be moved.
Status move_over(const fs::path& draft, const fs::path& target) {
    for (int attempt = 0; attempt < 50; ++attempt) {
        if (MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) !=
            FALSE)
            return Done{};
        if (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION)
            return last_error();
        Sleep(20);
    }
    return Error{"another program has it open"};
}

/// Windows promises that a handle fits in 32 bits.
HANDLE handle_of(int descriptor) {
    return LongToHandle(descriptor); // NOLINT(performance-no-int-to-ptr): a handle is no address.
}

bool is_busy() {
    return GetLastError() == ERROR_SHARING_VIOLATION;
}

bool holds(const Handle& file, std::string_view bytes) {
    return file && read_some(*file, bytes.size() + 1) == bytes;
}

/// A file that is open for writing cannot be opened without sharing that right.
bool is_unchanged(const fs::path& path, std::string_view bytes) {
    return holds(open_file(path, GENERIC_READ, FILE_SHARE_READ), bytes);
}

bool write_from(const Handle& file, std::size_t offset, std::string_view bytes) {
    return file && seek(*file, offset) && write_all(*file, bytes) && SetEndOfFile(*file) != FALSE &&
           FlushFileBuffers(*file) != FALSE;
}

/// False if the folder takes no new files.
Result<bool> write_beside(const fs::path& path, const fs::path& original, std::string_view bytes) {
    Handle file = create_like(path, original);
    if (!file && GetLastError() == ERROR_ACCESS_DENIED)
        return false;
    if (write_from(file, 0, bytes))
        return true;
    const Error error = last_error();
    file.close();
    DeleteFileW(path.c_str());
    return error;
}

enum class Replaced : std::uint8_t { done, busy, no_links };

/// Moves `source` over `target`, whose file lives on as `kept`. ReplaceFile would leave no target for a
/// moment, in which another program could make a new one.
Replaced replace(const fs::path& target, const fs::path& source, const fs::path& kept) {
    if (CreateHardLinkW(kept.c_str(), target.c_str(), nullptr) == FALSE)
        return is_busy() || GetLastError() == ERROR_FILE_NOT_FOUND ? Replaced::busy : Replaced::no_links;
    if (MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) !=
        FALSE)
        return Replaced::done;
    // Whoever has the target open holds this name too. If it stayed, the next write would be made in place.
    for (int attempt = 0; attempt < 200 && DeleteFileW(kept.c_str()) == FALSE && is_busy(); ++attempt)
        Sleep(5);
    return Replaced::busy;
}

/// Moves a file beside the original, under a name that no file has.
void save_as_conflict(const fs::path& file, const fs::path& original) {
    for (int number = 1; number < 100; ++number) {
        if (MoveFileW(file.c_str(), conflict_path(original, number).c_str()) != FALSE)
            return;
    }
}

/// The old file is kept, so a change that slipped in after the last look can still be put back.
Result<Rewrite> swap_in(const FolderLock& lock, const fs::path& draft, const fs::path& target,
                        std::string_view before, std::string_view after) {
    const fs::path old = target.parent_path() / unique_name("backup");
    if (!is_unchanged(target, before))
        return Rewrite::conflict;
    switch (replace(target, draft, old)) {
    case Replaced::busy: return Rewrite::conflict;
    case Replaced::no_links: return rewrite_in_place(lock, target, before, after); // As on FAT.
    case Replaced::done: break;
    }
    if (is_unchanged(old, before)) {
        DeleteFileW(old.c_str());
        return Rewrite::done;
    }
    if (replace(target, old, draft) != Replaced::done)
        save_as_conflict(old, target);
    else if (!is_unchanged(draft, after))
        save_as_conflict(draft, target); // Both have been written to, and neither may be lost.
    return Rewrite::conflict;
}

/// None if another program keeps writers out.
Result<DWORD> links_of_writable(const fs::path& path) {
    if (std::error_code ignored; fs::is_directory(path, ignored))
        return Error{"it is not an ordinary file"};
    const Handle file = open_file(path, GENERIC_READ | GENERIC_WRITE, share_all);
    if (!file)
        return is_busy() ? Result<DWORD>{0} : last_error();
    const DWORD links = link_count(file);
    return links > 0 ? Result{links} : Error{"it is not an ordinary file"};
}

/// Windows would take these without complaint, and the bytes would be in no file that the user can see: a
/// colon names a hidden stream of another file, and "nul.pdf" names a device.
Status check_name(const fs::path& path) {
    if (path.filename().native().find(L':') != std::wstring::npos) {
        SetLastError(ERROR_INVALID_NAME);
        return last_error();
    }
    std::error_code ignored;
    if (path.has_extension() && fs::absolute(path.filename(), ignored).native().starts_with(LR"(\\.\)"))
        return Error{"Windows keeps that name for a device"};
    return Done{};
}

} // namespace

Error write_error() {
    return last_error();
}

/// A draft is shared with nobody, so it cannot be deleted while it is open.
void remove_if_abandoned(const fs::path& draft) {
    DeleteFileW(draft.c_str());
}

void ignore_file_size_signal() {} // A quota only ever fails the write.

Status replace_file(const fs::path& path, const Produce& produce) {
    if (Status allowed = check_name(path); !allowed)
        return allowed;
    if (std::error_code ignored; fs::is_directory(path, ignored))
        return Error{"it is a folder"};
    if (const Handle existing = open_file(path, GENERIC_WRITE, share_all)) {
        if (GetFileType(*existing) != FILE_TYPE_DISK)
            return write_whole(existing, produce);
    } else if (GetLastError() == ERROR_ACCESS_DENIED) {
        return last_error();
    }

    const fs::path target = resolved(path); // A link stays a link.
    if (link_count(open_file(target, 0, share_all)) > 1)
        return replace_in_place(target, produce);
    const FolderLock lock{target.parent_path()};
    recover_folder(lock);
    const fs::path draft = target.parent_path() / unique_name("part");
    Status status = write_whole(create_like(draft, target), produce);
    if (status)
        status = move_over(draft, target);
    if (!status)
        DeleteFileW(draft.c_str());
    return status;
}

/// A folder cannot be locked here, so one mutex stands for them all.
FolderLock::FolderLock(const fs::path& folder, int most_seconds)
    : folder_(folder.empty() ? "." : folder),
      descriptor_(HandleToLong(CreateMutexW(nullptr, FALSE, L"Diecast is writing a note"))),
      held_(WaitForSingleObject(handle_of(descriptor_), 1000 * static_cast<DWORD>(most_seconds)) !=
            WAIT_TIMEOUT) {}

FolderLock::~FolderLock() {
    if (held_)
        ReleaseMutex(handle_of(descriptor_));
    CloseHandle(handle_of(descriptor_));
}

LockedFile::LockedFile(const fs::path& path, bool create)
    : descriptor_(
          HandleToLong(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, share_all, nullptr,
                                   create ? OPEN_ALWAYS : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr))) {
    if (descriptor_ < 0 && !create)
        descriptor_ = HandleToLong(CreateFileW(path.c_str(), GENERIC_READ, share_all, nullptr, OPEN_EXISTING,
                                               FILE_ATTRIBUTE_NORMAL, nullptr));
    if (OVERLAPPED start{}; descriptor_ >= 0)
        LockFileEx(handle_of(descriptor_), LOCKFILE_EXCLUSIVE_LOCK, 0, MAXDWORD, MAXLONG, &start);
}

LockedFile::~LockedFile() {
    if (descriptor_ < 0)
        return;
    // Closing it would free the lock too, but only when the system finds the time.
    UnlockFile(handle_of(descriptor_), 0, 0, MAXDWORD, MAXLONG);
    CloseHandle(handle_of(descriptor_));
}

std::size_t LockedFile::size() const {
    return size_of(handle_of(descriptor_));
}

std::string LockedFile::read(std::size_t offset, std::size_t count) const {
    return seek(handle_of(descriptor_), offset) ? read_some(handle_of(descriptor_), std::min(count, size()))
                                                : "";
}

bool LockedFile::write(std::size_t offset, std::string_view bytes) const {
    return seek(handle_of(descriptor_), offset) && write_all(handle_of(descriptor_), bytes);
}

bool LockedFile::resize(std::size_t size) const {
    return seek(handle_of(descriptor_), size) && SetEndOfFile(handle_of(descriptor_)) != FALSE;
}

bool LockedFile::flush() const {
    return FlushFileBuffers(handle_of(descriptor_)) != FALSE;
}

Result<Rewrite> rewrite_file(const fs::path& path, std::string_view before, std::string_view after) {
    const fs::path target = resolved(path); // A symbolic link stays a link.
    const FolderLock lock{target.parent_path()};
    if (!lock)
        return Rewrite::conflict;
    recover_folder(lock);
    const Result<DWORD> links = links_of_writable(path);
    if (!links)
        return links.error();
    if (*links == 0)
        return Rewrite::conflict;
    const fs::path draft = target.parent_path() / unique_name("part");
    const Result<bool> drafted = *links == 1 ? write_beside(draft, target, after) : false;
    if (!drafted)
        return drafted.error();
    if (!*drafted)
        return is_unchanged(target, before) ? rewrite_in_place(lock, target, before, after)
                                            : Rewrite::conflict;
    Result<Rewrite> result = swap_in(lock, draft, target, before, after);
    DeleteFileW(draft.c_str());
    return result;
}

Status append_to_file(const fs::path& path, std::string_view bytes) {
    if (Status allowed = check_name(path); !allowed)
        return allowed;
    const FolderLock lock{path.parent_path()};
    recover_folder(lock);
    if (std::error_code ignored; fs::is_directory(path, ignored))
        return Error{"it is not an ordinary file"};
    if (const DWORD marks = GetFileAttributesW(path.c_str());
        marks != INVALID_FILE_ATTRIBUTES && (marks & FILE_ATTRIBUTE_READONLY) != 0)
        return Error{"it is read-only"}; // Under Wine, the superuser could open it.
    const Handle file = open_file(path, GENERIC_WRITE, share_all, OPEN_ALWAYS);
    if (!file)
        return last_error();
    const std::size_t size = size_of(*file);
    if (seek(*file, size) && write_all(*file, bytes))
        return Done{};
    const Error error = last_error();
    write_from(file, size, {});
    return error;
}

} // namespace diecast::platform
