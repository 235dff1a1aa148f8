// Files that must survive a crash, a full disk or a second running copy.
#pragma once

#include "diecast/dice/result.hpp"

#include <filesystem>
#include <functional>

namespace diecast::platform {

/// Makes a write past the limit on a file's size fail, as on a full disk, instead of ending the program.
void survive_file_size_limit();

/// Takes the next piece of a file. False once it can no longer be written.
using Sink = std::function<bool(std::string_view)>;

/// Gives the file all that `produce` writes, or leaves it as it was. An error's message is the bare cause.
Status replace_file(const std::filesystem::path& path, const std::function<void(const Sink&)>& produce);

/// A file that is changed in place. While this lives, other programs that want it wait.
class LockedFile {
public:
    /// If it cannot be opened, it reads as empty, and writes fail.
    LockedFile(const std::filesystem::path& path, bool create);
    LockedFile(const LockedFile&) = delete;
    LockedFile& operator=(const LockedFile&) = delete;
    ~LockedFile();

    std::size_t size() const;
    /// Fewer bytes if the file ends first.
    std::string read(std::size_t offset, std::size_t count) const;
    bool write(std::size_t offset, std::string_view bytes) const;

private:
    int descriptor_;
};

} // namespace diecast::platform
