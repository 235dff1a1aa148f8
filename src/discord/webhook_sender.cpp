#include "discord/webhook_sender.hpp"

#include "base/json.hpp"
#include "base/url.hpp"
#include "compat/curl.hpp"
#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "discord/message.hpp"
#include "platform/clock.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace diecast::discord {
namespace {

// All times are in seconds.
constexpr double shutdown_grace = 1;
constexpr double longest_sleep = 3600;
/// The pause between two messages to one address: with 16 addresses, that is under Discord's 50 a second in
/// all.
constexpr double least_pause = 0.35;
/// After a 401 or a 403. Discord shuts out a machine that gets 10,000 of those in ten minutes.
constexpr double pause_when_denied = 2;
constexpr double shortest_reported_pause = 10;
constexpr int most_attempts = 3;

bool is_loopback(const std::string& host) {
    return host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

/// In the form that Discord asks for. The project has no web site, so the address is a reserved one.
constexpr const char* user_agent = "DiscordBot (https://diecast.invalid, " DIECAST_VERSION ")";

bool is_discord(const std::string& host) {
    return ("." + host).ends_with(".discord.com") || ("." + host).ends_with(".discordapp.com");
}

/// With no version in its path, Discord answers as version 6, which gives its pauses in milliseconds.
std::string with_api_version(const std::string& path) {
    const std::size_t webhooks = path.find("/webhooks/");
    const std::string root = path.substr(0, webhooks);
    return root == "/api" || root.starts_with("/api/v") ? "/api/v10" + path.substr(webhooks) : path;
}

/// Drops the quotes or angle brackets that it may have been copied in.
std::string unwrapped(const std::string& text) {
    const bool wrapped =
        text.size() > 2 && std::string_view{"\"'<"}.find(text.front()) != std::string_view::npos;
    return wrapped ? text.substr(1, text.find_last_not_of("\"'>")) : text;
}

/// What Discord's reply to a post means.
struct Reply {
    enum class Verdict : std::uint8_t {
        delivered,
        limited,     ///< Send it again after the pause.
        unavailable, ///< It was not taken, and may be tried again.
        failed,      ///< It was refused, or may have arrived: trying again could post a roll twice.
        gone,        ///< The address must not be used again.
    };

    Verdict verdict = Verdict::failed;
    std::string failure; ///< It never holds the address.
    double pause = 0;    ///< Seconds to wait before the next post.
    bool global = false; ///< The pause is for every webhook.
};

using Verdict = Reply::Verdict;

constexpr long seconds_to_connect = 10;
constexpr long seconds_in_all = 20;
constexpr std::size_t longest_answer = std::size_t{64} << 10U;

std::size_t append_answer(const char* bytes, std::size_t /*one*/, std::size_t count, void* answer) {
    std::string& text = *static_cast<std::string*>(answer);
    text.append(bytes, std::min(count, longest_answer - text.size()));
    return count;
}

double seconds_in(const base::Json& value, double otherwise) {
    constexpr double shortest = 0.05;
    constexpr double longest = 24 * 3600;
    return value.is_number() ? std::clamp(value.get<double>(), shortest, longest) : otherwise;
}

Reply connection_failure(CURLcode code) {
    const bool unsent = code == CURLE_COULDNT_RESOLVE_HOST || code == CURLE_COULDNT_RESOLVE_PROXY ||
                        code == CURLE_COULDNT_CONNECT || code == CURLE_SSL_CONNECT_ERROR;
    return {unsent ? Verdict::unavailable : Verdict::failed,
            fmt::format("Discord could not be reached ({}).", curl_easy_strerror(code))};
}

/// Discord's own words for a refusal, after a colon. Empty if there are none, or they quote the address.
std::string reason_in(const base::Json& answer, const std::string& address) {
    constexpr std::size_t longest_reason = 160;
    const std::string reason = text::tidied(base::member<std::string>(answer, "message"));
    const std::string path = address.substr(0, address.find_last_not_of('/', address.find('?') - 1) + 1);
    if (reason.empty() || reason.find(path.substr(path.rfind('/') + 1)) != std::string::npos)
        return {};
    return ": " + text::printable(text::excerpt(reason, longest_reason));
}

std::string_view advice_for(long status, const base::Json& answer) {
    constexpr int forum_needs_a_thread = 220001;
    if (base::member(answer, "code", 0) == forum_needs_a_thread)
        return " In a forum, rolls need a post to go in. Remove the webhook, and add it again with "
               "?thread_id= and the post's ID after its address.";
    if (status == 401)
        return " Copy the webhook's URL again, remove it here, and add it anew.";
    return status == 403 ? " The next roll will be tried. If that fails too, check the channel's permissions."
                         : "";
}

Reply reply_for_status(long status, const base::Json& answer, const std::string& address) {
    if (status / 100 == 2)
        return {Verdict::delivered};
    if (status == 404)
        return {Verdict::gone};
    if (status / 100 == 3)
        return {Verdict::failed, "The address leads elsewhere, and Diecast follows no redirects."};
    if (status == 502 || status == 503)
        return {Verdict::unavailable, fmt::format("Discord is unavailable (HTTP {}).", status)};
    // A firewall or a proxy on the way may also give a 401 or a 403, so neither is taken as final.
    return {Verdict::failed,
            fmt::format("Discord refused a message (HTTP {}{}).{}", status, reason_in(answer, address),
                        advice_for(status, answer)),
            status == 401 || status == 403 ? pause_when_denied : 0};
}

/// One post. It runs in a libcurl multi handle for as long as it lives.
class Transfer {
public:
    Transfer(CURLM* multi, const std::string& address, const std::string& body);
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;
    ~Transfer();

    bool is(const CURL* handle) const { return handle == handle_.get(); }
    /// Once libcurl has finished it with `code`.
    Reply reply(CURLcode code) const;

private:
    std::string header(const char* name) const;
    Reply rate_limited() const;

    CURLM* multi_;
    std::string address_;
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_;
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle_;
    std::string answer_;
};

Transfer::Transfer(CURLM* multi, const std::string& address, const std::string& body)
    : multi_(multi),
      address_(address),
      headers_(curl_slist_append(curl_slist_append(nullptr, "Content-Type: application/json"), "Expect:"),
               curl_slist_free_all),
      handle_(curl_easy_init(), curl_easy_cleanup) {
    CURL* handle = handle_.get();
    curl_easy_setopt(handle, CURLOPT_URL, address.c_str());
    curl_easy_setopt(handle, CURLOPT_COPYPOSTFIELDS, body.c_str());
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers_.get());
    curl_easy_setopt(handle, CURLOPT_USERAGENT, user_agent);
    curl_easy_setopt(handle, CURLOPT_FOLLOWLOCATION, 0L);
    // Windows would refuse a sound certificate whenever its list of revoked ones is out of reach.
    curl_easy_setopt(handle, CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT});
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT, seconds_in_all);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, append_answer);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &answer_);
    // A proxy would see an address that was allowed in the clear only because it stays on this machine.
    if (const Result<Address> checked = checked_address(address); checked && checked->loopback)
        curl_easy_setopt(handle, CURLOPT_PROXY, "");
    compat::allow_quick_exit(handle);
    curl_multi_add_handle(multi_, handle);
}

Transfer::~Transfer() {
    curl_multi_remove_handle(multi_, handle_.get());
}

Reply Transfer::reply(CURLcode code) const {
    long status = 0;
    curl_easy_getinfo(handle_.get(), CURLINFO_RESPONSE_CODE, &status);
    if (status == 429)
        return rate_limited();
    Reply reply = status == 0 ? connection_failure(code)
                              : reply_for_status(status, base::parse_json(answer_), address_);
    if (header("X-RateLimit-Remaining") == "0")
        reply.pause =
            std::max(reply.pause, seconds_in(base::parse_json(header("X-RateLimit-Reset-After")), 1));
    return reply;
}

std::string Transfer::header(const char* name) const {
    curl_header* found = nullptr;
    return curl_easy_header(handle_.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value
                                                                                           : "";
}

Reply Transfer::rate_limited() const {
    Reply reply{.verdict = Verdict::limited,
                .pause = seconds_in(base::parse_json(header("Retry-After")), 5),
                .global = header("X-RateLimit-Global") == "true"};
    if (base::Json body = base::parse_json(answer_); body.is_object()) {
        reply.pause = seconds_in(body["retry_after"], reply.pause);
        reply.global = reply.global || body["global"] == true;
    }
    return reply;
}

CURLM* started_multi() {
    curl_global_init(CURL_GLOBAL_DEFAULT);
    return curl_multi_init();
}

/// The lines that wait for one webhook, and its rate limit.
struct Outbox {
    std::deque<std::string> waiting;
    std::string message;   ///< The one being sent, if any.
    std::size_t lines = 0; ///< In that message.
    int attempts = 0;
    std::unique_ptr<Transfer> transfer;
    double paused_until = 0;
    bool gone = false;

    bool has_work() const { return lines > 0 || !waiting.empty(); }

    void fill_message() {
        for (; !waiting.empty(); waiting.pop_front(), ++lines) {
            if (lines > 0 && length_of(message) + 1 + length_of(waiting.front()) > longest_message)
                return;
            message.append(lines > 0 ? "\n" : "").append(waiting.front());
        }
    }

    void drop_message() {
        message.clear();
        lines = 0;
        attempts = 0;
    }
};

} // namespace

Result<Address> checked_address(const std::string& text) {
    base::Url url;
    const bool is_plain = std::ranges::all_of(text, [](char byte) { return byte > ' ' && byte <= '~'; });
    if (!is_plain || !url.set(CURLUPART_URL, unwrapped(text)))
        return Error{"That is not a web address. In Discord, open the channel's Integrations, and press Copy "
                     "Webhook URL."};
    const std::string scheme = url.get(CURLUPART_SCHEME);
    const std::string host = text::folded(url.get(CURLUPART_HOST));
    if (scheme != "https" && (scheme != "http" || !is_loopback(host)))
        return Error{"A webhook's address must begin with https://, unless it is on this computer."};
    if (!url.get(CURLUPART_USER).empty())
        return Error{"A webhook's address may not have a user's name before its host."};
    if (url.get(CURLUPART_PATH).find("/webhooks/") == std::string::npos)
        return Error{"That is not a webhook's address, which has /webhooks/ in it. In Discord, open the "
                     "channel's Integrations, and press Copy Webhook URL."};
    // Other services take Discord's messages at paths of their own. This machine may be a relay to Discord.
    if (is_discord(host) || is_loopback(host))
        url.set(CURLUPART_PATH, with_api_version(url.get(CURLUPART_PATH)));
    if (url.get(CURLUPART_QUERY).find("wait=") == std::string::npos)
        url.set(CURLUPART_QUERY, "wait=true", CURLU_APPENDQUERY);
    return Address{url.get(CURLUPART_URL), host + "/…", is_loopback(host)};
}

class WebhookSender::State {
public:
    explicit State(std::function<void()> wake) : wake_(std::move(wake)), thread_([this] { run(); }) {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        {
            const std::scoped_lock lock{mutex_};
            stop_by_ = platform::steady_seconds() + shutdown_grace;
        }
        curl_multi_wakeup(multi_.get());
        thread_.join();
    }

    bool post(const std::string& address, std::string line) {
        const std::scoped_lock lock{mutex_};
        Outbox& outbox = outboxes_[address];
        if (outbox.gone) {
            reports_.push_back({.address = address, .gone = true});
            return true;
        }
        if (outbox.waiting.size() >= most_waiting)
            return false;
        outbox.waiting.push_back(std::move(line));
        curl_multi_wakeup(multi_.get());
        return true;
    }

    void cancel(const std::string& address) {
        const std::scoped_lock lock{mutex_};
        if (const auto found = outboxes_.find(address); found != outboxes_.end()) {
            found->second.waiting.clear();
            found->second.drop_message();
        }
    }

    std::vector<DeliveryReport> take_reports() {
        const std::scoped_lock lock{mutex_};
        return std::exchange(reports_, {});
    }

private:
    // The lock is never held while libcurl works, so `post` does not wait for the network.
    void run() {
        while (const std::optional<double> sleep = start_transfers()) {
            curl_multi_poll(multi_.get(), nullptr, 0, static_cast<int>(std::ceil(*sleep * 1000)), nullptr);
            int count = 0;
            curl_multi_perform(multi_.get(), &count);
            while (const CURLMsg* done = curl_multi_info_read(multi_.get(), &count)) {
                finish(done->easy_handle, done->data.result);
                wake_();
            }
        }
    }

    /// Gives how long to sleep, or nothing when it is time to stop.
    std::optional<double> start_transfers() {
        const std::scoped_lock lock{mutex_};
        const double time = platform::steady_seconds();
        double next = stop_by_.value_or(time + longest_sleep);
        bool busy = false;
        for (auto& [address, outbox] : outboxes_) {
            const double due = std::max(outbox.paused_until, all_paused_until_);
            if (!outbox.transfer && outbox.has_work() && due <= time) {
                outbox.fill_message();
                outbox.transfer = std::make_unique<Transfer>(multi_.get(), address, body_for(outbox.message));
            }
            const bool due_soon = !outbox.transfer && outbox.has_work() && due < next;
            next = due_soon ? due : next;
            busy = busy || due_soon || outbox.transfer;
        }
        if (stop_by_ && (!busy || time >= *stop_by_))
            return std::nullopt;
        return next - time;
    }

    void finish(const CURL* handle, CURLcode code) {
        std::unique_ptr<Transfer> finished;
        const std::scoped_lock lock{mutex_};
        for (auto& [address, outbox] : outboxes_) {
            if (!outbox.transfer || !outbox.transfer->is(handle))
                continue;
            finished = std::move(outbox.transfer);
            apply_reply(address, outbox, finished->reply(code));
        }
    }

    void apply_reply(const std::string& address, Outbox& outbox, const Reply& reply) {
        outbox.paused_until = platform::steady_seconds() + std::max(reply.pause, least_pause);
        if (reply.global)
            all_paused_until_ = outbox.paused_until;
        if (reply.verdict == Verdict::limited) {
            if (reply.pause >= shortest_reported_pause)
                reports_.push_back(
                    {address, 0,
                     fmt::format("Discord asks for a pause of {:.0f} seconds. Rolls are waiting.",
                                 reply.pause)});
            return;
        }
        if (reply.verdict == Verdict::unavailable && ++outbox.attempts < most_attempts) {
            outbox.paused_until += 2 * (outbox.attempts - 1);
            return;
        }
        outbox.gone = reply.verdict == Verdict::gone;
        reports_.push_back(
            {address, reply.verdict == Verdict::delivered ? outbox.lines : 0, reply.failure, outbox.gone});
        outbox.drop_message();
        if (outbox.gone)
            outbox.waiting.clear();
    }

    std::function<void()> wake_;
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi_{started_multi(), curl_multi_cleanup};
    std::mutex mutex_;
    std::map<std::string, Outbox> outboxes_;
    std::vector<DeliveryReport> reports_;
    double all_paused_until_ = 0;
    std::optional<double> stop_by_;
    std::thread thread_;
};

WebhookSender::WebhookSender(std::function<void()> wake) : state_(std::make_unique<State>(std::move(wake))) {}

WebhookSender::~WebhookSender() = default;

bool WebhookSender::post(const std::string& address, std::string line) {
    return state_->post(address, std::move(line));
}

void WebhookSender::cancel(const std::string& address) {
    state_->cancel(address);
}

std::vector<DeliveryReport> WebhookSender::take_reports() {
    return state_->take_reports();
}

} // namespace diecast::discord
