// Writing files so that they survive a crash, a full disk, a second running copy and the user's editor; and
// watching a folder of them. An error's message is the bare cause.
#pragma once

#include "diecast/dice/result.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace diecast::platform {

/// Makes a write past the limit on a file's size fail, as on a full disk, instead of ending the program.
void ignore_file_size_signal();

/// Takes the next piece of a file. False once it can no longer be written.
using Sink = std::function<bool(std::string_view)>;

/// Gives the file all that `produce` writes, or leaves it as it was. It keeps its permissions and links.
Status replace_file(const std::filesystem::path& path, const std::function<void(const Sink&)>& produce);

/// Makes running copies of this program take turns in a folder. A thread holds one at a time.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder, int most_seconds = 2);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    /// False if another copy held it for all of `most_seconds`.
    explicit operator bool() const { return held_; }
    const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path folder_;
    int descriptor_;
    bool held_;
};

/// A file that is changed in place. While this lives, other programs that want it wait.
class LockedFile {
public:
    /// If it cannot be opened, it reads as empty. If it may only be read, writes fail.
    LockedFile(const std::filesystem::path& path, bool create);
    LockedFile(const LockedFile&) = delete;
    LockedFile& operator=(const LockedFile&) = delete;
    ~LockedFile();

    bool is_open() const { return descriptor_ >= 0; }
    std::size_t size() const;
    /// Fewer bytes if the file ends first.
    std::string read(std::size_t offset, std::size_t count) const;
    bool write(std::size_t offset, std::string_view bytes) const;
    bool resize(std::size_t size) const;
    /// Returns once the disk itself has all that was written.
    bool flush() const;

private:
    int descriptor_;
};

enum class Rewrite : std::uint8_t {
    done,
    conflict, ///< Another program has changed the file, or is writing to it, so it was left alone.
};

/// Changes a file from `before` to `after` in one step, keeping its permissions, owner and links. Where a new
/// file could not keep them (a hard link, another's file, a read-only folder), it is changed in place
/// instead.
Result<Rewrite> rewrite_file(const std::filesystem::path& path, std::string_view before,
                             std::string_view after);

/// Adds all the bytes to the end of a file, or none. The file is made if need be.
Status append_to_file(const std::filesystem::path& path, std::string_view bytes);

/// Whether a write uses a file of this name while it lasts, and leaves it behind if the program is killed.
bool is_work_file(const std::filesystem::path& path);

/// Finishes a change in place that was cut off, and deletes abandoned drafts. Every write does this first.
/// Gives a sentence for the user, if one of their files was affected.
std::optional<std::string> recover_folder(const FolderLock& lock);

enum class Watched : std::uint8_t { notes, all_files };

/// Watches the files in a folder and in those under it, but not hidden ones.
class FolderWatch {
public:
    /// The system has few watches to share among all programs. A tree with more folders than this is also
    /// taken to have changed every few seconds.
    static constexpr std::size_t most_watches = 2000;

    /// Returns at once. `changed` is called on another thread: when watching has begun, and soon after each
    /// burst of changes.
    FolderWatch(std::filesystem::path folder, std::function<void()> changed,
                Watched watched = Watched::notes);
    FolderWatch(const FolderWatch&) = delete;
    FolderWatch& operator=(const FolderWatch&) = delete;
    ~FolderWatch();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

// The rest is for src/platform alone.

bool is_hidden(const std::filesystem::path& path);
bool is_note(const std::filesystem::path& path);

/// A hidden name that no other thread or running program has been given.
std::string unique_name(const std::string& purpose);

/// "Inn (conflict 2).md", beside "Inn.md".
std::filesystem::path conflict_path(const std::filesystem::path& original, int number);

/// `target` is in the locked folder, on which `recover_folder` has run.
Result<Rewrite> rewrite_in_place(const FolderLock& lock, const std::filesystem::path& target,
                                 std::string_view before, std::string_view after);

/// `replace_file`, for a file that has other names. It takes the lock itself.
Status replace_in_place(const std::filesystem::path& target, const std::function<void(const Sink&)>& produce);

// Each system defines these three.

/// The bare cause of the last call's failure.
Error write_error();
/// Deletes a draft, unless its writer still has it open.
void remove_if_abandoned(const std::filesystem::path& draft);
/// The body of a FolderWatch's thread. It returns soon after it is told to stop.
void watch_folder(const std::stop_token& stop, const std::filesystem::path& root,
                  const std::function<void()>& changed, Watched watched);

} // namespace diecast::platform
