#include "platform/screen_saver.hpp"

#include "platform/linux/gio.hpp"

namespace diecast::platform {
namespace {

constexpr const char* reason = "The dice table fills the screen";
constexpr guint32 idleness = 8; ///< One of the portal's flags for what to inhibit.

/// Both services end a hold when its connection closes, so not even a crash leaves one behind.
void hold(const Worker& worker) {
    const Bus bus = connect_to_session(worker.cancellable());
    if (!bus)
        return;
    const auto inhibit = [&](const char* name, const char* path, const char* interface, GVariant* arguments) {
        return Owned<GVariant>{g_dbus_connection_call_sync(bus.get(), name, path, interface, "Inhibit",
                                                           arguments, nullptr, G_DBUS_CALL_FLAGS_NONE, -1,
                                                           worker.cancellable(), nullptr)} != nullptr;
    };
    if (!inhibit("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver",
                 g_variant_new("(ss)", "Diecast", reason))) {
        inhibit(portal_name, portal_path, "org.freedesktop.portal.Inhibit",
                g_variant_new_parsed("('', %u, {'reason': <%s>})", idleness, reason));
    }
    worker.serve();
}

} // namespace

struct ScreenSaverHold::Parts {
    Worker worker{hold};
};

ScreenSaverHold::ScreenSaverHold() : parts_(std::make_unique<Parts>()) {}

ScreenSaverHold::~ScreenSaverHold() = default;

} // namespace diecast::platform
