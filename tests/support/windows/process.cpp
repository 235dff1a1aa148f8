#include "gui/harness/process.hpp"

#include "platform/windows/command_line.hpp"

#include <windows.h>

#include <algorithm>
#include <stdexcept>

namespace diecast::testing {
namespace {

std::wstring wide(const std::string& text) {
    return std::filesystem::path{text}.native();
}

std::wstring environment_with(const Words& added) {
    std::wstring block;
    for (const std::string& variable : added)
        block.append(wide(variable)) += L'\0';
    wchar_t* own = GetEnvironmentStringsW();
    for (const wchar_t* variable = own; *variable != L'\0'; variable += std::wcslen(variable) + 1) {
        const std::wstring name{variable, std::wcscspn(variable, L"=") + 1};
        if (std::ranges::none_of(added, [&](const std::string& one) { return wide(one).starts_with(name); }))
            block.append(variable) += L'\0';
    }
    FreeEnvironmentStringsW(own);
    return block;
}

HANDLE inherited_file(const std::filesystem::path& path, DWORD access) {
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       &inherited, OPEN_ALWAYS, 0, nullptr);
}

} // namespace

Process::Process(const Words& command, const Words& environment, const Start& start) {
    write_file(folder_ / "input", start.input);
    HANDLE input = inherited_file(folder_ / "input", GENERIC_READ);
    HANDLE output =
        inherited_file(folder_ / "output", start.output == Output::refused ? GENERIC_READ : GENERIC_WRITE);
    HANDLE errors = inherited_file(folder_ / "errors", GENERIC_WRITE);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = input,
                         .hStdOutput = output,
                         .hStdError = start.output == Output::with_errors ? output : errors};
    PROCESS_INFORMATION started{};
    const BOOL began =
        CreateProcessW(nullptr, wide(platform::command_line(command)).data(), nullptr, nullptr, TRUE,
                       CREATE_UNICODE_ENVIRONMENT, environment_with(environment).data(),
                       start.folder.empty() ? nullptr : start.folder.c_str(), &startup, &started);
    for (HANDLE handle : {input, output, errors, started.hThread})
        CloseHandle(handle);
    if (began == FALSE)
        throw std::runtime_error{"cannot start " + command.front()};
    id_ = static_cast<int>(started.dwProcessId);
    handle_ = started.hProcess;
}

Process::~Process() {
    TerminateProcess(handle_, 1);
    WaitForSingleObject(handle_, INFINITE);
    CloseHandle(handle_);
}

bool Process::running() {
    if (DWORD status = 0; !status_ && WaitForSingleObject(handle_, 0) == WAIT_OBJECT_0) {
        GetExitCodeProcess(handle_, &status);
        status_ = status < 256 ? static_cast<int>(status) : -1;
    }
    return !status_;
}

/// Windows delivers Ctrl+C as a new thread that starts in this routine. Doing the same needs no console, and
/// reaches no other program.
void Process::stop() {
    void* routine = reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"kernelbase"), "CtrlRoutine"));
    if (running())
        CloseHandle(CreateRemoteThread(handle_, nullptr, 0, reinterpret_cast<LPTHREAD_START_ROUTINE>(routine),
                                       nullptr, 0, nullptr));
    finish();
}

} // namespace diecast::testing
