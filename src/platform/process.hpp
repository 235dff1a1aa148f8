// This process's streams and signals, and other programs that it feeds. No shell sees their arguments.
#pragma once

#include "platform/files.hpp"

#include <cstdio>
#include <functional>
#include <thread>
#include <vector>

namespace diecast::platform {

/// Connects the standard streams, which then carry bytes unchanged, line ends too. Call it before any of them
/// is used.
void prepare_console();

/// For a window: lets go of a terminal that is not waiting for the program, so that closing it ends nothing.
void leave_borrowed_console();

/// What follows the program's name on its command line, given the parameters of `main`.
std::vector<std::string> arguments(int count, char** words);

/// Writes UTF-8 to `stdout` or `stderr`, so that a terminal shows it rightly. False if it cannot be written.
bool write_text(std::FILE* stream, std::string_view text);

/// Whether the program has no standard error at all, as after a double click on Windows.
bool errors_are_lost();

/// Writes "error: " and the text to standard error. If errors are lost, it also waits in a message box; on
/// Linux, if they go to no terminal, it also sends the desktop a notification.
void show_error(const std::string& title, const std::string& text);

/// Blocks Ctrl+C and the system's request to end, until a StopSignal takes them. Call it before any
/// thread starts.
void hold_stop_signals();

/// Calls `stop`, on a thread of its own, when the program is asked to end.
class StopSignal {
public:
    explicit StopSignal(std::function<void()> stop);
    StopSignal(const StopSignal&) = delete;
    StopSignal& operator=(const StopSignal&) = delete;
    /// Calls `stop` too, if that has not yet happened.
    ~StopSignal();

private:
    std::thread waiter_;
};

/// Whether a program of this name is on the PATH.
bool has_tool(const std::string& name);

/// Runs `command`, gives it all that `produce` writes, and waits for it. An error's message is the first line
/// of its standard error.
Status feed_tool(const std::vector<std::string>& command, const std::function<void(const Sink&)>& produce);

/// Whether standard error is a terminal, on which a line can be written over.
bool errors_go_to_terminal();

} // namespace diecast::platform
