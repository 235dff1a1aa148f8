#include "platform/windows/win32.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace diecast::platform {
namespace {

DWORD one_piece(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, MAXLONG));
}

} // namespace

std::wstring widened(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int written = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                            wide.data(), static_cast<int>(wide.size()));
    wide.resize(static_cast<std::size_t>(written));
    return wide;
}

std::string narrowed(std::wstring_view text) {
    std::string narrow(3 * text.size(), '\0');
    const int written = WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                            narrow.data(), static_cast<int>(narrow.size()), nullptr, nullptr);
    narrow.resize(static_cast<std::size_t>(written));
    return narrow;
}

std::string describe(DWORD error) {
    std::array<wchar_t, 512> text{};
    const DWORD flags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    FormatMessageW(flags, nullptr, error, 0, text.data(), text.size(), nullptr);
    std::string words = narrowed(text.data());
    words.erase(words.find_last_not_of(". \r\n") + 1);
    return words.empty() ? "error " + std::to_string(error) : words;
}

bool write_all(HANDLE file, std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (WriteFile(file, bytes.data(), one_piece(bytes.size()), &written, nullptr) == FALSE ||
            written == 0)
            return false;
    }
    return true;
}

std::string read_some(HANDLE file, std::size_t most) {
    std::string bytes(most, '\0');
    DWORD size = 0;
    ReadFile(file, bytes.data(), one_piece(most), &size, nullptr);
    bytes.resize(size);
    return bytes;
}

namespace fs = std::filesystem;

Handle open_file(const fs::path& path, DWORD access, DWORD sharing, DWORD disposition) {
    return Handle{
        CreateFileW(path.c_str(), access, sharing, nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr)};
}

Handle create_like(const fs::path& path, const fs::path& original) {
    DWORD size = 0;
    GetFileSecurityW(original.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<std::byte> list(size);
    SECURITY_ATTRIBUTES security{.nLength = sizeof security};
    if (size > 0 &&
        GetFileSecurityW(original.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) != FALSE)
        security.lpSecurityDescriptor = list.data();
    // Note apps sort by the time of creation. This is read first, since callers look at the last error.
    WIN32_FILE_ATTRIBUTE_DATA earlier{};
    const bool has_original =
        GetFileAttributesExW(original.c_str(), GetFileExInfoStandard, &earlier) != FALSE;
    HANDLE file =
        CreateFileW(path.c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file != INVALID_HANDLE_VALUE && has_original)
        SetFileTime(file, &earlier.ftCreationTime, nullptr, nullptr);
    return Handle{file};
}

fs::path resolved(const fs::path& path) {
    constexpr DWORD longest = 32768;
    std::wstring name(longest, L'\0');
    const Handle file = open_file(path, 0, share_all);
    name.resize(file ? GetFinalPathNameByHandleW(*file, name.data(), longest, FILE_NAME_NORMALIZED) : 0);
    return name.empty() ? path : fs::path{name};
}

bool seek(HANDLE file, std::size_t offset) {
    return SetFilePointerEx(file, {.QuadPart = static_cast<LONGLONG>(offset)}, nullptr, FILE_BEGIN) != FALSE;
}

std::size_t size_of(HANDLE file) {
    LARGE_INTEGER size{};
    return GetFileSizeEx(file, &size) != FALSE ? static_cast<std::size_t>(size.QuadPart) : 0;
}

DWORD link_count(const Handle& file) {
    BY_HANDLE_FILE_INFORMATION about{};
    if (!file || GetFileType(*file) != FILE_TYPE_DISK || GetFileInformationByHandle(*file, &about) == FALSE)
        return 0;
    return std::max<DWORD>(about.nNumberOfLinks, 1);
}

Error last_error() {
    switch (const DWORD error = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return {"No such file or directory"}; // As a failure to read is worded.
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: return {"it is read-only"};
    case ERROR_SHARING_VIOLATION: return {"another program has it open"};
    case ERROR_INVALID_NAME: return {R"(on Windows a name cannot have any of < > : " | ? * in it)"};
    default: return {describe(error)};
    }
}

} // namespace diecast::platform
