#include "cli/window.hpp"

#include "host/numbers.hpp"
#include "platform/system.hpp"
#include "ui/run.hpp"

#include <fmt/core.h>

namespace diecast::cli {
namespace {

constexpr int smallest_font_change = -4;
constexpr int largest_font_change = 14;

Result<int> font_change_in(const std::string& text) {
    for (int change = smallest_font_change; change <= largest_font_change; ++change) {
        if (text == fmt::format("{:+}", change) || text == std::to_string(change))
            return change;
    }
    return Error{fmt::format("--font takes a change of size from {:+} to {:+}, such as +2, not '{}'.",
                             smallest_font_change, largest_font_change, text)};
}

Result<std::vector<std::filesystem::path>> paths_to_open(const WindowOptions& options) {
    std::vector<std::filesystem::path> paths;
    std::error_code ignored;
    if (options.roll.notes) {
        if (!std::filesystem::is_directory(*options.roll.notes, ignored))
            return Error{fmt::format("--notes takes a folder, and '{}' is not one.", *options.roll.notes)};
        paths.emplace_back(*options.roll.notes);
    }
    if (options.file) {
        // A note may be named by its place in the folder.
        const std::filesystem::path within =
            std::filesystem::path{options.roll.notes.value_or("")} / *options.file;
        paths.push_back(std::filesystem::exists(within, ignored) ? within
                                                                 : std::filesystem::path{*options.file});
        if (!std::filesystem::is_regular_file(paths.back(), ignored))
            return Error{fmt::format("--file takes a file, and '{}' is not one.", *options.file)};
    }
    return paths;
}

Result<ui::Options> checked(const WindowOptions& options) {
    const auto font_change = font_change_in(options.font.value_or("0"));
    if (!font_change)
        return font_change.error();
    const auto rules = rules_of(options.roll);
    if (!rules)
        return rules.error();
    const auto seed = seed_of(options.roll);
    if (!seed)
        return seed.error();
    const auto faces = faces_in(options.roll.faces.value_or(""));
    if (!faces)
        return faces.error();
    const auto to_open = paths_to_open(options);
    if (!to_open)
        return to_open.error();
    Result<net::Overrides> server = overrides_of(options.server);
    if (!server)
        return server.error();
    if (options.serve)
        server->on = true;
    else if (server->port || server->control_token || server->lan)
        return Error{"--port, --token and --lan go with --serve."};
    const std::string formula = formula_text(options.roll);
    if (options.roll.faces && formula.empty())
        return Error{"--faces needs a formula to give its faces to."};

    // A formula on the command line means the same here as in `diecast roll`, whatever rules were last used.
    const bool rules_are_given = options.roll.rules || !formula.empty();
    return ui::Options{.data_folder = platform::data_folder(options.data_dir.value_or("")),
                       .formula = formula,
                       .rules = rules_are_given ? std::optional{*rules} : std::nullopt,
                       .seed = *seed,
                       .faces = *faces,
                       .reduced_motion = options.reduced_motion,
                       .font_change = *font_change,
                       .fullscreen = options.fullscreen,
                       .monitor = options.monitor,
                       .overlay = options.overlay,
                       .to_open = *to_open,
                       .server = *std::move(server)};
}

RollOptions with_stored_numbers(RollOptions options, const std::filesystem::path& data_folder) {
    store::Store store{data_folder, store::Access::read};
    const host::Numbers numbers{store};
    for (const auto& [name, value] : numbers.all())
        options.names.push_back(fmt::format("{}={}", name, value));
    return options;
}

} // namespace

Exit run_window(const WindowOptions& options) {
    const Result<ui::Options> window = checked(options);
    if (!window)
        return refuse(window.error());
    // A trial roll, which is never shown, finds what is wrong with the formula before any window opens.
    if (!window->formula.empty()) {
        const Exit trial = for_each_roll(with_stored_numbers(options.roll, window->data_folder),
                                         [](const dice::Outcome&) { return Exit::done; });
        if (trial != Exit::done)
            return trial;
    }
    const Status status = ui::run(*window);
    return status ? Exit::done : fail(status.error().message);
}

} // namespace diecast::cli
