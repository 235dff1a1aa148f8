// Through CUPS's own commands, so that the program runs where CUPS is not installed.
#include "platform/printing.hpp"

#include "platform/clock.hpp"
#include "platform/linux/gio.hpp"
#include "platform/process.hpp"

#include <algorithm>
#include <sstream>
#include <thread>

namespace diecast::platform {
namespace {

constexpr std::chrono::seconds cups_timeout{30};

std::string text_of(GBytes* bytes) {
    gsize size = 0;
    const Owned<char> data{static_cast<char*>(g_bytes_unref_to_data(bytes, &size))};
    return size == 0 ? std::string{} : std::string(data.get(), size);
}

Result<std::string> output_of(const Command& command, std::string_view input, const std::stop_token& stop) {
    const std::string& name = command.front();
    if (!has_tool(name))
        return Error{"Printers need CUPS's " + name +
                     ". Install the packages cups and cups-client, or save a PDF."};
    const Owned<GSubprocess> tool =
        start(command, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, input);
    if (!tool)
        return Error{name + " could not be started."};

    const Cancellation cancellable{stop};
    const std::jthread watchdog{[&](const std::stop_token& finished) {
        if (sleep_for(cups_timeout, finished))
            cancellable.cancel();
    }};
    GBytes* out = nullptr;
    GBytes* err = nullptr;
    if (g_subprocess_communicate(tool.get(), nullptr, cancellable.get(), &out, &err, nullptr) == FALSE) {
        g_subprocess_force_exit(tool.get());
        return Error{"The print system did not answer. See that CUPS is running, or save a PDF."};
    }
    const std::string output = text_of(out);
    const std::string errors = text_of(err);
    if (g_subprocess_get_successful(tool.get()) != FALSE)
        return output;
    const std::string cause = errors.substr(0, std::min<std::size_t>(errors.find_first_of("\r\n"), 300));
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

Status submit(const std::string& printer, const Printout& printout, const std::stop_token& stop) {
    const Result<std::string> pdf = to_pdf(printout);
    if (!pdf)
        return pdf.error();
    // The sheet has its own margins, so it must not be shrunk to fit the printer's.
    const Result<std::string> sent = output_of({"lp", "-d", printer, "-t", printout.title, "-o",
                                                "media=" + printout.paper, "-o", "print-scaling=none"},
                                               *pdf, stop);
    if (!sent)
        return sent.error();
    return Done{};
}

} // namespace diecast::platform
