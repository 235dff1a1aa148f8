// diecast.com, which runs the diecast.exe beside it. A terminal prefers this name, and waits for a console
// program as it does not for one with a window. It passes on the arguments, the streams and the exit status.
#include <windows.h>

#include <cstdio>
#include <string>

namespace {

/// The program shares the console, and so hears of each signal itself. When the console closes, this process
/// is ended as soon as the handler returns, and would take the program with it.
BOOL WINAPI leave_to_program(DWORD signal) {
    if (signal != CTRL_C_EVENT && signal != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

std::wstring program_beside() {
    constexpr DWORD longest = 32768;
    std::wstring path(longest, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longest));
    return path.substr(0, path.rfind(L'\\') + 1) + L"diecast.exe";
}

/// A process in this job ends when the launcher does, even if that is killed.
HANDLE job_that_ends_with_us() {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE}};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

HANDLE inheritable(DWORD stream) {
    HANDLE handle = GetStdHandle(stream);
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

} // namespace

int main() {
    SetConsoleCtrlHandler(leave_to_program, TRUE);
    std::wstring line = GetCommandLineW();
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                         .hStdInput = inheritable(STD_INPUT_HANDLE),
                         .hStdOutput = inheritable(STD_OUTPUT_HANDLE),
                         .hStdError = inheritable(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION program{};
    if (CreateProcessW(program_beside().c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                       nullptr, nullptr, &startup, &program) == FALSE) {
        std::fprintf(stderr,
                     "error: diecast.exe could not be started (error %lu). It belongs beside diecast.com.\n",
                     GetLastError());
        return 1;
    }
    AssignProcessToJobObject(job_that_ends_with_us(), program.hProcess);
    ResumeThread(program.hThread);
    WaitForSingleObject(program.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(program.hProcess, &status);
    return static_cast<int>(status);
}
