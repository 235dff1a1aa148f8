#pragma once

#include "support/temporary_folder.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace diecast::testing {

using Words = std::vector<std::string>;

/// Asks until `condition` holds. Gives false after a time that only a real failure takes.
bool eventually(const std::function<bool()>& condition);

/// A running program, whose output is kept. It is killed, with no chance to tidy up, when this goes.
class Process {
public:
    /// Each of `environment` is NAME=VALUE.
    explicit Process(const Words& command, const Words& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Waits for it to end, and gives its exit status, or -1 if it crashed or never ends.
    int finish();
    bool running();

    std::string output() const { return read_file(folder_ / "output"); }
    std::string errors() const { return read_file(folder_ / "errors"); }

    void pause() const;
    void resume() const;

    /// Asks it to end, and waits.
    void stop();

private:
    TemporaryFolder folder_;
    int id_;
    std::optional<int> status_;
};

} // namespace diecast::testing
