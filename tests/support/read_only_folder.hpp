#pragma once

#include <filesystem>

namespace diecast::testing {

/// While it lives, nothing in the folder may be written, even if the tests run as Linux's superuser.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(std::filesystem::path folder);
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;
    ~ReadOnlyFolder();

private:
    std::filesystem::path folder_;
};

} // namespace diecast::testing
