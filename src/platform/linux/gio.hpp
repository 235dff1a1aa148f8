// What the users of GIO share.
#pragma once

#include <gio/gio.h>

#include <functional>
#include <memory>
#include <thread>

namespace diecast::platform {

struct Release {
    void operator()(void* object) const { g_object_unref(object); }
    void operator()(char* text) const { g_free(text); }
    void operator()(GMainContext* context) const { g_main_context_unref(context); }
    void operator()(GSettingsSchema* schema) const { g_settings_schema_unref(schema); }
    void operator()(GVariant* value) const { g_variant_unref(value); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Release>;

/// A thread with a main context of its own, so that a slow desktop never holds up the window.
class Worker {
public:
    explicit Worker(std::function<void(const Worker&)> job);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    /// Cancels the job, and waits for it to return.
    ~Worker();

    /// The job gives this to every call that may block.
    GCancellable* cancellable() const { return cancellable_.get(); }
    bool cancelled() const { return g_cancellable_is_cancelled(cancellable()) != FALSE; }

    /// For the job: sleeps, and delivers the signals of objects that it made, until it is cancelled.
    void serve() const;

private:
    Owned<GMainContext> context_{g_main_context_new()};
    Owned<GCancellable> cancellable_{g_cancellable_new()};
    std::thread thread_;
};

/// While it lives, `action` is called for each of an object's signals of one name, whatever they carry.
class Subscription {
public:
    Subscription(void* object, const char* signal, std::function<void()> action);
    Subscription(const Subscription&) = delete;
    Subscription& operator=(const Subscription&) = delete;
    ~Subscription() { g_signal_handler_disconnect(object_, handler_); }

private:
    std::function<void()> action_;
    void* object_;
    gulong handler_;
};

struct Disconnect {
    void operator()(GDBusConnection* connection) const;
};

using Bus = std::unique_ptr<GDBusConnection, Disconnect>;

/// A connection of the caller's own to the session bus. Null if there is no bus: none is ever started.
Bus connect_to_session(GCancellable* cancellable);

inline constexpr const char* portal_name = "org.freedesktop.portal.Desktop";
inline constexpr const char* portal_path = "/org/freedesktop/portal/desktop";

} // namespace diecast::platform
