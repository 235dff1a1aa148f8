#include "gui/harness/private_desktop.hpp"

#include "compat/catch.hpp"

namespace diecast::testing {
namespace {

/// Neither the user's settings nor their loudspeakers are reached.
/// Before any test runs, so that not even one that starts the program by hand can forget it.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): no test should run if this fails.
const Variables no_desktop{{"DBUS_SESSION_BUS_ADDRESS=disabled:", "GSETTINGS_BACKEND=memory",
                            "GSETTINGS_SCHEMA_DIR=/nonexistent", "XDG_DATA_HOME=/nonexistent",
                            "XDG_DATA_DIRS=/nonexistent", "XDG_CONFIG_HOME=/nonexistent",
                            "XDG_CONFIG_DIRS=/nonexistent", "SDL_AUDIODRIVER=dummy"}};

constexpr const char* old_schema = R"(
    <schema id="org.gnome.desktop.interface" path="/org/gnome/desktop/interface/">
      <key name="enable-animations" type="b"><default>true</default></key>
    </schema>
    <enum id="motion"><value nick="no-preference" value="0"/><value nick="reduce" value="1"/></enum>
    <schema id="org.gnome.desktop.a11y.interface" path="/org/gnome/desktop/a11y/interface/">
      <key name="high-contrast" type="b"><default>false</default></key>)";

constexpr const char* recent_key =
    R"(<key name="reduced-motion" enum="motion"><default>'no-preference'</default></key>)";

void run(const Words& command) {
    Process program{command};
    const int status = program.finish();
    INFO(command.front() << ": " << program.errors());
    REQUIRE(status == 0);
}

} // namespace

Variables::Variables(const Words& assignments) {
    for (const std::string& assignment : assignments) {
        const std::string name = assignment.substr(0, assignment.find('='));
        const char* value = std::getenv(name.c_str());
        before_.emplace_back(name, value ? std::optional<std::string>{value} : std::nullopt);
        setenv(name.c_str(), assignment.substr(name.size() + 1).c_str(), 1);
    }
}

Variables::~Variables() {
    for (const auto& [name, value] : before_) {
        if (value)
            setenv(name.c_str(), value->c_str(), 1);
        else
            unsetenv(name.c_str());
    }
}

PrivateDesktop::PrivateDesktop()
    : variables_({"DBUS_SESSION_BUS_ADDRESS=" + bus_address(), "GSETTINGS_BACKEND=keyfile",
                  "GSETTINGS_SCHEMA_DIR=" + (folder_ / "schemas").string(),
                  "XDG_CONFIG_HOME=" + (folder_ / "config").string(),
                  "XDG_CONFIG_DIRS=" + (folder_ / "defaults").string(),
                  "PATH=" + (folder_ / "programs").string() + ':' + std::getenv("PATH")}) {
    std::filesystem::create_directory(folder_ / "config");
    write_file(folder_ / "bus.conf", "<busconfig><type>session</type><listen>" + bus_address() + R"(</listen>
        <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
        </busconfig>)");
    bus_.emplace(Words{"dbus-daemon", "--nofork", "--print-address", "--config-file", folder_ / "bus.conf"});
    eventually([&] { return bus_->output().ends_with('\n') || !bus_->running(); });
    INFO(bus_->errors());
    REQUIRE(bus_->running());
}

void PrivateDesktop::install_gnome_schemas(bool recent) const {
    write_file(folder_ / "schemas/desktop.gschema.xml", std::string{"<schemalist>"} + old_schema +
                                                            (recent ? recent_key : "") +
                                                            "</schema></schemalist>");
    run({"glib-compile-schemas", "--strict", folder_ / "schemas"});
}

void PrivateDesktop::set_gnome(const std::string& schema, const std::string& key,
                               const std::string& value) const {
    run({"gsettings", "--schemadir", folder_ / "schemas", "set", schema, key, value});
}

void PrivateDesktop::set_kdeglobals(std::string_view text) const {
    write_file(folder_ / "config/kdeglobals.new", text);
    std::filesystem::rename(folder_ / "config/kdeglobals.new", folder_ / "config/kdeglobals");
}

void PrivateDesktop::set_default_kdeglobals(std::string_view text) const {
    write_file(folder_ / "defaults/kdeglobals", text);
}

void PrivateDesktop::install_program(const std::string& name, const std::string& script) const {
    write_file(folder_ / "programs" / name, "#!/bin/sh\n" + script + '\n');
    std::filesystem::permissions(folder_ / "programs" / name, std::filesystem::perms::owner_all);
}

void PrivateDesktop::install_speech() const {
    install_program("spd-say", R"(printf '%s\n' "$@" >> "${0%/*}/../spoken")");
}

} // namespace diecast::testing
