#include "discord/transfer.hpp"

#include "discord/address.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace diecast::discord {
namespace {

using nlohmann::json;
using Verdict = Reply::Verdict;

constexpr long seconds_to_connect = 10;
constexpr long seconds_in_all = 20;
constexpr std::size_t longest_answer = std::size_t{64} << 10U;

std::size_t keep_answer(const char* bytes, std::size_t /*one*/, std::size_t count, void* answer) {
    std::string& text = *static_cast<std::string*>(answer);
    text.append(bytes, std::min(count, longest_answer - text.size()));
    return count;
}

json parsed(const std::string& text) {
    return json::parse(text, nullptr, /*allow_exceptions=*/false);
}

double seconds_in(const json& value, double otherwise) {
    constexpr double shortest = 0.05;
    constexpr double longest = 24 * 3600;
    return value.is_number() ? std::clamp(value.get<double>(), shortest, longest) : otherwise;
}

Reply unanswered(CURLcode code) {
    const bool unsent = code == CURLE_COULDNT_RESOLVE_HOST || code == CURLE_COULDNT_RESOLVE_PROXY ||
                        code == CURLE_COULDNT_CONNECT || code == CURLE_SSL_CONNECT_ERROR;
    return {unsent ? Verdict::unavailable : Verdict::failed,
            fmt::format("Discord could not be reached ({}).", curl_easy_strerror(code))};
}

Reply answered(long status) {
    if (status / 100 == 2)
        return {Verdict::delivered};
    if (status == 401 || status == 403 || status == 404)
        return {Verdict::gone};
    if (status / 100 == 3)
        return {Verdict::failed, "The address leads elsewhere, and Diecast follows no redirects."};
    if (status == 502 || status == 503)
        return {Verdict::unavailable, fmt::format("Discord is unavailable (HTTP {}).", status)};
    return {Verdict::failed, fmt::format("Discord refused a message (HTTP {}).", status)};
}

} // namespace

Transfer::Transfer(CURLM* multi, const std::string& address, const std::string& body)
    : multi_(multi),
      headers_(curl_slist_append(curl_slist_append(nullptr, "Content-Type: application/json"), "Expect:"),
               curl_slist_free_all),
      handle_(curl_easy_init(), curl_easy_cleanup) {
    CURL* handle = handle_.get();
    curl_easy_setopt(handle, CURLOPT_URL, address.c_str());
    curl_easy_setopt(handle, CURLOPT_COPYPOSTFIELDS, body.c_str());
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers_.get());
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "Diecast/" DIECAST_VERSION);
    curl_easy_setopt(handle, CURLOPT_FOLLOWLOCATION, 0L);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, seconds_to_connect);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT, seconds_in_all);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, keep_answer);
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
        return limited();
    Reply reply = status == 0 ? unanswered(code) : answered(status);
    if (header("X-RateLimit-Remaining") == "0")
        reply.pause = seconds_in(parsed(header("X-RateLimit-Reset-After")), 1);
    return reply;
}

std::string Transfer::header(const char* name) const {
    curl_header* found = nullptr;
    return curl_easy_header(handle_.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value
                                                                                           : "";
}

Reply Transfer::limited() const {
    Reply reply{.verdict = Verdict::limited,
                .pause = seconds_in(parsed(header("Retry-After")), 5),
                .global = header("X-RateLimit-Global") == "true"};
    if (json body = parsed(answer_); body.is_object()) {
        reply.pause = seconds_in(body["retry_after"], reply.pause);
        reply.global = reply.global || body["global"] == true;
    }
    return reply;
}

} // namespace diecast::discord
