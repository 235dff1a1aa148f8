#include "platform/about.hpp"

#include "platform/linux/gio.hpp"
#include "platform/system.hpp"

#include <sys/utsname.h>

namespace diecast::platform {

std::string system_name() {
    const Owned<char> name{g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME)};
    utsname kernel{};
    uname(&kernel);
    std::string text =
        std::string{name ? name.get() : "Linux"} + ", kernel " + kernel.release + ", " + kernel.machine;
    for (const char* variable : {"XDG_CURRENT_DESKTOP", "XDG_SESSION_TYPE"}) {
        if (const std::optional<std::string> value = environment(variable))
            text += ", " + *value;
    }
    return text;
}

std::vector<OptionalTool> optional_tools() {
    return {{"ffmpeg", "clips"}, {"spd-say", "spoken results"}, {"lp", "printing"}};
}

} // namespace diecast::platform
