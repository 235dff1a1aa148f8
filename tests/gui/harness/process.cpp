#include "gui/harness/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace diecast::testing {
namespace {

[[noreturn]] void become(Words words, const TemporaryFolder& folder, const Start& start) {
    prctl(PR_SET_PDEATHSIG, SIGTERM); // A test that crashes leaves nothing running.
    dup2(creat((folder / "output").c_str(), 0600), STDOUT_FILENO);
    dup2(creat((folder / "errors").c_str(), 0600), STDERR_FILENO);
    dup2(open((folder / "input").c_str(), O_RDONLY), STDIN_FILENO);
    if (start.output == Output::with_errors)
        dup2(STDOUT_FILENO, STDERR_FILENO);
    if (start.output == Output::refused)
        close(STDOUT_FILENO);
    if (!start.folder.empty() && chdir(start.folder.c_str()) != 0)
        _exit(127);
    std::vector<char*> arguments;
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    execvp(arguments.front(), arguments.data());
    _exit(127);
}

} // namespace

Process::Process(const Words& command, const Words& environment, const Start& start) {
    write_file(folder_ / "input", start.input);
    id_ = fork();
    if (id_ < 0)
        throw std::runtime_error{"cannot start " + command.front()};
    if (id_ > 0)
        return;
    Words words{"env"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    become(words, folder_, start);
}

Process::~Process() {
    if (running()) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

bool Process::running() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return !status_;
}

void Process::pause() const {
    kill(id_, SIGSTOP);
}

void Process::resume() const {
    kill(id_, SIGCONT);
}

void Process::stop() {
    if (running())
        kill(id_, SIGTERM);
    finish();
}

} // namespace diecast::testing
