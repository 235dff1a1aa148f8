// diecast doctor: what works on this machine, in a report that is safe to post.
#include "audio/device.hpp"
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "platform/about.hpp"
#include "platform/headless.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"
#include "render/checkup.hpp"
#include "server/client.hpp"
#include "server/http_server.hpp"
#include "store/schema.hpp"
#include "typeset/coverage.hpp"
#include "ui/windows/window.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>

namespace diecast::cli {
namespace {

namespace fs = std::filesystem;

struct DoctorOptions {
    Text data_dir;
    Text png;
};

/// A home folder's name is often its owner's.
std::string without_home(std::string text) {
    const fs::path folder = platform::typed_path("~/").parent_path();
    if (!folder.has_relative_path())
        return text;
    for (const std::string& home : {folder.string(), folder.generic_string()}) {
        for (std::size_t at = text.find(home); at != std::string::npos; at = text.find(home, at + 1)) {
            if (std::isalnum(static_cast<unsigned char>(text[at + home.size()])) == 0)
                text.replace(at, home.size(), "~");
        }
    }
    return text;
}

class Findings {
public:
    /// What `examine` says is filed under `topic`. If it throws, that is one more problem.
    void check(const char* topic, const std::function<void()>& examine) {
        topic_ = topic;
        try {
            examine();
        } catch (const std::exception& failure) {
            problem(failure.what(), "This check could not be finished.");
        }
    }

    void ok(std::string_view text) const { write("ok", text); }
    void problem(std::string_view text, std::string_view advice = {}) {
        ++problems_;
        write("PROBLEM", fmt::format("{}{}{}", text, advice.empty() ? "" : " ", advice));
    }

    Exit conclude() const {
        print(problems_ == 0 ? "\nAll is well.\n" : fmt::format("\nProblems found: {}.\n", problems_));
        return problems_ == 0 ? Exit::done : Exit::failed;
    }

private:
    /// Each line is flushed, since a faulty driver can end the program.
    void write(std::string_view verdict, std::string_view text) const {
        print(fmt::format("{:<8}{:<10}{}\n", verdict, topic_,
                          text::printable(without_home(std::string{text}))));
        std::fflush(stdout);
    }

    const char* topic_ = "";
    int problems_ = 0;
};

void examine_folder(Findings& findings, const fs::path& folder) {
    if (folder.empty()) {
        findings.problem("There is no home folder.", "Name a data folder with --data-dir.");
        return;
    }
    std::error_code ignored;
    fs::path existing = folder;
    while (!fs::exists(existing, ignored) && existing.has_relative_path())
        existing = existing.parent_path();
    // Only a trial finds a full disk, or what Windows's permissions allow.
    const fs::path trial = existing / ".diecast-doctor";
    const bool is_writable = static_cast<bool>(std::ofstream{trial} << "trial" << std::flush);
    fs::remove(trial, ignored);
    if (is_writable)
        findings.ok(folder.string() + (existing == folder ? " can be written" : " can be made"));
    else
        findings.problem(folder.string() + " cannot be written.",
                         "Free some space, mend its permissions, or choose another with --data-dir.");
}

/// SQLite's own account of damage is left out, as it may quote what is stored.
void examine_database(Findings& findings, const fs::path& folder) {
    const fs::path file = folder / store::Store::file_name;
    if (std::error_code ignored; folder.empty() || !fs::exists(file, ignored)) {
        findings.ok("none yet");
        return;
    }
    const bool is_writable = std::fstream{file, std::ios::in | std::ios::out}.is_open();
    if (!is_writable)
        findings.problem("It cannot be written.", "Mend the permissions of diecast.db.");
    Result<store::Database> database = store::Database::open(file, store::Access::read);
    if (database)
        database->leave_untouched();
    if (database && !store::stored_version(*database) && database->fault() == store::Fault::read_only)
        database = store::Database::open_immutable(file);
    const Result<int> version = database ? store::stored_version(*database) : database.error();
    if (!version && !(database && database->damaged())) {
        findings.problem(fmt::format("It cannot be read ({}).", version.error().message),
                         "Close other programs that use it, and check its permissions.");
        return;
    }
    bool is_sound = false;
    if (!version || !database->check_length() ||
        !database->run("PRAGMA quick_check(1)", {},
                       [&](const store::Row& row) { is_sound = row.text(0) == "ok"; }) ||
        !is_sound)
        findings.problem("It is damaged.",
                         "Copy the data folder. When the table meets the damage, it keeps what it can read.");
    else if (*version > store::current_version)
        findings.problem(fmt::format("Its version, {}, is that of a later Diecast.", *version),
                         "Update Diecast.");
    else if (*version < store::first_version)
        findings.problem("It is empty, or is not Diecast's.", "Restore a backup, or move diecast.db away.");
    else
        findings.ok(fmt::format("version {}, with no damage", *version));
}

/// No token is sent, since it is not yet known who listens. A table's refusal names its routes.
bool table_answers(std::uint16_t port) {
    const Result<server::Response> reply = server::post({.port = port}, "/", "{}", /*most_seconds=*/3);
    return reply && reply->body.find("/api/roll") != std::string::npos;
}

void examine_port(Findings& findings, store::Store& store, const server::Settings& settings) {
    const auto listen = [](std::uint16_t port) { return server::HttpServer::listen({.port = port}, [] {}); };
    const std::vector<server::RunningTable> tables = server::running_tables(store);
    const auto serving = std::ranges::find_if(tables, [&](const server::RunningTable& table) {
        return !listen(table.port) && table_answers(table.port);
    });
    if (serving != tables.end())
        findings.ok(fmt::format("a running table answers on port {}", serving->port));
    else if (const auto free = listen(settings.port))
        findings.ok(fmt::format("{}; port {} is free", settings.on ? "on, when the table runs" : "off",
                                settings.port));
    else if (settings.on)
        findings.problem("It is on, but cannot start.", free.error().message);
    else
        findings.ok("off. " + free.error().message);
}

void examine_server(Findings& findings, const fs::path& folder) {
    store::Store store{folder, store::Access::read};
    if (!store.uses_file()) {
        findings.problem("Its settings cannot be read.", "See the database, above.");
        return;
    }
    const server::Settings settings = server::load_settings(store);
    examine_port(findings, store, settings);

    const std::optional<std::string> address = platform::lan_identity().address;
    if (settings.on && settings.lan && !address)
        findings.problem("It is set to serve the local network, but this machine is on none.",
                         "Connect to the phones' network.");
    else
        findings.ok(fmt::format("set {} the local network, where this machine {}",
                                settings.lan ? "to serve" : "not to serve",
                                address ? "is " + *address : "has no address"));
    const server::Bridges bridges{store};
    std::vector<std::string_view> on;
    for (const server::Bridge bridge : server::all_bridges) {
        if (bridges.settings().of(bridge).on)
            on.push_back(server::title_of(bridge));
    }
    findings.ok(fmt::format("{} tunnel is set; bridges that are on: {}{}",
                            settings.public_address.empty() ? "no" : "a", fmt::join(on, ", "),
                            on.empty() ? "none" : ""));
}

void examine_fonts(Findings& findings) {
    std::vector<std::string_view> present;
    std::vector<std::string_view> absent;
    using enum scene::Typeface;
    for (const scene::Typeface typeface : {sans, serif, blackletter, technical, brush})
        (typeset::is_installed(typeface) ? present : absent).push_back(scene::font_of(typeface).family);
    if (absent.empty())
        findings.ok(fmt::format("{}", fmt::join(present, ", ")));
    else
        findings.problem(fmt::format("Not found: {}.", fmt::join(absent, ", ")),
                         "Text is set in another font. Install Diecast again, with all its files.");
    std::vector<std::string_view> lacking;
    for (const auto& [script, sample] : {std::pair{"Arabic", "نرد"},
                                         {"Chinese", "骰子"},
                                         {"Devanagari", "पासा"},
                                         {"emoji", "🎲"},
                                         {"Hebrew", "קובייה"},
                                         {"Japanese", "サイコロ"},
                                         {"Korean", "주사위"},
                                         {"Thai", "ลูกเต๋า"}}) {
        if (!typeset::can_show(sample))
            lacking.emplace_back(script);
    }
    if (!lacking.empty())
        findings.ok(fmt::format("none for {}: install one if your table needs it", fmt::join(lacking, ", ")));
}

void examine_tools(Findings& findings) {
    for (const auto& [name, purpose] : platform::optional_tools())
        findings.ok(
            fmt::format(fmt::runtime(platform::has_tool(name) ? "{} is there, for {}"
                                                              : "{} is absent: install it if you want {}"),
                        name, purpose));
}

void examine_sound(Findings& findings) {
    platform::silence_sound_drivers();
    audio::Mixer silence;
    const audio::Device device(silence);
    if (device.driver())
        findings.ok("the default device opens, through " + *device.driver());
    else
        findings.problem(fmt::format("No device opens ({}).", device.driver().error().message),
                         "The dice are silent. Choose an output in the system's sound settings.");
}

/// Of the current context. The known die's picture goes to `picture`, even if it is wrong.
void examine_driver(Findings& findings, std::optional<scene::Image>& picture) {
    constexpr std::string_view advice = "Update the graphics driver.";
    const render::Driver driver = render::describe_driver();
    findings.ok(driver.name);
    findings.ok(driver.limits);
    Result<render::Renderer> renderer = render::Renderer::create();
    const Result<scene::Image> drawn = renderer ? renderer->picture(render::known_die()) : renderer.error();
    if (drawn)
        picture = *drawn;
    if (!drawn)
        findings.problem(drawn.error().message, advice);
    else if (const Status right = render::check_known_die(*drawn); !right)
        findings.problem(fmt::format("A known die is drawn wrongly: {}.", right.error().message), advice);
    else
        findings.ok("a known die is drawn rightly");
    if (!renderer)
        return;
    const std::vector<std::string> failures = render::try_every_shader(*renderer);
    for (const std::string& failure : failures)
        findings.problem(failure, advice);
    if (failures.empty())
        findings.ok("the shaders of every material, pattern, surface and effect compile");
}

void examine_headless(Findings& findings, std::optional<scene::Image>& picture) {
    if (const auto context = platform::Headless::create())
        examine_driver(findings, picture);
    else
        findings.problem(context.error().message);
}

void examine_window(Findings& findings, std::optional<scene::Image>& picture) {
    if (!platform::has_display()) {
        findings.ok("there is no display, so the window was not tried");
        return;
    }
    const auto desktop = ui::Desktop::connect();
    if (const Result<ui::Window> window =
            desktop ? ui::Window::open("Diecast doctor", {64, 64}) : desktop.error())
        examine_driver(findings, picture);
    else
        findings.problem(window.error().message);
}

void save_known_die(Findings& findings, const std::optional<scene::Image>& picture, const std::string& path) {
    if (const Status saved =
            picture ? scene::write_png(*picture, path) : Error{"There is no picture to save."})
        findings.ok("the die is in " + path);
    else
        findings.problem(saved.error().message);
}

Exit run_doctor(const DoctorOptions& options) {
    std::error_code ignored;
    const fs::path folder = fs::absolute(data_folder(options.data_dir), ignored);
    std::optional<scene::Image> picture;
    Findings findings;
    findings.check("Version", [&] { findings.ok("Diecast " DIECAST_VERSION); });
    findings.check("System", [&] { findings.ok(platform::system_name()); });
    findings.check("Data", [&] { examine_folder(findings, folder); });
    findings.check("Database", [&] { examine_database(findings, folder); });
    findings.check("Server", [&] { examine_server(findings, folder); });
    findings.check("Fonts", [&] { examine_fonts(findings); });
    findings.check("Tools", [&] { examine_tools(findings); });
    // Drivers come last, since they are the likeliest to crash.
    findings.check("Sound", [&] { examine_sound(findings); });
    findings.check("Pictures", [&] { examine_headless(findings, picture); });
    findings.check("Window", [&] { examine_window(findings, picture); });
    if (options.png)
        findings.check("Saved", [&] { save_known_die(findings, picture, *options.png); });
    return findings.conclude();
}

} // namespace

Command doctor_command() {
    const auto typed = std::make_shared<DoctorOptions>();
    return {.name = "doctor",
            .summary = "Check this machine's graphics, sound, fonts, data and server",
            .options = {option("--png", &typed->png, a_file(), "Write the picture of the die that it checks"),
                        data_option(typed->data_dir)},
            .examples = {{"diecast doctor --png die.png"}},
            .remark = "The report holds no secrets. The exit status is 1 if it finds a problem.",
            .run = running(run_doctor, typed)};
}

} // namespace diecast::cli
