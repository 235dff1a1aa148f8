#include "platform/linux/gio.hpp"

#include "platform/system.hpp"

namespace diecast::platform {
namespace {

/// GIO's own search ends by launching a bus, which would outlive the program.
std::optional<std::string> session_address() {
    if (auto address = environment("DBUS_SESSION_BUS_ADDRESS"))
        return address;
    const std::optional<std::string> folder = environment("XDG_RUNTIME_DIR");
    if (!folder)
        return std::nullopt;
    const Owned<char> socket{g_dbus_address_escape_value((*folder + "/bus").c_str())};
    return std::string{"unix:path="} + socket.get();
}

void perform(void* action) {
    (*static_cast<std::function<void()>*>(action))();
}

} // namespace

Worker::Worker(std::function<void(const Worker&)> job)
    : thread_([this, work = std::move(job)] {
          g_main_context_push_thread_default(context_.get());
          work(*this);
          g_main_context_pop_thread_default(context_.get());
      }) {}

Worker::~Worker() {
    g_cancellable_cancel(cancellable());
    g_main_context_wakeup(context_.get());
    thread_.join();
}

void Worker::serve() const {
    while (!cancelled())
        g_main_context_iteration(context_.get(), TRUE);
}

Subscription::Subscription(void* object, const char* signal, std::function<void()> action)
    : action_(std::move(action)),
      object_(object),
      handler_(g_signal_connect_data(object, signal, reinterpret_cast<GCallback>(perform), &action_, nullptr,
                                     G_CONNECT_SWAPPED)) {}

void Disconnect::operator()(GDBusConnection* connection) const {
    g_dbus_connection_close_sync(connection, nullptr, nullptr);
    g_object_unref(connection);
}

Bus connect_to_session(GCancellable* cancellable) {
    const std::optional<std::string> address = session_address();
    if (!address)
        return nullptr;
    const auto flags = static_cast<GDBusConnectionFlags>(G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION);
    return Bus{
        g_dbus_connection_new_for_address_sync(address->c_str(), flags, nullptr, cancellable, nullptr)};
}

} // namespace diecast::platform
