#include "platform/about.hpp"

#include <glib.h>

#include <memory>

namespace diecast::platform {

std::string system_name() {
    const std::unique_ptr<char, void (*)(void*)> name{g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME), g_free};
    return name ? name.get() : "Windows";
}

std::vector<OptionalTool> optional_tools() {
    return {{"ffmpeg", "clips"}};
}

} // namespace diecast::platform
