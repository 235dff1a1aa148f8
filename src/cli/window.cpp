// diecast [FORMULA]: open the table.
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "cli/rolling.hpp"
#include "game/named_numbers.hpp"
#include "platform/process.hpp"
#include "ui/run.hpp"

#include <fmt/core.h>

namespace diecast::cli {
namespace {

struct WindowOptions {
    RollOptions roll;
    Text data_dir;
    Text file;
    Text font;
    std::optional<int> monitor;
    bool reduced_motion = false;
    bool fullscreen = false;
    bool overlay = false;
    bool serve = false;
    ServerOptions server;
};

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
    Result<server::Overrides> server = overrides_of(options.server);
    if (!server)
        return server.error();
    if (options.serve)
        server->on = true;
    else if (server->port || server->control_token || server->lan || server->public_address)
        return Error{"--port, --token, --lan and --public-address go with --serve."};
    const std::string formula = formula_text(options.roll);
    if (options.roll.faces && formula.empty())
        return Error{"--faces needs a formula to give its faces to."};

    // A formula on the command line means the same here as in `diecast roll`, whatever rules were last used.
    const bool rules_are_given = options.roll.rules || !formula.empty();
    return ui::Options{.data_folder = data_folder(options.data_dir),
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
    options.data_dir = data_folder.string();
    const game::NamedNumbers numbers{store};
    for (const auto& [name, value] : numbers.all())
        options.names.push_back(fmt::format("{}={}", name, value));
    return options;
}

/// What is refused as a formula may have been meant as something else.
void suggest_instead_of(const std::string& formula) {
    if (std::error_code ignored; std::filesystem::is_regular_file(formula, ignored))
        print_aside("To open a note or a character, put --file before its name.\n");
    else if (formula.find_first_not_of("abcdefghijklmnopqrstuvwxyz") >= 3)
        print_aside("For the subcommands, run diecast --help.\n");
}

Status open_table(const ui::Options& options) {
    platform::leave_borrowed_console();
    try {
        return ui::run(options);
    } catch (const std::exception& problem) {
        return Error{problem.what()};
    }
}

Exit run_window(const WindowOptions& options) {
    const Result<ui::Options> window = checked(options);
    if (!window)
        return refuse(window.error());
    // A trial roll, which is never shown, finds what is wrong with the formula before any window opens.
    if (!window->formula.empty()) {
        const Exit trial = for_each_roll(with_stored_numbers(options.roll, window->data_folder),
                                         [](const auto&, const auto&) { return Exit::done; });
        if (trial == Exit::refused)
            suggest_instead_of(window->formula);
        if (trial != Exit::done)
            return trial;
    }
    const Status status = open_table(*window);
    if (!status)
        platform::show_error("Diecast cannot show the table", status.error().message);
    return status ? Exit::done : Exit::failed;
}

Options window_options(WindowOptions& typed) {
    const Options own{
        formula_argument(typed.roll),
        rules_option(typed.roll),
        seed_option(typed.roll),
        faces_option(typed.roll),
        data_option(typed.data_dir),
        notes_option(typed.roll, "A folder of notes to open"),
        option("--file", &typed.file, a_file("PATH"), "A note or a character to open"),
        option("--font", &typed.font, {"+2"}, "Larger or smaller text"),
        flag("--overlay", typed.overlay, "Also show the dice over all other windows, for a stream"),
        flag("--fullscreen", typed.fullscreen, "Fill the screen"),
        option("--monitor", Bounded<int>{&typed.monitor, 1, 64}, {"N"}, "The monitor to use, from 1"),
        flag("--reduced-motion", typed.reduced_motion, "Show the dice at rest, and move nothing"),
        flag("--serve", typed.serve, "Also serve the overlay, phones and HTTP")};
    return joined(own, server_options(typed.server));
}

} // namespace

Command window_command() {
    const auto typed = std::make_shared<WindowOptions>();
    return {.name = "diecast",
            .summary = "Diecast, a 3D dice table for tabletop games.",
            .options = window_options(*typed),
            .examples = {{"diecast", "open the table"},
                         {"diecast 2d20kh1 + 5", "open it, and roll with advantage"},
                         {"diecast --fullscreen --monitor 2", "a screen that all can see"},
                         {"diecast --serve --notes campaign", "with notes, and a stream"},
                         {"diecast --reduced-motion --font +2", "nothing moves, and text is larger"},
                         {"diecast roll 4d6dl1", "no window: print a roll"}},
            .remark = "With no subcommand, it opens the table. Each subcommand has its own --help.",
            .run = running(run_window, typed)};
}

} // namespace diecast::cli
