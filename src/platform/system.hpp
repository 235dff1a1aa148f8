// What the program asks of the operating system. Each system has a folder of its own.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace diecast::platform {

/// An environment variable, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

/// Where stored data lives: `chosen`, else $DIECAST_HOME, else the system's usual place.
/// Empty if the user has no home. The folder may not exist yet.
std::filesystem::path data_folder(const std::filesystem::path& chosen = {});

/// A path as people type or paste it: in quotes, with spaces around it, or starting with "~/".
std::filesystem::path typed_path(std::string text);

/// Whether the environment names a display on which to open a window.
bool has_display();

/// Stops sound libraries from complaining on standard error when there is no device. Call it before they
/// start.
void quieten_sound_drivers();

/// A moment, in seconds since 1970, in the user's time zone. `format` is that of strftime.
std::string local_time(std::int64_t seconds, const char* format);

} // namespace diecast::platform
