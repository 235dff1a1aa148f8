#include "platform/process.hpp"

#include "platform/linux/gio.hpp"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <thread>

namespace diecast::platform {
namespace {

sigset_t stop_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

/// Reads the stream to its end, or the tool would block on a full pipe.
std::string first_line_of(GInputStream* stream) {
    constexpr std::size_t most = 1000;
    std::string words;
    std::string piece(most, '\0');
    for (gssize size = 0; (size = g_input_stream_read(stream, piece.data(), most, nullptr, nullptr)) > 0;)
        words.append(piece, 0, std::min(static_cast<std::size_t>(size), most - words.size()));
    return words.substr(0, words.find_first_of("\r\n"));
}

} // namespace

void prepare_console() {} // Streams already carry bytes as they are.

void leave_borrowed_console() {} // A shell waits for every program.

std::vector<std::string> arguments(int count, char** words) {
    return {std::next(words), std::next(words, count)};
}

bool write_text(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

bool errors_are_lost() {
    return false;
}

void show_error(const std::string& title, const std::string& text) {
    write_text(stderr, "error: " + text + '\n');
    const Bus bus = isatty(STDERR_FILENO) == 0 ? connect_to_session(nullptr) : nullptr;
    if (!bus)
        return;
    constexpr int patience_ms = 2000;
    constexpr const char* service = "org.freedesktop.Notifications";
    // A notification's body is markup.
    const Owned<char> body{g_markup_escape_text(Owned<char>{g_utf8_make_valid(text.c_str(), -1)}.get(), -1)};
    const Owned<GVariant> reply{
        g_dbus_connection_call_sync(bus.get(), service, "/org/freedesktop/Notifications", service, "Notify",
                                    g_variant_new("(susssasa{sv}i)", "Diecast", 0U, "diecast", title.c_str(),
                                                  body.get(), nullptr, nullptr, -1),
                                    nullptr, G_DBUS_CALL_FLAGS_NONE, patience_ms, nullptr, nullptr)};
}

void hold_stop_signals() {
    const sigset_t signals = stop_signals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

StopSignal::StopSignal(std::function<void()> stop)
    : waiter_([stop = std::move(stop)] {
          const sigset_t signals = stop_signals();
          int received = 0;
          sigwait(&signals, &received);
          stop();
      }) {}

StopSignal::~StopSignal() {
    pthread_kill(waiter_.native_handle(), SIGINT);
    waiter_.join();
}

bool has_tool(const std::string& name) {
    return Owned<char>{g_find_program_in_path(name.c_str())} != nullptr;
}

Status feed_tool(const std::vector<std::string>& command, const std::function<void(const Sink&)>& produce) {
    const Owned<GSubprocess> tool =
        start(command, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE |
                           G_SUBPROCESS_FLAGS_STDERR_PIPE);
    if (!tool)
        return Error{"it could not be started"};

    std::string error_line;
    std::thread error_reader([&] { error_line = first_line_of(g_subprocess_get_stderr_pipe(tool.get())); });
    GOutputStream* input = g_subprocess_get_stdin_pipe(tool.get());
    // A tool that ends early must only fail the write. Loading this class has GIO ignore SIGPIPE.
    g_type_class_unref(g_type_class_ref(G_TYPE_SOCKET));
    produce([&](std::string_view bytes) {
        return g_output_stream_write_all(input, bytes.data(), bytes.size(), nullptr, nullptr, nullptr) !=
               FALSE;
    });
    g_output_stream_close(input, nullptr, nullptr);
    error_reader.join();
    if (!succeeds(tool.get(), {}))
        return Error{error_line.empty() ? "it ended without saying why" : error_line};
    return Done{};
}

bool errors_go_to_terminal() {
    return g_log_writer_supports_color(fileno(stderr)) != FALSE;
}

} // namespace diecast::platform
