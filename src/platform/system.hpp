// What the program asks of the operating system: folders, the environment, local time and network addresses.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace diecast::platform {

/// An environment variable, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

/// Where stored data lives: `chosen`, else $DIECAST_HOME, else the system's usual place.
/// Empty if the user has no home. The folder may not exist yet.
std::filesystem::path data_folder(const std::filesystem::path& chosen = {});

/// Where the running program is. Empty if the system does not say.
std::filesystem::path program_folder();

/// A path as people type or paste it: in quotes, with spaces around it, or starting with "~/".
std::filesystem::path typed_path(std::string text);

/// Whether the environment names a display on which to open a window.
bool has_display();

/// Stops sound libraries from complaining on standard error when there is no device. Call it before they
/// start.
void silence_sound_drivers();

/// A moment, in seconds since 1970, in the user's time zone. `format` is that of strftime.
std::string local_time(std::int64_t seconds, const char* format);

/// How other machines on the local network may address this one. Nothing is sent to find out.
struct LanIdentity {
    std::optional<std::string> address; ///< The IPv4 address that a phone is likeliest to reach.
    std::vector<std::string> names;     ///< Every IPv4 address and name, in lower case.
};

LanIdentity lan_identity();

/// Call it on a server's socket before that is bound. No other socket can then take its address and port, and
/// the next run can have them at once.
void keep_port_to_itself(std::uintptr_t socket);

/// While one lives, a timed wait ends within a millisecond or so, and not at Windows's next tick of 16.
class FineTimers {
public:
    FineTimers();
    FineTimers(const FineTimers&) = delete;
    FineTimers& operator=(const FineTimers&) = delete;
    ~FineTimers(); // NOLINT(performance-trivially-destructible): only Linux has nothing to undo.
};

/// The top folder of each drive. None, on a system with one tree of folders.
std::vector<std::filesystem::path> drives();

/// Whether the system's own file manager would leave it out of a folder's listing.
bool is_concealed(const std::filesystem::path& path);

/// A command that installs ffmpeg, with the system that it is for.
std::string ffmpeg_advice();

// The rest is for src/platform alone, and each system defines it.

/// Empty if the user has none.
std::filesystem::path home_folder();
/// Where the system would have Diecast keep its data. Empty if the user has no home.
std::filesystem::path usual_data_folder();

struct LanAddress {
    std::string text;
    bool connected = false;
    bool is_physical = false; ///< Of a network card, and neither a container's bridge nor a VPN.
};

std::string machine_name();
/// Every IPv4 address but the loopback's.
std::vector<LanAddress> lan_addresses();

} // namespace diecast::platform
