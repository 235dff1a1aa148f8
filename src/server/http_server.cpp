// The only source that includes Beast, which is slow to compile.
#include "server/http_server.hpp"

#include "platform/system.hpp"
#include "server/beast/websocket_connection.hpp"

#include <map>
#include <mutex>
#include <thread>

namespace diecast::server {
namespace {

using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;

constexpr std::uint16_t going_away = 1001;
constexpr std::uint16_t policy_violation = 1008;

Error listen_error(ErrorCode error, std::uint16_t port) {
    // Windows also denies access to a port that another program, or the system, keeps to itself.
    if (error == asio::error::address_in_use || (error == asio::error::access_denied && port >= 1024)) {
        return {fmt::format("Port {} is in use, perhaps by another copy of Diecast. Close that, or choose "
                            "another port.",
                            port)};
    }
    if (error == asio::error::access_denied)
        return {fmt::format("The system does not allow port {}. Choose one from 1024 up.", port)};
    return {fmt::format("Could not listen on port {}: {}.", port, error.message())};
}

ErrorCode bind_alone(Acceptor& acceptor, const asio::ip::tcp::endpoint& where) {
    ErrorCode error;
    if (acceptor.open(where.protocol(), error))
        return error;
    platform::keep_port_to_itself(static_cast<std::uintptr_t>(acceptor.native_handle()));
    return acceptor.bind(where, error);
}

/// Windows lets one program listen on every address while another has the loopback's, and they would share
/// the requests. So whichever of the two is not wanted is tried first. Only listening makes the firewall ask.
ErrorCode try_other_address(const Executor& executor, const asio::ip::tcp::endpoint& where) {
    if (where.port() == 0)
        return {};
    using Address = asio::ip::address_v4;
    Acceptor trial{executor};
    return bind_alone(
        trial, {where.address().is_unspecified() ? Address::loopback() : Address::any(), where.port()});
}

class BeastServer final : public HttpServer {
public:
    explicit BeastServer(std::function<void()> wake) : wake_(std::move(wake)) {}
    BeastServer(const BeastServer&) = delete;
    BeastServer& operator=(const BeastServer&) = delete;

    ~BeastServer() override {
        if (!thread_.joinable())
            return;
        post([this] {
            send_to_all();
            for (const auto& [id, viewer] : viewers_)
                viewer->close(going_away);
            context_.stop();
        });
        thread_.join();
    }

    ErrorCode start(const Endpoint& endpoint) {
        ErrorCode error;
        const asio::ip::tcp::endpoint where{asio::ip::make_address(endpoint.address, error), endpoint.port};
        if (!error)
            error = try_other_address(acceptor_.get_executor(), where);
        if (!error)
            error = bind_alone(acceptor_, where);
        if (error || acceptor_.listen(Acceptor::max_listen_connections, error))
            return error;
        port_ = acceptor_.local_endpoint(error).port();
        accept();
        thread_ = std::thread{[this] { context_.run(); }};
        return error;
    }

    std::uint16_t port() const override { return port_; }

    std::vector<ClientEvent> take() override {
        const std::scoped_lock lock(mutex_);
        return std::exchange(events_, {});
    }

    void reply(ClientId client, Response response) override {
        post([this, client, response = std::move(response)]() mutable {
            if (const auto connection = connections_.find(client); connection != connections_.end())
                connection->second->answer(std::move(response));
        });
    }

    void upgrade(ClientId client, std::span<const std::string> greeting) override {
        post([this, client, frames = framed(greeting)] { start_websocket(client, frames); });
    }

    void broadcast(std::span<const std::string> messages) override {
        post([this, frames = framed(messages)] {
            // Broadcasts that queued up behind a slow one go out together.
            if (unsent_.empty())
                post([this] { send_to_all(); });
            unsent_ += *frames;
        });
    }

    void disconnect(ClientId client) override {
        post([this, client] {
            if (const auto viewer = viewers_.find(client); viewer != viewers_.end())
                viewer->second->close(policy_violation);
        });
    }

private:
    void post(std::function<void()> work) { asio::post(context_, std::move(work)); }

    void send_to_all() {
        const Bytes frames = share(std::exchange(unsent_, {}));
        for (const auto& [id, viewer] : viewers_)
            viewer->send(frames);
    }

    void notify(ClientEvent event) {
        {
            const std::scoped_lock lock(mutex_);
            events_.push_back(std::move(event));
            if (events_.size() > 1)
                return;
        }
        wake_();
    }

    void accept() {
        acceptor_.async_accept(context_.get_executor(), [this](ErrorCode error, Socket socket) {
            if (!error) {
                add_connection(std::move(socket));
                accept();
                return;
            }
            // Most likely there are no more file descriptors, and trying again at once would spin.
            make_room();
            pause_.expires_after(std::chrono::milliseconds{50});
            pause_.async_wait([this](ErrorCode) { accept(); });
        });
    }

    /// Closes the connection that has kept us waiting longest, so that idle ones cannot lock others out.
    bool make_room() {
        const auto oldest = std::ranges::min_element(connections_, {}, [](const auto& entry) {
            return entry.second->idle_since().value_or(std::chrono::steady_clock::time_point::max());
        });
        if (oldest == connections_.end() || !oldest->second->idle_since())
            return false;
        oldest->second->socket()->close();
        connections_.erase(oldest);
        return true;
    }

    void add_connection(Socket socket) {
        if (connections_.size() >= limits::connections && !make_room())
            return;
        const ClientId id = ++last_id_;
        const auto connection = std::make_shared<HttpConnection>(
            std::make_shared<BufferedSocket>(std::move(socket)),
            HttpConnection::Listeners{
                .on_request = [this, id](Request request) { notify({id, std::move(request)}); },
                .on_closed = [this, id] { connections_.erase(id); }});
        connections_.emplace(id, connection);
        connection->begin();
    }

    void start_websocket(ClientId id, const Bytes& greeting) {
        const auto on_closed = [this, id] {
            viewers_.erase(id);
            notify({id});
        };
        const auto connection = connections_.extract(id);
        if (!connection) {
            on_closed();
            return;
        }
        send_to_all(); // What came before the greeting is not for this viewer.
        const auto viewer = std::make_shared<WebSocketConnection>(connection.mapped()->socket(), on_closed);
        viewers_.emplace(id, viewer);
        viewer->send(greeting);
        viewer->begin(connection.mapped()->request());
    }

    std::function<void()> wake_;
    std::uint16_t port_ = 0;
    std::mutex mutex_;
    std::vector<ClientEvent> events_; ///< Under the mutex. All below it is for the server's thread alone.

    asio::io_context context_{1};
    Acceptor acceptor_{context_.get_executor()};
    asio::steady_timer pause_{context_};
    std::map<ClientId, std::shared_ptr<HttpConnection>> connections_;
    std::map<ClientId, std::shared_ptr<WebSocketConnection>> viewers_;
    std::string unsent_; ///< Frames for all viewers.
    ClientId last_id_ = 0;
    std::thread thread_;
};

} // namespace

Result<std::unique_ptr<HttpServer>> HttpServer::listen(const Endpoint& endpoint, std::function<void()> wake) {
    auto server = std::make_unique<BeastServer>(std::move(wake));
    if (const ErrorCode error = server->start(endpoint))
        return listen_error(error, endpoint.port);
    return std::unique_ptr<HttpServer>{std::move(server)};
}

} // namespace diecast::server
