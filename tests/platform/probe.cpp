// A tool for the tests to start, on any system.
//   copy FILE WORD...   writes each word on a line of the file, and then all of its input
//   complain            says a great deal and fails, without reading
//   error TITLE TEXT    shows an error, and fails
//   interrupt           sends itself the system's request to stop, and ends well if it hears of it
#include "platform/process.hpp"

#include <fstream>
#include <future>
#include <iostream>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif

namespace {

int interrupt() {
    diecast::platform::hold_stop_signals();
#ifdef _WIN32
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0); // A tool has a console to itself.
#else
    kill(getpid(), SIGTERM);
#endif
    std::promise<void> heard;
    const diecast::platform::StopSignal signal{[&] { heard.set_value(); }};
    return heard.get_future().wait_for(std::chrono::seconds{45}) == std::future_status::ready ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): it would fail the test.
    diecast::platform::prepare_console();
    const std::vector<std::string> words = diecast::platform::arguments(argc, argv);
    if (words.at(0) == "interrupt")
        return interrupt();
    if (words.at(0) == "error") {
        diecast::platform::show_error(words.at(1), words.at(2));
        return 1;
    }
    if (words.at(0) == "complain") {
        std::cerr << "No röom\r\n" << std::string(3'000'000, '!');
        return 1;
    }
    std::ofstream file{words.at(1), std::ios::binary};
    for (std::size_t i = 2; i < words.size(); ++i)
        file << words[i] << '\n';
    file << std::cin.rdbuf();
}
