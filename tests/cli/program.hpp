// Runs the real program.
#pragma once

#include <sys/wait.h>

#include <cstdio>
#include <string>

namespace diecast::cli {

struct Run {
    int status = -1;
    std::string output;
};

/// It goes through the shell, so it may redirect. Only standard output is collected.
inline Run run_command(const std::string& command) {
    // NOLINTNEXTLINE(bugprone-command-processor): the tests type what a user would type into a shell.
    FILE* pipe = popen(command.c_str(), "r");
    Run run;
    if (pipe == nullptr)
        return run;
    for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe))
        run.output += static_cast<char>(byte);
    const int status = pclose(pipe);
    run.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return run;
}

inline Run run_program(const std::string& arguments) {
    return run_command("'" DIECAST_PROGRAM "' " + arguments);
}

} // namespace diecast::cli
