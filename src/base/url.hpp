// Web addresses, through libcurl's URL API. Whoever includes this links libcurl.
#pragma once

#include <curl/curl.h>

#include <memory>
#include <string>

// On Windows, libcurl's header brings in the system's, which defines these words away.
#undef far
#undef near

namespace diecast::base {

using CurlText = std::unique_ptr<char, decltype(&curl_free)>;

class Url {
public:
    /// False if libcurl refuses it. `CURLUPART_URL` sets the whole address.
    bool set(CURLUPart part, const std::string& text, unsigned flags = 0) {
        return curl_url_set(url_.get(), part, text.c_str(), flags) == CURLUE_OK;
    }

    /// Empty if the address has no such part.
    std::string get(CURLUPart part) const {
        char* text = nullptr;
        curl_url_get(url_.get(), part, &text, 0);
        const CurlText owner{text, curl_free};
        return text != nullptr ? text : "";
    }

private:
    std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url_{curl_url(), curl_url_cleanup};
};

/// Fit to be a value in a query.
inline std::string percent_encoded(const std::string& text) {
    const CurlText encoded{curl_easy_escape(nullptr, text.c_str(), static_cast<int>(text.size())), curl_free};
    return encoded ? encoded.get() : "";
}

/// A `%` that begins no escape stays as it is, as in `d%`.
inline std::string percent_decoded(const std::string& text) {
    int size = 0;
    const CurlText decoded{curl_easy_unescape(nullptr, text.c_str(), static_cast<int>(text.size()), &size),
                           curl_free};
    return decoded ? std::string(decoded.get(), static_cast<std::size_t>(size)) : "";
}

} // namespace diecast::base
