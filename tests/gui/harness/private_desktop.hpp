// A desktop's settings and services, of a test's own. No test sees those of the person who runs it.
#pragma once

#include "gui/harness/process.hpp"

#include <memory>

namespace diecast::testing {

/// While it lives, this process and those that it starts have these variables. Each is NAME=VALUE.
class Variables {
public:
    explicit Variables(const Words& assignments);
    Variables(const Variables&) = delete;
    Variables& operator=(const Variables&) = delete;
    ~Variables();

private:
    std::vector<std::pair<std::string, std::optional<std::string>>> before_;
};

/// While it lives, programs find a session bus with no services, and settings in a folder that starts empty.
class PrivateDesktop {
public:
    PrivateDesktop();

    /// `recent`: with the key for reduced motion, which older versions of GNOME lack.
    void install_gnome_schemas(bool recent) const;
    void set_gnome(const std::string& schema, const std::string& key, const std::string& value) const;
    /// Saves it as KDE does, by renaming a new file over the old.
    void set_kdeglobals(std::string_view text) const;
    void set_default_kdeglobals(std::string_view text) const;

    /// Puts a shell script first on the path.
    void install_program(const std::string& name, const std::string& script) const;
    /// Installs an spd-say that says nothing, and notes its arguments, one a line, for `spoken`.
    void install_speech() const;
    std::string spoken() const { return read_file(folder_ / "spoken"); }

    std::string bus_address() const { return "unix:path=" + (folder_ / "bus").string(); }
    const TemporaryFolder& folder() const { return folder_; }

private:
    TemporaryFolder folder_;
    Variables variables_;
    std::optional<Process> bus_;
};

/// Stands in for one of the desktop's services on a private bus.
class StandIn {
public:
    enum class Service : std::uint8_t { portal, screen_saver, notifications };

    /// A portal with no `reduced_motion` is one from before that setting.
    StandIn(const PrivateDesktop& desktop, Service service, std::optional<unsigned> reduced_motion = {});
    StandIn(const StandIn&) = delete;
    StandIn& operator=(const StandIn&) = delete;
    ~StandIn();

    void set_reduced_motion(unsigned value);
    /// From now on, it takes calls and never answers them.
    void hang();

    /// The arguments of each call of Inhibit whose caller is still on the bus.
    Words holds() const;
    /// The arguments of each call of Notify.
    Words notifications() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace diecast::testing
