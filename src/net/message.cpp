#include "net/message.hpp"

#include "diecast/text/text.hpp"

#include <fmt/core.h>

namespace diecast::net {

Response refusal(Code code, std::string_view why) {
    Response response{code, fmt::format(R"({{"error":{}}})", text::json_string(why))};
    if (code == Code::unauthorised)
        response.headers.emplace_back("WWW-Authenticate", "Bearer");
    if (code == Code::too_many)
        response.headers.emplace_back("Retry-After", "1");
    return response;
}

Response refusal(const Error& error) {
    if (!error.place)
        return refusal(Code::bad_request, error.message);
    return {Code::bad_request,
            fmt::format(R"({{"error":{},"place":[{},{}]}})", text::json_string(error.message),
                        error.place->begin, error.place->end)};
}

} // namespace diecast::net
