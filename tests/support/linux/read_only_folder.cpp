#include "support/read_only_folder.hpp"

#include <unistd.h>

#include <stdexcept>

namespace diecast::testing {

ReadOnlyFolder::ReadOnlyFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    for (const auto& file : std::filesystem::directory_iterator{folder_})
        std::filesystem::permissions(file, std::filesystem::perms{0444});
    std::filesystem::permissions(folder_, std::filesystem::perms{0555});
    constexpr uid_t nobody = 65534;
    if (getuid() == 0 && seteuid(nobody) != 0)
        throw std::runtime_error{"cannot give up the superuser's rights"};
}

ReadOnlyFolder::~ReadOnlyFolder() {
    std::error_code ignored;
    if (seteuid(getuid()) == 0)
        std::filesystem::permissions(folder_, std::filesystem::perms::owner_all, ignored);
}

} // namespace diecast::testing
