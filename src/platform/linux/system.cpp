#include "platform/system.hpp"

#include "platform/files.hpp"
#include "platform/fonts.hpp"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <pwd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>
#include <memory>

namespace diecast::platform {
namespace {

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA's handler has this type.
void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

std::optional<std::string> address_of(const ifaddrs& interface) {
    if (!interface.ifa_addr || interface.ifa_addr->sa_family != AF_INET ||
        (interface.ifa_flags & IFF_UP) == 0 || (interface.ifa_flags & IFF_LOOPBACK) != 0)
        return std::nullopt;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(interface.ifa_addr)->sin_addr, text.data(),
              text.size());
    return text.data();
}

bool is_physical(const std::string& interface) {
    std::error_code ignored;
    return std::filesystem::exists("/sys/class/net/" + interface + "/device", ignored);
}

} // namespace

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    if (!value || *value == '\0')
        return std::nullopt;
    return value;
}

std::filesystem::path program_folder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

std::filesystem::path home_folder() {
    if (const auto home = environment("HOME"))
        return *home;
    const passwd* user = getpwuid(getuid());
    return user ? user->pw_dir : "";
}

std::string local_time(std::int64_t seconds, const char* format) {
    const std::time_t moment = seconds;
    std::tm parts{};
    if (!localtime_r(&moment, &parts))
        return {};
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

std::filesystem::path usual_data_folder() {
    // The XDG Base Directory Specification says to ignore a relative path.
    const std::filesystem::path shared = environment("XDG_DATA_HOME").value_or("");
    if (shared.is_absolute())
        return shared / "diecast";
    const std::filesystem::path home = home_folder();
    return home.empty() ? home : home / ".local/share/diecast";
}

bool has_display() {
    return environment("DISPLAY") || environment("WAYLAND_DISPLAY");
}

void silence_sound_drivers() {
    // SDL loads ALSA only if it is installed, and so must we. It stays loaded, to keep the handler.
    void* alsa = dlopen("libasound.so.2", RTLD_LAZY);
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    if (void* set_handler = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr)
        reinterpret_cast<int (*)(Handler)>(set_handler)(ignore_alsa_error);
}

/// Here the option only passes over the last run's closed connections. It never lets two sockets listen.
void keep_port_to_itself(std::uintptr_t socket) {
    const int on = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

// Timers are always fine.
FineTimers::FineTimers() = default;
FineTimers::~FineTimers() = default;

std::vector<std::filesystem::path> drives() {
    return {};
}

bool is_concealed(const std::filesystem::path& path) {
    return is_hidden(path);
}

std::string ffmpeg_advice() {
    return "on Debian: sudo apt install ffmpeg";
}

void configure_system_fonts() {} // The system has configured Fontconfig itself.

std::filesystem::path own_fonts_folder() {
    return program_folder().parent_path() / "share/diecast/fonts";
}

std::string machine_name() {
    std::array<char, 256> text{};
    gethostname(text.data(), text.size() - 1);
    return text.data();
}

std::vector<LanAddress> lan_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0)
        return {};
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list{first, freeifaddrs};
    std::vector<LanAddress> addresses;
    for (const ifaddrs* interface = first; interface; interface = interface->ifa_next) {
        if (const std::optional<std::string> text = address_of(*interface))
            addresses.push_back(
                {*text, (interface->ifa_flags & IFF_RUNNING) != 0, is_physical(interface->ifa_name)});
    }
    return addresses;
}

} // namespace diecast::platform
