// The program is one of the window subsystem, so that a double click opens no console. Such a program
// inherits only the streams that were redirected, and borrows its parent's console for the others.
#include "platform/process.hpp"

#include "platform/system.hpp"
#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <span>

namespace diecast::platform {
namespace {

struct StandardStream {
    std::FILE* file;
    DWORD number;
    const char* console;
};

std::array<StandardStream, 3> standard_streams() {
    return {{{stdin, STD_INPUT_HANDLE, "CONIN$"},
             {stdout, STD_OUTPUT_HANDLE, "CONOUT$"},
             {stderr, STD_ERROR_HANDLE, "CONOUT$"}}};
}

HANDLE handle_behind(std::FILE* file) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is no address.
    return _fileno(file) < 0 ? nullptr : reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

bool is_console(std::FILE* file) {
    DWORD mode = 0;
    return _fileno(file) >= 0 && _isatty(_fileno(file)) != 0 &&
           GetConsoleMode(handle_behind(file), &mode) != FALSE;
}

/// Writing still succeeds, and the missing handle shows that nobody reads it.
void disconnect(const StandardStream& stream) {
    std::freopen("NUL", "r+b", stream.file);
    SetStdHandle(stream.number, nullptr);
}

} // namespace

void prepare_console() {
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (const StandardStream& stream : standard_streams()) {
        if (GetFileType(handle_behind(stream.file)) != FILE_TYPE_UNKNOWN ||
            std::freopen(stream.console, "r+b", stream.file) != nullptr) {
            _setmode(_fileno(stream.file), _O_BINARY);
            SetStdHandle(stream.number, handle_behind(stream.file));
        } else {
            disconnect(stream);
        }
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    if (!errors_are_lost())
        _set_error_mode(_OUT_TO_STDERR); // A failed assertion would otherwise wait in a message box.
}

/// diecast.com names the streams, and waits. A shell does neither.
void leave_borrowed_console() {
    STARTUPINFOW startup{};
    GetStartupInfoW(&startup);
    if ((startup.dwFlags & STARTF_USESTDHANDLES) != 0)
        return;
    for (const StandardStream& stream : standard_streams()) {
        if (is_console(stream.file))
            disconnect(stream);
    }
    FreeConsole();
}

/// The C library's own arguments may have had their `*` replaced by the names of files.
std::vector<std::string> arguments(int /*count*/, char** /*words*/) {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> all;
    for (const wchar_t* word : std::span{words, static_cast<std::size_t>(count)}.subspan(1))
        all.push_back(narrowed(word));
    LocalFree(static_cast<void*>(words));
    return all;
}

/// A console is given UTF-16, since its code page belongs to the shell and to every program in a pipeline.
bool write_text(std::FILE* stream, std::string_view text) {
    if (!is_console(stream))
        return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
    const std::wstring wide = widened(text);
    DWORD written = 0;
    return WriteConsoleW(handle_behind(stream), wide.data(), static_cast<DWORD>(wide.size()), &written,
                         nullptr) != FALSE;
}

bool errors_go_to_terminal() {
    return is_console(stderr);
}

bool errors_are_lost() {
    return GetStdHandle(STD_ERROR_HANDLE) == nullptr;
}

void show_error(const std::string& title, const std::string& text) {
    write_text(stderr, "error: " + text + '\n');
    if (errors_are_lost() && has_display())
        MessageBoxW(nullptr, widened(text).c_str(), widened(title).c_str(), MB_ICONERROR | MB_SETFOREGROUND);
}

} // namespace diecast::platform
