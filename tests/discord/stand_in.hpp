// A stand-in for Discord's webhooks on loopback, which holds its caller to the documented rules.
#pragma once

#include <deque>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace diecast::testing {

class DiscordStandIn {
public:
    /// So many posts in each window.
    struct Limit {
        int posts = 1000;
        double seconds = 1;
    };

    /// A reply to give in place of the usual one. Status 0 is none at all.
    struct Reply {
        int status = 200;
        std::string headers;
        std::string body = "{}";
    };

    struct Seen {
        std::size_t requests = 0;
        std::vector<std::string> messages;
        std::vector<std::string> offences; ///< Rules that were broken.

        std::string all() const;
    };

    DiscordStandIn();
    DiscordStandIn(const DiscordStandIn&) = delete;
    DiscordStandIn& operator=(const DiscordStandIn&) = delete;
    ~DiscordStandIn();

    static constexpr const char* token = "s3cret-t0ken";
    std::string address() const;

    void limit(Limit limit);
    void reply_next_with(Reply reply);
    /// Another client has used up the window, so the next post gets a 429.
    void exhaust(double seconds);
    Seen seen() const;

private:
    void serve();
    Reply answer(const std::string& head, const std::string& body);
    Reply within_limit(const std::string& body);

    int listener_;
    int port_ = 0;
    mutable std::mutex mutex_;
    Seen seen_;
    std::deque<Reply> scripted_;
    Limit limit_;
    int left_ = 0;
    double window_ends_ = 0;
    double quiet_until_ = 0; ///< The caller has been told to wait until then.
    bool deleted_ = false;
    std::thread thread_;
};

} // namespace diecast::testing
