#include "platform/system.hpp"

#include <dlfcn.h>
#include <pwd.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>

namespace diecast::platform {
namespace {

std::filesystem::path home_folder() {
    if (const auto home = environment("HOME"))
        return *home;
    const passwd* user = getpwuid(getuid());
    return user ? user->pw_dir : "";
}

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA's handler has this type.
void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

} // namespace

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    if (!value || *value == '\0')
        return std::nullopt;
    return value;
}

std::filesystem::path data_folder(const std::filesystem::path& chosen) {
    if (!chosen.empty())
        return chosen;
    if (const auto own = environment("DIECAST_HOME"))
        return *own;
    // The XDG Base Directory Specification says to ignore a relative path.
    const std::filesystem::path shared = environment("XDG_DATA_HOME").value_or("");
    if (shared.is_absolute())
        return shared / "diecast";
    const std::filesystem::path home = home_folder();
    return home.empty() ? home : home / ".local/share/diecast";
}

std::filesystem::path typed_path(std::string text) {
    const char* const space = " \t\r\n";
    text.erase(text.find_last_not_of(space) + 1);
    text.erase(0, text.find_first_not_of(space));
    if (text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\''))
        text = text.substr(1, text.size() - 2);
    if (text.starts_with("~/"))
        return home_folder() / text.substr(2);
    return text;
}

bool has_display() {
    return environment("DISPLAY") || environment("WAYLAND_DISPLAY");
}

void quieten_sound_drivers() {
    setenv("ALSOFT_LOGLEVEL", "0", /*replace=*/0);
    // OpenAL loads ALSA only if it is installed, and so must we. It stays loaded, to keep the handler.
    void* alsa = dlopen("libasound.so.2", RTLD_LAZY);
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    if (void* set_handler = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr)
        reinterpret_cast<int (*)(Handler)>(set_handler)(ignore_alsa_error);
}

std::string local_time(std::int64_t seconds, const char* format) {
    const std::time_t moment = seconds;
    std::tm parts{};
    if (!localtime_r(&moment, &parts))
        return {};
    std::array<char, 64> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

} // namespace diecast::platform
