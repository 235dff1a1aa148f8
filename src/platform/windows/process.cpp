#include "platform/process.hpp"

#include "platform/system.hpp"
#include "platform/windows/command_line.hpp"
#include "platform/windows/win32.hpp"

#include <array>
#include <sstream>
#include <thread>

namespace diecast::platform {
namespace {

/// It is never closed, since the system may call the handler while the program ends.
HANDLE asked_to_stop() {
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

BOOL WINAPI on_signal(DWORD kind) {
    SetEvent(asked_to_stop());
    // When the console closes, the program is ended as soon as this returns, or else after some seconds.
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

namespace fs = std::filesystem;

/// Windows's own search would begin in the current folder, and would give a batch file to a shell.
std::optional<fs::path> find_program(const std::string& name) {
    std::wistringstream folders{widened(environment("PATH").value_or(""))};
    for (std::wstring folder; std::getline(folders, folder, L';');) {
        std::erase(folder, L'"');
        fs::path program = fs::path{folder} / widened(name + ".exe");
        if (std::error_code ignored; program.is_absolute() && fs::is_regular_file(program, ignored))
            return program;
    }
    return std::nullopt;
}

struct Pipe {
    Handle reader;
    Handle writer;
};

Pipe make_pipe() {
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    CreatePipe(&reader, &writer, nullptr, 1U << 20U);
    return {Handle{reader}, Handle{writer}};
}

/// The program inherits its three streams, and no other file or socket of ours.
Handle start(const fs::path& program, std::wstring line, std::array<HANDLE, 3> streams) {
    for (HANDLE stream : streams)
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> room(size);
    auto* attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
    InitializeProcThreadAttributeList(attributes, 1, 0, &size);
    UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr);

    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                           .dwFlags = STARTF_USESTDHANDLES,
                                           .hStdInput = streams[0],
                                           .hStdOutput = streams[1],
                                           .hStdError = streams[2]},
                           .lpAttributeList = attributes};
    PROCESS_INFORMATION started{};
    CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                   EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW, nullptr, nullptr, &startup.StartupInfo,
                   &started);
    DeleteProcThreadAttributeList(attributes);
    const Handle thread{started.hThread};
    return Handle{started.hProcess};
}

/// Reads the stream to its end, or the tool would block on a full pipe.
std::string first_line_of(HANDLE stream) {
    constexpr std::size_t most = 1000;
    std::string words;
    for (std::string piece; !(piece = read_some(stream, most)).empty();)
        words.append(piece, 0, most - words.size());
    return words.substr(0, words.find_first_of("\r\n"));
}

bool succeeds(const Handle& process) {
    DWORD status = 1;
    WaitForSingleObject(*process, INFINITE);
    GetExitCodeProcess(*process, &status);
    return status == 0;
}

} // namespace

void hold_stop_signals() {
    SetConsoleCtrlHandler(on_signal, TRUE);
}

StopSignal::StopSignal(std::function<void()> stop)
    : waiter_([stop = std::move(stop)] {
          WaitForSingleObject(asked_to_stop(), INFINITE);
          stop();
      }) {}

StopSignal::~StopSignal() {
    SetEvent(asked_to_stop());
    waiter_.join();
    ResetEvent(asked_to_stop());
}

bool has_tool(const std::string& name) {
    return find_program(name).has_value();
}

Status feed_tool(const std::vector<std::string>& command, const std::function<void(const Sink&)>& produce) {
    Pipe input = make_pipe();
    Pipe errors = make_pipe();
    const Handle nowhere{
        CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr)};
    const std::optional<fs::path> program = find_program(command.front());
    const Handle tool =
        program ? start(*program, widened(command_line(command)), {*input.reader, *nowhere, *errors.writer})
                : Handle{};
    if (!tool)
        return Error{"it could not be started"};
    input.reader.close();
    errors.writer.close();

    std::string error_line;
    std::thread error_reader([&] { error_line = first_line_of(*errors.reader); });
    produce([&](std::string_view bytes) { return write_all(*input.writer, bytes); });
    input.writer.close();
    error_reader.join();
    if (!succeeds(tool))
        return Error{error_line.empty() ? "it ended without saying why" : error_line};
    return Done{};
}

} // namespace diecast::platform
