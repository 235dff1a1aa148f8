// Requests and responses as plain values, so that routes need no sockets.
#pragma once

#include "diecast/dice/result.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace diecast::server {

namespace limits {
inline constexpr std::size_t header_bytes = std::size_t{16} * 1024; ///< The first line included.
inline constexpr std::size_t body_bytes = std::size_t{64} * 1024;
inline constexpr std::size_t viewers = 256;
/// Connections other than viewers. The two together stay below the usual limit of 1,024 open files.
inline constexpr std::size_t connections = 640;
/// A client that has this much unread is dropped.
inline constexpr std::size_t backlog_bytes = std::size_t{16} * 1024 * 1024;
} // namespace limits

struct Request {
    std::string method = "GET";
    std::string target; ///< The path and the query, still encoded.
    std::string host;
    std::optional<std::string> origin;
    std::string authorization;
    std::string content_type;
    std::string body;
    bool upgrade = false;      ///< It asks to become a WebSocket.
    std::string peer;          ///< The IP address that it came from.
    std::string forwarded_for; ///< The last X-Forwarded-For header, which a tunnel adds.
};

enum class Code : std::uint16_t {
    ok = 200,
    bad_request = 400,
    unauthorised = 401,
    forbidden = 403,
    not_found = 404,
    too_large = 413,
    too_many = 429,
};

struct Response {
    Code code = Code::ok;
    std::string body;
    std::string content_type = "application/json; charset=utf-8";
    std::vector<std::pair<std::string, std::string>> headers;
};

/// To be called once, now or later, by whoever is using the game.
using Reply = std::function<void(Response)>;

Response json_response(const nlohmann::ordered_json& json, Code code = Code::ok);
/// `{"error": "why"}`
Response refusal(Code code, std::string_view why);
/// A 400, with the error's `place` in the formula and its `suggestions`, if it has them.
Response refusal(const Error& error);

/// What a request says, whether in its query, a form or a JSON object. The letter case of a field's name, and
/// the spaces around it, do not matter.
class Fields {
public:
    struct Field {
        std::string name; ///< In lower case.
        std::string text;
        std::string with_pluses; ///< The text, with each `+` of a query read as a plus and not a space.
    };

    /// Reads the query in a request's target.
    explicit Fields(std::string_view target);

    /// Adds the fields of the body, which take precedence.
    Status add_body(const Request& request);

    /// Nothing if it is missing or empty.
    std::optional<std::string> text(std::string_view name) const;
    /// Every value of a field that is repeated, or is a JSON array.
    std::optional<std::vector<std::string>> list(std::string_view name) const;
    /// For text that is typed into addresses by hand: first with `+` as a plus, and then as a space. There is
    /// just one spelling if the value shows which is meant, and none if it is missing.
    std::vector<std::string> spellings(std::string_view name) const;
    Result<bool> flag(std::string_view name, bool otherwise) const;
    /// A whole number from 0 up.
    Result<std::int64_t> count(std::string_view name, std::int64_t otherwise) const;

    /// In the order given, repeats and empty ones included.
    const std::vector<Field>& all() const { return fields_; }

private:
    const Field* find(std::string_view name) const;
    void add_form(std::string_view form);
    Status add_json(std::string_view body);

    std::vector<Field> fields_;
};

/// Drops the characters that embed, override or isolate a direction of writing, U+202A to U+202E and U+2066
/// to U+2069. With them a name could pass for another, or turn the total beside it from 19 into 91.
std::string without_bidi_controls(std::string_view text);
/// Nothing unless the text is a word for true or false.
std::optional<bool> truth_of(std::string_view text);
/// A target without its query.
std::string_view path_of(std::string_view target);

} // namespace diecast::server
