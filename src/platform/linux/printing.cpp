// Through CUPS's own commands, so that the program runs where CUPS is not installed.
#include "platform/printing.hpp"

#include "platform/linux/gio.hpp"
#include "platform/tool.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <sstream>

namespace diecast::platform {
namespace {

constexpr std::chrono::seconds patience{30};

/// A file with no name, to be read from its start. Unlike a pipe, it minds no reader that leaves early.
int holding(std::string_view bytes) {
    const int file = memfd_create("diecast-print", MFD_CLOEXEC);
    for (std::size_t done = 0; file >= 0 && done < bytes.size();) {
        const std::string_view rest = bytes.substr(done);
        const ssize_t written = pwrite(file, rest.data(), rest.size(), static_cast<off_t>(done));
        if (written <= 0) {
            close(file);
            return -1;
        }
        done += static_cast<std::size_t>(written);
    }
    return file;
}

Owned<GSubprocess> start(const std::vector<std::string>& command, std::string_view input) {
    const int file = holding(input);
    if (file < 0)
        return nullptr;
    std::vector<const char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), &std::string::c_str);
    const Owned<GSubprocessLauncher> launcher{g_subprocess_launcher_new(
        static_cast<GSubprocessFlags>(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE))};
    g_subprocess_launcher_take_stdin_fd(launcher.get(), file);
    return Owned<GSubprocess>{g_subprocess_launcher_spawnv(launcher.get(), words.data(), nullptr)};
}

std::string taken(GBytes* bytes) {
    gsize size = 0;
    const Owned<char> data{static_cast<char*>(g_bytes_unref_to_data(bytes, &size))};
    return size == 0 ? std::string{} : std::string(data.get(), size);
}

/// Cancels when its patience is at an end, and no later than when it is destroyed.
std::jthread watchdog(GCancellable* cancellable) {
    return std::jthread([cancellable](const std::stop_token& finished) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any{}.wait_for(lock, finished, patience, [] { return false; });
        g_cancellable_cancel(cancellable);
    });
}

Result<std::string> output_of(const std::vector<std::string>& command, std::string_view input,
                              const std::stop_token& stop) {
    const std::string& name = command.front();
    if (!has_tool(name))
        return Error{"Printers need CUPS's " + name +
                     ". Install the packages cups and cups-client, or save a PDF."};
    const Owned<GSubprocess> tool = start(command, input);
    if (!tool)
        return Error{name + " could not be started."};

    const Owned<GCancellable> cancellable{g_cancellable_new()};
    const std::stop_callback on_stop(stop, [&] { g_cancellable_cancel(cancellable.get()); });
    const std::jthread guard = watchdog(cancellable.get());
    GBytes* said = nullptr;
    GBytes* complained = nullptr;
    if (g_subprocess_communicate(tool.get(), nullptr, cancellable.get(), &said, &complained, nullptr) ==
        FALSE) {
        g_subprocess_force_exit(tool.get());
        return Error{"The print system did not answer. See that CUPS is running, or save a PDF."};
    }
    const std::string output = taken(said);
    const std::string complaint = taken(complained);
    if (g_subprocess_get_successful(tool.get()) != FALSE)
        return output;
    const std::string cause =
        complaint.substr(0, std::min<std::size_t>(complaint.find_first_of("\r\n"), 300));
    return Error{cause.empty() ? name + " failed without saying why." : "The print system says: " + cause};
}

/// A printer's name has no spaces.
std::vector<std::string> words_in(const std::string& text) {
    std::vector<std::string> words;
    std::istringstream stream(text);
    for (std::string word; stream >> word;)
        words.push_back(word);
    return words;
}

} // namespace

Result<std::vector<std::string>> printer_names(const std::stop_token& stop) {
    const Result<std::string> listed = output_of({"lpstat", "-e"}, {}, stop);
    if (!listed)
        return listed.error();
    std::vector<std::string> names = words_in(*listed);
    // The answer is a sentence in the user's language, which ends with the name.
    if (const Result<std::string> usual = output_of({"lpstat", "-d"}, {}, stop)) {
        const std::vector<std::string> words = words_in(*usual);
        std::ranges::stable_partition(
            names, [&](const std::string& name) { return !words.empty() && name == words.back(); });
    }
    return names;
}

Status submit(const PrintJob& job, const std::stop_token& stop) {
    // The sheet has its own margins, so it must not be shrunk to fit the printer's.
    const Result<std::string> sent = output_of(
        {"lp", "-d", job.printer, "-t", job.title, "-o", "media=" + job.paper, "-o", "print-scaling=none"},
        job.pdf, stop);
    if (!sent)
        return sent.error();
    return Done{};
}

} // namespace diecast::platform
