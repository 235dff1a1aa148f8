#include "gui/harness/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace diecast::testing {
namespace {

[[noreturn]] void become(Words words, const TemporaryFolder& folder) {
    prctl(PR_SET_PDEATHSIG, SIGTERM); // A test that crashes leaves nothing running.
    dup2(creat((folder / "output").c_str(), 0600), STDOUT_FILENO);
    dup2(creat((folder / "errors").c_str(), 0600), STDERR_FILENO);
    std::vector<char*> arguments;
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    execvp(arguments.front(), arguments.data());
    _exit(127);
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 45s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

Process::Process(const Words& command, const Words& environment) : id_(fork()) {
    if (id_ < 0)
        throw std::runtime_error{"cannot start " + command.front()};
    if (id_ > 0)
        return;
    Words words{"env"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    become(words, folder_);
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

int Process::finish() {
    eventually([&] { return !running(); });
    return status_.value_or(-1);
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
