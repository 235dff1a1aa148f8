// The only file that includes CLI11, which is slow to compile.
#include "cli/command_line.hpp"

#include "cli/character.hpp"
#include "cli/history.hpp"
#include "cli/note.hpp"
#include "cli/odds.hpp"
#include "cli/presets.hpp"
#include "cli/roll.hpp"
#include "cli/send.hpp"
#include "cli/serve.hpp"
#include "cli/throw.hpp"
#include "cli/verify.hpp"
#include "cli/window.hpp"
#include "diecast/characters/names.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cctype>

namespace diecast::cli {
namespace {

/// CLI11 would take -1d6 for an option and [[1d6]] for a list. A space in front hides them from it.
constexpr char shield = ' ';

bool needs_shield(const std::string& word) {
    const bool is_option =
        word == "-h" || (word.starts_with("--") && std::isalpha(static_cast<unsigned char>(word[2])) != 0);
    return !is_option && (word.empty() || word.find_first_of("-[{+ ") == 0);
}

/// In reverse, as CLI11 wants them.
std::vector<std::string> shielded(const std::vector<std::string>& arguments) {
    std::vector<std::string> words;
    bool options_ended = false;
    for (const std::string& word : arguments) {
        if (word == "--" && !options_ended)
            options_ended = true;
        else
            words.push_back(options_ended || needs_shield(word) ? shield + word : word);
    }
    return {words.rbegin(), words.rend()};
}

std::string unshielded(const std::string& word) {
    return word.starts_with(shield) ? word.substr(1) : word;
}

CLI::Option* add_text(CLI::App& command, const std::string& name, std::optional<std::string>& text,
                      const std::string& help) {
    return command.add_option_function<std::string>(
        name, [&text](const std::string& word) { text = unshielded(word); }, help);
}

void add_formula_options(CLI::App& command, RollOptions& options) {
    command.add_option("formula", options.words, "What to roll, such as 2d20kh1 + 5")
        ->transform(unshielded)
        ->type_name("");
    add_text(command, "--rules", options.rules, "standard (default), d20, fortuna, roller, roll20 or foundry")
        ->type_name("NAME");
}

void add_chance_options(CLI::App& command, RollOptions& options) {
    add_text(command, "--seed", options.seed, "The same rolls on every machine")->type_name("N");
    add_text(command, "--faces", options.faces, "Use these faces instead of chance")->type_name("6,1,4");
}

void add_name_options(CLI::App& command, RollOptions& options) {
    command.add_option("--set", options.names, "A number that the formula may name; repeatable")
        ->type_name("NAME=N")
        ->allow_extra_args(false);
    add_text(command, "--notes", options.notes, "The folder that links and tags roll on")->type_name("DIR");
    add_text(command, "--from", options.from, "The note in it whose fields apply")->type_name("NOTE");
    add_text(command, "--character", options.character, "A character whose numbers the formula may name")
        ->type_name("FILE");
}

void add_output_options(CLI::App& command, RollOptions& options) {
    auto* brief = command.add_flag("--brief", options.brief, "Print only the total");
    command.add_flag("--json", options.json, "Print each roll as a line of JSON")->excludes(brief);
}

void add_roll_options(CLI::App& command, RollOptions& options) {
    add_formula_options(command, options);
    add_chance_options(command, options);
    add_name_options(command, options);
    add_text(command, "--times", options.times, "Make N rolls, one a line")->type_name("N");
    add_output_options(command, options);
}

void add_odds_options(CLI::App& command, OddsOptions& options) {
    add_formula_options(command, options.roll);
    add_name_options(command, options.roll);
    add_text(command, "--at-least", options.at_least, "Also print the chance of this total or more")
        ->type_name("N");
    command.add_flag("--json", options.roll.json, "Print the odds as a line of JSON");
}

constexpr const char* odds_examples = R"(Examples:
  diecast odds 4d6dl1 --at-least 15
  diecast odds '2d20kh1 + dex v15' --set dex=3     the chance that a check succeeds
  diecast odds 3d6 --rules fortuna --json)";

void add_throw_options(CLI::App& command, ThrowOptions& options) {
    add_roll_options(command, options.roll);
    add_text(command, "--size", options.size, "Of the view, in pixels")->type_name("1280x720");
    auto* png =
        add_text(command, "--png", options.png, "Write a picture of the last throw")->type_name("FILE");
    add_text(command, "--clip", options.clip, "Write the last throw as .webm, .gif or .apng")
        ->type_name("FILE");
    add_text(command, "--theme", options.theme, "A built-in theme, or a theme file")->type_name("NAME");
    command.add_flag("--transparent", options.transparent, "Draw only the dice and their shadows");
    command
        .add_option_function<double>(
            "--at", [&options](double seconds) { options.at = seconds; },
            "Take the picture this far into the throw")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.0, 600.0))
        ->needs(png);
}

constexpr const char* throw_examples = R"(Examples:
  diecast throw 2d20kh1 + 5 --png dice.png
  diecast throw 8d6 --theme glass --size 3840x2160 --png dice.png
  diecast throw 4d6dl1 --transparent --clip dice.webm
  diecast throw d% --faces=100 --json      where each die lands)";

void add_data_option(CLI::App& command, std::optional<std::string>& folder) {
    add_text(command, "--data-dir", folder, "Where presets, history and settings are kept")->type_name("DIR");
}

void add_history_options(CLI::App& command, HistoryOptions& options) {
    add_text(command, "--limit", options.limit, "Only the latest N")->type_name("N");
    add_text(command, "--game", options.game, "Only one game: its number, its name, or current")
        ->type_name("GAME");
    add_text(command, "--search", options.search, "Only rolls with these words")->type_name("WORDS");
    auto* json = command.add_flag("--json", options.json, "Print a JSON array");
    auto* csv = command.add_flag("--csv", options.csv, "Print a table for a spreadsheet")->excludes(json);
    command.add_flag("--markdown", options.markdown, "Print a Markdown table")->excludes(json)->excludes(csv);
    add_data_option(command, options.data_dir);
}

constexpr const char* presets_examples = R"(Examples:
  diecast presets add Fireball 8d6 --group Spells --key F2
  diecast presets import party.txt         lines such as "Axe: 1d12 + 3", or JSON
  diecast presets export backup.json)";

using PresetsAction = Exit (*)(const PresetsOptions&);

struct PresetsCall : PresetsOptions {
    PresetsAction action = list_presets;
};

void add_presets_actions(CLI::App& presets, PresetsCall& options) {
    const auto add_common = [&](CLI::App& command) {
        command.add_flag_callback("--json", [&options] { options.roll.json = true; }, "Answer in JSON");
        add_data_option(command, options.data_dir);
    };
    const auto action = [&](const char* name, const char* help, PresetsAction work) -> CLI::App& {
        CLI::App& command = *presets.add_subcommand(name, help);
        add_common(*command.callback([&options, work] { options.action = work; }));
        return command;
    };
    add_common(*presets.require_subcommand(0, 1));
    action("list", "Print them all (the default)", list_presets);

    CLI::App& add = action("add", "Save a formula under a name", add_preset);
    add_text(add, "name", options.name, "What to call it")->required();
    add_formula_options(add, options.roll);
    add_text(add, "--group", options.group, "The group to put it in")->type_name("NAME");
    add_text(add, "--key", options.key, "F1 to F10, Ctrl+1 to Ctrl+9, or Alt+0 to Alt+9")->type_name("KEY");
    add.add_flag("--replace", options.replace, "Change the preset of that name, if there is one");

    CLI::App& remove = action("remove", "Delete one", remove_preset);
    add_text(remove, "name", options.name, "Its name")->required();
    add_text(remove, "--group", options.group, "Its group, if the name is in several")->type_name("NAME");

    CLI::App& importing = action("import", "Add those of a file", import_presets);
    add_text(importing, "file", options.file, "JSON or plain lines; - is standard input")->required();
    add_text(importing, "--rules", options.roll.rules, "The rules of presets that name none")
        ->type_name("NAME");

    add_text(action("export", "Write them all, as plain lines or JSON", export_presets), "file", options.file,
             "JSON if it ends in .json; standard output if left out");
}

constexpr const char* character_examples = R"(Examples:
  diecast character new --class fighter/thief --race dwarf --out brom.character
  diecast character xp brom.character 750
  diecast character print brom.character --pdf brom.pdf --paper a4
  diecast roll '1d20 v save_breath' --character brom.character)";

void add_wish_options(CLI::App& command, CharacterOptions& options) {
    add_text(command, "--class", options.class_name, "Such as ranger, or fighter/thief")->type_name("NAME");
    add_text(command, "--race", options.race, "Such as human or half-elf")->type_name("NAME");
    add_text(command, "--alignment", options.alignment, "Such as 'lawful good' or LG")->type_name("NAME");
    for (const characters::Ability ability : characters::every<characters::Ability>()) {
        const auto& [key, title] = characters::name_of(ability);
        add_text(command, "--" + std::string{key}, options.scores.of(ability), std::string{title})
            ->type_name("SCORE");
    }
    for (const auto& [name, text] : {std::pair{"name", &options.name},
                                     {"gender", &options.gender},
                                     {"age", &options.age},
                                     {"height", &options.height},
                                     {"weight", &options.weight}})
        add_text(command, std::string{"--"} + name, *text, std::string{"The character's "} + name);
    add_text(command, "--gold", options.gold, "Gold pieces to start with")->type_name("N");
    add_text(command, "--kit", options.kit, "Which of the class's kits, from 1")->type_name("N");
}

void add_change_options(CLI::App& command, CharacterOptions& options) {
    add_text(command, "--seed", options.roll.seed, "The same rolls on every machine")->type_name("N");
    add_text(command, "--out", options.out, "Save it here; as JSON if the name ends in .json")
        ->type_name("FILE");
    command.add_flag("--replace", options.replace, "Overwrite that file, if it is there");
    command.add_flag("--json", options.roll.json, "Print the character as a line of JSON");
}

void add_print_options(CLI::App& command, CharacterOptions& options) {
    auto* pdf = add_text(command, "--pdf", options.pdf, "Write the sheet as a PDF")->type_name("OUT");
    add_text(command, "--printer", options.printer, "Send it to this printer")
        ->type_name("NAME")
        ->excludes(pdf);
    add_text(command, "--paper", options.paper, "Such as letter (default) or a4")->type_name("NAME");
    add_text(command, "--margin", options.margin, "On all sides: in inches, or as in 10mm")
        ->type_name("0.25");
    command.add_flag("--replace", options.replace, "Overwrite OUT even if it is no PDF");
}

using CharacterAction = Exit (*)(const CharacterOptions&);

struct CharacterCall : CharacterOptions {
    CharacterAction action = show_character;
};

void add_character_actions(CLI::App& character, CharacterCall& options) {
    const auto action = [&](const char* name, const char* help, CharacterAction work) -> CLI::App& {
        CLI::App& command =
            *character.add_subcommand(name, help)->callback([&options, work] { options.action = work; });
        if (work != new_character)
            add_text(command, "file", options.file, "Ours, its JSON, or DnDFile's")
                ->required()
                ->type_name("");
        add_text(command, "--data-dir", options.data_dir, "Its rules folder overrides ours")
            ->type_name("DIR");
        return command;
    };
    add_text(*character.require_subcommand(1), "--data-dir", options.data_dir, "")->group("");

    CLI::App& making = action("new", "Roll up a character", new_character);
    add_wish_options(making, options);
    add_text(making, "--times", options.roll.times, "Make N characters")->type_name("N");
    add_change_options(making, options);

    action("show", "Print its sheet as text", show_character)
        .add_flag("--json", options.roll.json, "Print it as a line of JSON");

    CLI::App& level = action("level", "Set the level of a class, or add the class", level_character);
    add_text(level, "class", options.class_name, "The class's name")->required()->type_name("");
    add_text(level, "level", options.number, "From 1 up")->required()->type_name("");
    add_change_options(level, options);

    CLI::App& xp = action("xp", "Add experience, and the levels that it brings", reward_character);
    add_text(xp, "points", options.number, "Shared equally among its classes, before each one's bonus")
        ->required()
        ->type_name("");
    add_text(xp, "--class", options.class_name, "Give it all to this class")->type_name("NAME");
    add_change_options(xp, options);

    add_print_options(action("print", "Print its sheet on paper or as a PDF", print_character), options);
}

void add_verify_options(CLI::App& command, VerifyOptions& options) {
    add_text(command, "log", options.file, "The game's log; - is standard input")->required()->type_name("");
    add_text(command, "--hash", options.hash, "The hash that was shown before the first roll")
        ->type_name("HEX");
    add_text(command, "--seal", options.seal, "The seal that was shown at the end")->type_name("HEX");
    command.add_flag("--json", options.json, "Answer in JSON");
    command.footer("Exits with 0 if the log is sound, 1 if it is not, and 2 if the file is no log.");
}

void add_note_options(CLI::App& command, NoteOptions& options) {
    add_text(command, "file", options.path, "The note; with --check, a folder or a note")->type_name("");
    auto* check =
        command.add_flag("--check", options.check, "List broken formulas, dead links and faulty tables");
    command.add_flag("--write", options.write, "Write dice+ and dice-mod results into the note")
        ->excludes(check);
    add_text(command, "--notes", options.roll.notes, "The folder that the note is in")->type_name("DIR");
    add_text(command, "--rules", options.roll.rules, "standard (default), or as for roll")->type_name("NAME");
    add_chance_options(command, options.roll);
    command.add_flag("--json", options.roll.json, "List the problems as JSON")->needs(check);
    command.footer("--check exits with 1 if it finds a problem.");
}

void add_server_options(CLI::App& command, ServerOptions& options) {
    add_text(command, "--port", options.port, "To serve on; 0 lets the system pick")->type_name("N");
    add_text(command, "--token", options.token, "The control token for this run")->type_name("TEXT");
    command.add_flag("--lan", options.lan, "Let other machines on the network connect");
}

void add_serve_options(CLI::App& command, ServeOptions& options) {
    add_server_options(command, options.server);
    add_text(command, "--seed", options.roll.seed, "The same rolls on every machine")->type_name("N");
    add_text(command, "--notes", options.roll.notes, "The folder that links and tags roll on")
        ->type_name("DIR");
    add_data_option(command, options.data_dir);
}

void add_send_options(CLI::App& command, SendOptions& options) {
    add_formula_options(command, options.roll);
    add_text(command, "--player", options.player, "Whose roll it is")->type_name("NAME");
    add_text(command, "--label", options.label, "What it is for")->type_name("TEXT");
    add_text(command, "--from", options.roll.from, "The note whose fields apply")->type_name("NOTE");
    command.add_flag("--secret", options.secret, "Hide it from the audience");
    add_output_options(command, options.roll);
    add_text(command, "--port", options.server.port, "The table's port, if it has other data")
        ->type_name("N");
    add_text(command, "--token", options.server.token, "Its control token")->type_name("TEXT");
    add_data_option(command, options.data_dir);
}

void add_window_options(CLI::App& command, WindowOptions& options) {
    add_formula_options(command, options.roll);
    add_chance_options(command, options.roll);
    add_data_option(command, options.data_dir);
    add_text(command, "--notes", options.roll.notes, "A folder of notes to open")->type_name("DIR");
    add_text(command, "--file", options.file, "A note or a character to open")->type_name("PATH");
    add_text(command, "--font", options.font, "Larger or smaller text")->type_name("+2");
    command.add_flag("--overlay", options.overlay, "Also show the dice over all other windows, for a stream");
    command.add_flag("--fullscreen", options.fullscreen, "Fill the screen");
    command
        .add_option_function<int>(
            "--monitor", [&options](int number) { options.monitor = number; }, "The monitor to use, from 1")
        ->type_name("N")
        ->check(CLI::Range(1, 64));
    command.add_flag("--reduced-motion", options.reduced_motion, "Show the dice at rest, and move nothing");
    command.add_flag("--serve", options.serve, "Also serve the overlay, phones and HTTP");
    add_server_options(command, options.server);
}

/// The window's options would otherwise be ignored in silence when they come before a subcommand.
bool has_stray_options(const CLI::App& app) {
    const auto is_stray = [](const CLI::Option* option) { return !option->check_name("--data-dir"); };
    return !app.get_subcommands().empty() && std::ranges::any_of(app.parse_order(), is_stray);
}

constexpr const char* roll_examples = R"(Examples:
  diecast roll 2d20kh1 + 5                 advantage, with a bonus
  diecast roll '6#4d6dl1' --brief          six ability scores
  diecast roll '1d20 + dex v15' --set dex=3
  diecast roll '3d6!' --rules roll20 --json
  diecast roll '[[Encounters#Forest]]' --notes campaign

Quote a formula that has any of * ! < > ( ) | # in it, or the shell will act on them.)";

/// Gives an exit status if there is no more to do: the arguments are wrong, or ask for help.
std::optional<Exit> parse(CLI::App& app, const std::vector<std::string>& arguments) {
    try {
        app.parse(shielded(arguments));
    } catch (const CLI::ParseError& problem) {
        if (problem.get_exit_code() != 0)
            return refuse({std::string{problem.what()} + "\nFor the options, add --help."});
        std::ostringstream text;
        app.exit(problem, text);
        print(text.str());
        return Exit::done;
    }
    if (has_stray_options(app))
        return refuse({"Put the subcommand first, and its formula and options after it."});
    return std::nullopt;
}

struct Subcommands {
    CLI::App& app;
    const std::optional<std::string>& data_dir; ///< If it came before the subcommand.
    std::function<Exit()> chosen;               ///< Parsing sets it.

    /// The options live for as long as `app` does.
    template <typename Options>
    CLI::App& add(const char* name, const char* help, void (*declare)(CLI::App&, Options&),
                  const auto& work) {
        const auto options = std::make_shared<Options>();
        CLI::App& command = *app.add_subcommand(name, help);
        declare(command, *options);
        // Some use no stored data, but a script may well give every command the same folder.
        if (!command.get_option_no_throw("--data-dir"))
            command.add_option_function<std::string>("--data-dir", [](const std::string&) {})->group("");
        return *command.callback([this, options, work] {
            if constexpr (requires { options->data_dir; })
                options->data_dir = options->data_dir ? options->data_dir : data_dir;
            chosen = [options, work] { return work(*options); };
        });
    }
};

void add_subcommands(Subcommands& all) {
    all.add("roll", "Print a roll", add_roll_options, run_roll).footer(roll_examples);
    all.add("odds", "Print a formula's distribution", add_odds_options, run_odds).footer(odds_examples);
    all.add("throw", "Roll and simulate, with no window", add_throw_options, run_throw)
        .footer(throw_examples);
    all.add("history", "Print the table's rolls, newest first", add_history_options, run_history);
    all.add("presets", "List, add, remove, import or export presets", add_presets_actions,
            [](const PresetsCall& call) { return call.action(call); })
        .footer(presets_examples);
    all.add("character", "Roll up, advance or print an AD&D character", add_character_actions,
            [](const CharacterCall& call) { return call.action(call); })
        .footer(character_examples);
    all.add("verify", "Check the log of a verified game", add_verify_options, run_verify);
    all.add(
        "note", "Print a note with its rolls made, or check a folder", add_note_options,
        [](const NoteOptions& options) { return options.check ? check_notes(options) : run_note(options); });
    all.add("serve", "Run the table with no window", add_serve_options, run_serve);
    all.add("send", "Roll on the running table", add_send_options, run_send);
}

Exit dispatch(const std::vector<std::string>& arguments) {
    CLI::App app{"Diecast, a 3D dice table for tabletop games.", "diecast"};
    app.set_version_flag("--version", "diecast " DIECAST_VERSION);
    app.require_subcommand(0, 1);
    WindowOptions window;
    add_window_options(app, window);
    Subcommands subcommands{app, window.data_dir};
    add_subcommands(subcommands);
    if (const std::optional<Exit> exit = parse(app, arguments))
        return *exit;
    return subcommands.chosen ? subcommands.chosen() : run_window(window);
}

} // namespace

Exit run(const std::vector<std::string>& arguments) {
    try {
        return finish_output(dispatch(arguments));
    } catch (const std::exception& problem) {
        return fail(problem.what());
    }
}

} // namespace diecast::cli
