#include "platform/system.hpp"

#include "platform/files.hpp"
#include "platform/windows/win32.hpp"

#include <mmsystem.h>
#include <shlobj.h>

#include <array>
#include <ctime>

namespace diecast::platform {
namespace {

/// The variable comes first, so that a script can move the folder, as on other systems.
std::filesystem::path known_folder(const char* variable, const KNOWNFOLDERID& id) {
    if (std::filesystem::path named = widened(environment(variable).value_or("")); named.is_absolute())
        return named;
    wchar_t* text = nullptr;
    std::filesystem::path folder = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &text)) ? text : L"";
    CoTaskMemFree(text);
    return folder;
}

} // namespace

std::optional<std::string> environment(const char* name) {
    constexpr DWORD longest = 32768;
    std::wstring value(longest, L'\0');
    value.resize(GetEnvironmentVariableW(widened(name).c_str(), value.data(), longest));
    if (value.empty())
        return std::nullopt;
    return narrowed(value);
}

std::filesystem::path program_folder() {
    constexpr DWORD longest = 32768;
    std::wstring file(longest, L'\0');
    file.resize(GetModuleFileNameW(nullptr, file.data(), longest));
    return std::filesystem::path{file}.parent_path();
}

std::filesystem::path home_folder() {
    return known_folder("USERPROFILE", FOLDERID_Profile);
}

/// Not the roaming folder: a database does not bear being copied between machines while it is open.
std::filesystem::path usual_data_folder() {
    const std::filesystem::path local = known_folder("LOCALAPPDATA", FOLDERID_LocalAppData);
    return local.empty() ? local : local / "Diecast";
}

/// A service, or a program that was started over SSH, has a window station that nobody sees.
bool has_display() {
    USEROBJECTFLAGS station{};
    return GetUserObjectInformationW(GetProcessWindowStation(), UOI_FLAGS, &station, sizeof station,
                                     nullptr) == FALSE ||
           (station.dwFlags & WSF_VISIBLE) != 0;
}

void silence_sound_drivers() {} // They say nothing.

FineTimers::FineTimers() {
    timeBeginPeriod(1);
}

FineTimers::~FineTimers() {
    timeEndPeriod(1);
}

/// No drive is touched, since an empty or distant one could keep the caller waiting.
std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> tops;
    DWORD present = GetLogicalDrives();
    for (char letter = 'A'; present != 0; ++letter, present >>= 1U) {
        if ((present & 1U) != 0)
            tops.emplace_back(std::string{letter, ':', '\\'});
    }
    return tops;
}

bool is_concealed(const std::filesystem::path& path) {
    const DWORD marks = GetFileAttributesW(path.c_str());
    return is_hidden(path) || (marks != INVALID_FILE_ATTRIBUTES && (marks & FILE_ATTRIBUTE_HIDDEN) != 0);
}

std::string ffmpeg_advice() {
    return "on Windows: winget install ffmpeg";
}

std::string local_time(std::int64_t seconds, const char* format) {
    const std::time_t moment = seconds;
    std::tm parts{};
    if (localtime_s(&parts, &moment) != 0)
        return {};
    std::array<wchar_t, 64> text{};
    return narrowed({text.data(), std::wcsftime(text.data(), text.size(), widened(format).c_str(), &parts)});
}

} // namespace diecast::platform
