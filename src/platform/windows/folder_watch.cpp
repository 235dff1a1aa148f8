#include "platform/clock.hpp"
#include "platform/files.hpp"
#include "platform/windows/win32.hpp"

#include <algorithm>
#include <array>

namespace diecast::platform {
namespace {

namespace fs = std::filesystem;

/// Long enough for an editor to finish the several steps of one save.
constexpr std::chrono::milliseconds debounce{100};
constexpr std::chrono::milliseconds polling{4000};

/// One watch covers the whole tree. Windows keeps what happens between two reads.
class Tree {
public:
    Tree(const fs::path& root, Watched watched)
        : root_(root),
          watched_(watched),
          folder_(CreateFileW(root.c_str(), FILE_LIST_DIRECTORY, share_all, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OVERLAPPED, nullptr)) {
        request_changes();
    }
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;

    ~Tree() {
        if (DWORD size = 0; pending_) {
            CancelIoEx(*folder_, &request_);
            GetOverlappedResult(*folder_, &request_, &size,
                                TRUE); // Until then, the system may fill `changes_`.
        }
    }

    /// False if the folder can no longer be watched, or it is told to stop.
    bool wait_for_change(const std::stop_token& stop) {
        const std::stop_callback on_stop{stop, [this] { SetEvent(*stopped_); }};
        const std::array events{*stopped_, *answered_};
        while (pending_ &&
               WaitForMultipleObjects(events.size(), events.data(), FALSE, INFINITE) == WAIT_OBJECT_0 + 1) {
            pending_ = false;
            DWORD size = 0;
            if (GetOverlappedResult(*folder_, &request_, &size, FALSE) == FALSE &&
                GetLastError() != ERROR_NOTIFY_ENUM_DIR)
                return false;
            const bool changed = size == 0 || any_matters(); // With no size, there was too much to tell.
            request_changes();
            if (changed)
                return true;
        }
        return false;
    }

private:
    void request_changes() {
        const DWORD kinds = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                            FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE;
        request_ = {.hEvent = *answered_};
        pending_ = folder_ && ReadDirectoryChangesW(*folder_, changes_.data(), sizeof changes_, TRUE, kinds,
                                                    nullptr, &request_, nullptr) != FALSE;
    }

    bool any_matters() const {
        for (std::size_t at = 0;;) {
            const auto& change = *reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(&changes_.at(at));
            if (matters(std::wstring_view{change.FileName, change.FileNameLength / sizeof(wchar_t)},
                        change.Action))
                return true;
            if (change.NextEntryOffset == 0)
                return false;
            at += change.NextEntryOffset / sizeof(DWORD);
        }
    }

    bool matters(const fs::path& name, DWORD action) const {
        if (std::ranges::any_of(name, is_hidden))
            return false;
        // What has gone may have been a folder.
        std::error_code ignored;
        return watched_ == Watched::all_files || is_note(name) ||
               (action != FILE_ACTION_MODIFIED && !fs::is_regular_file(root_ / name, ignored));
    }

    fs::path root_;
    Watched watched_;
    Handle folder_;
    Handle answered_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    Handle stopped_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    OVERLAPPED request_{};
    std::array<DWORD, 16384> changes_{}; ///< The most that a network share allows.
    bool pending_ = false;
};

void follow(const std::stop_token& stop, const fs::path& root, const std::function<void()>& changed,
            Watched watched) {
    Tree tree{root, watched};
    do
        changed();
    while (tree.wait_for_change(stop) && sleep_for(debounce, stop));
}

} // namespace

void watch_folder(const std::stop_token& stop, const fs::path& root, const std::function<void()>& changed,
                  Watched watched) {
    do
        follow(stop, root, changed, watched);
    while (sleep_for(polling, stop));
}

} // namespace diecast::platform
