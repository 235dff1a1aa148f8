#pragma once

#include "support/temporary_folder.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <thread>
#include <vector>

namespace diecast::testing {

using Words = std::vector<std::string>;

/// Asks until `condition` holds. Gives false after a time that only a real failure takes.
inline bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 45s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

/// What becomes of a program's standard output.
enum class Output : std::uint8_t { kept, with_errors, refused };

struct Start {
    std::filesystem::path folder; ///< The current one, if it is empty.
    std::string input;
    Output output = Output::kept;
};

/// A running program, whose output is kept. It is killed, with no chance to tidy up, when this goes.
class Process {
public:
    /// Each of `environment` is NAME=VALUE.
    explicit Process(const Words& command, const Words& environment = {}, const Start& start = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Waits for it to end, and gives its exit status, or -1 if it crashed or never ends.
    int finish() {
        eventually([&] { return !running(); });
        return status_.value_or(-1);
    }
    bool running();

    std::string output() const { return read_file(folder_ / "output"); }
    std::string errors() const { return read_file(folder_ / "errors"); }

    // Only Linux has these two.
    void pause() const;
    void resume() const;

    /// Asks it to end, and waits.
    void stop();

private:
    TemporaryFolder folder_;
    int id_ = 0;
    [[maybe_unused]] void* handle_ = nullptr; ///< On Windows.
    std::optional<int> status_;
};

} // namespace diecast::testing
