// The places where Linux desktops keep the wish for reduced motion.
#pragma once

#include "platform/linux/gio.hpp"

namespace diecast::platform {

using MotionReport = std::function<void(bool reduced)>;

// Each is a worker's job. It reports at least once, even if its source is not there, and at each change.
void follow_portal(const Worker& worker, const MotionReport& report);
void follow_gnome(const Worker& worker, const MotionReport& report);
void follow_kde(const Worker& worker, const MotionReport& report);

} // namespace diecast::platform
