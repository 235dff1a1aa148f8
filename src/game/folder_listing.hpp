// Tells whether a folder of the user's files must be read again.
#pragma once

#include <filesystem>
#include <string>

namespace diecast::game {

/// For all that is in it, a hash of the path, the size and the time. Empty if there is no such folder.
inline std::string listing_of(const std::filesystem::path& folder) {
    std::string listing;
    std::error_code failure;
    for (std::filesystem::recursive_directory_iterator each{
             folder, std::filesystem::directory_options::skip_permission_denied, failure};
         each != decltype(each){}; each.increment(failure)) {
        std::error_code ignored;
        listing += std::to_string(std::filesystem::hash_value(each->path())) + '/' +
                   std::to_string(each->file_size(ignored)) + '/' +
                   std::to_string(each->last_write_time(ignored).time_since_epoch().count()) + '/';
    }
    return listing;
}

} // namespace diecast::game
