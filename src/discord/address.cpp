#include "discord/address.hpp"

#include "compat/curl.hpp"
#include "diecast/text/text.hpp"

#include <algorithm>
#include <memory>

namespace diecast::discord {
namespace {

using Url = std::unique_ptr<CURLU, decltype(&curl_url_cleanup)>;

std::string part_of(const Url& url, CURLUPart which) {
    char* text = nullptr;
    curl_url_get(url.get(), which, &text, 0);
    const std::unique_ptr<char, decltype(&curl_free)> owner{text, curl_free};
    return text ? text : "";
}

bool is_loopback(const std::string& host) {
    return host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

/// Without the quotes or angle brackets that it may have been copied in.
std::string unwrapped(const std::string& text) {
    const bool wrapped =
        text.size() > 2 && std::string_view{"\"'<"}.find(text.front()) != std::string_view::npos;
    return wrapped ? text.substr(1, text.find_last_not_of("\"'>")) : text;
}

} // namespace

Result<Address> checked_address(const std::string& text) {
    const Url url{curl_url(), curl_url_cleanup};
    const bool is_plain = std::ranges::all_of(text, [](char byte) { return byte > ' ' && byte <= '~'; });
    if (!is_plain || curl_url_set(url.get(), CURLUPART_URL, unwrapped(text).c_str(), 0) != CURLUE_OK)
        return Error{"That is not a web address. In Discord, open the channel's Integrations, and press Copy "
                     "Webhook URL."};
    const std::string scheme = part_of(url, CURLUPART_SCHEME);
    const std::string host = text::folded(part_of(url, CURLUPART_HOST));
    if (scheme != "https" && (scheme != "http" || !is_loopback(host)))
        return Error{"A webhook's address must begin with https://, unless it is on this computer."};
    if (!part_of(url, CURLUPART_USER).empty())
        return Error{"A webhook's address may not have a user's name before its host."};
    if (part_of(url, CURLUPART_PATH).find("/webhooks/") == std::string::npos)
        return Error{"That is not a webhook's address, which has /webhooks/ in it. In Discord, open the "
                     "channel's Integrations, and press Copy Webhook URL."};
    if (part_of(url, CURLUPART_QUERY).find("wait=") == std::string::npos)
        curl_url_set(url.get(), CURLUPART_QUERY, "wait=true", CURLU_APPENDQUERY);
    return Address{part_of(url, CURLUPART_URL), host + "/…", is_loopback(host)};
}

} // namespace diecast::discord
