#include "gui/harness/private_desktop.hpp"

#include "compat/catch.hpp"
#include "platform/linux/gio.hpp"

#include <array>
#include <atomic>
#include <map>
#include <mutex>

namespace diecast::testing {
namespace {

using platform::Owned;

constexpr const char* appearance = "org.freedesktop.appearance";
constexpr const char* settings = "org.freedesktop.portal.Settings";

Owned<GVariant> ask_bus(GDBusConnection* bus, const char* method, GVariant* arguments) {
    return Owned<GVariant>{g_dbus_connection_call_sync(bus, "org.freedesktop.DBus", "/org/freedesktop/DBus",
                                                       "org.freedesktop.DBus", method, arguments, nullptr,
                                                       G_DBUS_CALL_FLAGS_NONE, -1, nullptr, nullptr)};
}

std::string printed(GVariant* value) {
    return Owned<char>{g_variant_print(value, TRUE)}.get();
}

} // namespace

class StandIn::Parts {
public:
    platform::Bus bus;
    std::atomic<std::optional<unsigned>> reduced_motion;
    std::atomic<bool> hanging = false;
    std::mutex mutex;
    std::multimap<std::string, std::string> holds; ///< By caller.
    Words notifications;

    /// GIO calls it on a thread of its own, for every message. Calls that it leaves get an error.
    static GDBusMessage* filter(GDBusConnection* bus, GDBusMessage* message, gboolean incoming, void* self) {
        if (incoming == FALSE || g_dbus_message_get_message_type(message) != G_DBUS_MESSAGE_TYPE_METHOD_CALL)
            return message;
        if (Parts& parts = *static_cast<Parts*>(self); !parts.hanging) {
            GVariant* answer = parts.answer(message);
            if (!answer)
                return message;
            const Owned<GDBusMessage> reply{g_dbus_message_new_method_reply(message)};
            g_dbus_message_set_body(reply.get(), answer);
            g_dbus_connection_send_message(bus, reply.get(), G_DBUS_SEND_MESSAGE_FLAGS_NONE, nullptr,
                                           nullptr);
        }
        g_object_unref(message);
        return nullptr;
    }

private:
    GVariant* answer(GDBusMessage* message) {
        const std::string call =
            std::string{g_dbus_message_get_path(message)} + ' ' + g_dbus_message_get_interface(message) +
            '.' + g_dbus_message_get_member(message) + ' ' + g_dbus_message_get_signature(message);
        if (call == "/org/freedesktop/portal/desktop org.freedesktop.portal.Settings.ReadAll as") {
            const std::optional<unsigned> value = reduced_motion;
            return g_variant_new_parsed("({%s: {'color-scheme': <uint32 1>, %s: <%u>}},)", appearance,
                                        value ? "reduced-motion" : "contrast", value.value_or(1));
        }
        if (call == "/org/freedesktop/portal/desktop org.freedesktop.portal.Inhibit.Inhibit sua{sv}")
            return hold(message, g_variant_new("(o)", "/org/freedesktop/portal/desktop/request/1"));
        if (call == "/org/freedesktop/ScreenSaver org.freedesktop.ScreenSaver.Inhibit ss")
            return hold(message, g_variant_new("(u)", 1));
        if (call == "/org/freedesktop/Notifications org.freedesktop.Notifications.Notify susssasa{sv}i") {
            const std::scoped_lock lock{mutex};
            notifications.push_back(printed(g_dbus_message_get_body(message)));
            return g_variant_new("(u)", 1);
        }
        return nullptr;
    }

    GVariant* hold(GDBusMessage* message, GVariant* answer) {
        const std::scoped_lock lock{mutex};
        holds.emplace(g_dbus_message_get_sender(message), printed(g_dbus_message_get_body(message)));
        return answer;
    }
};

StandIn::StandIn(const PrivateDesktop& desktop, Service service, std::optional<unsigned> reduced_motion)
    : parts_(std::make_unique<Parts>()) {
    REQUIRE(std::getenv("DBUS_SESSION_BUS_ADDRESS") == desktop.bus_address());
    parts_->reduced_motion = reduced_motion;
    parts_->bus = platform::connect_to_session(nullptr);
    REQUIRE(parts_->bus);
    g_dbus_connection_add_filter(parts_->bus.get(), Parts::filter, parts_.get(), nullptr);
    constexpr std::array names{"org.freedesktop.portal.Desktop", "org.freedesktop.ScreenSaver",
                               "org.freedesktop.Notifications"};
    const char* name = names.at(static_cast<std::size_t>(service));
    REQUIRE(ask_bus(parts_->bus.get(), "RequestName", g_variant_new("(su)", name, 0)));
}

StandIn::~StandIn() {
    parts_->bus.reset(); // First, so that no call finds the rest gone.
}

void StandIn::set_reduced_motion(unsigned value) {
    parts_->reduced_motion = value;
    g_dbus_connection_emit_signal(
        parts_->bus.get(), nullptr, "/org/freedesktop/portal/desktop", settings, "SettingChanged",
        g_variant_new("(ssv)", appearance, "reduced-motion", g_variant_new_uint32(value)), nullptr);
}

void StandIn::hang() {
    parts_->hanging = true;
}

Words StandIn::notifications() const {
    const std::scoped_lock lock{parts_->mutex};
    return parts_->notifications;
}

Words StandIn::holds() const {
    std::unique_lock lock{parts_->mutex};
    const auto all = parts_->holds;
    lock.unlock();
    Words held;
    for (const auto& [caller, arguments] : all) {
        if (ask_bus(parts_->bus.get(), "GetNameOwner", g_variant_new("(s)", caller.c_str())))
            held.push_back(arguments);
    }
    return held;
}

} // namespace diecast::testing
