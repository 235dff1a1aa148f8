#pragma once

#include <filesystem>
#include <functional>
#include <memory>

namespace diecast::platform {

/// Watches the notes in a folder and in those under it, but not hidden ones.
class FolderWatch {
public:
    /// The system has few watches to share among all programs. A tree with more folders than this is also
    /// taken to have changed every few seconds.
    static constexpr std::size_t most_watches = 2000;

    /// Returns at once. `changed` is called on another thread: when watching has begun, and soon after each
    /// burst of changes.
    FolderWatch(std::filesystem::path folder, std::function<void()> changed);
    FolderWatch(const FolderWatch&) = delete;
    FolderWatch& operator=(const FolderWatch&) = delete;
    ~FolderWatch();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace diecast::platform
