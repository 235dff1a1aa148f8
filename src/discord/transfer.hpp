// One post, and what Discord's reply to it means.
#pragma once

#include "compat/curl.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace diecast::discord {

struct Reply {
    enum class Verdict : std::uint8_t {
        delivered,
        limited,     ///< Send it again after the pause.
        unavailable, ///< It was not taken, and may be tried again.
        failed,      ///< It was refused, or may have arrived: trying again could post a roll twice.
        gone,        ///< The address must not be used again.
    };

    Verdict verdict = Verdict::failed;
    std::string failure; ///< In our own words, which never hold the address.
    double pause = 0;    ///< Seconds to wait before the next post.
    bool global = false; ///< The pause is for every webhook.
};

/// Runs in a libcurl multi handle for as long as it lives.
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
    Reply limited() const;

    CURLM* multi_;
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_;
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle_;
    std::string answer_;
};

} // namespace diecast::discord
