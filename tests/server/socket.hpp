// A client on loopback that shares no code with the server, and can be as slow or as malformed as a test
// needs.
#pragma once

#include "support/connection.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace diecast::testing {

class Socket : public Connection {
public:
    struct Answer {
        int code = 0;
        std::string body;
    };

    struct Frame {
        static constexpr unsigned text = 1;
        static constexpr unsigned close = 8;
        static constexpr unsigned ping = 9;
        static constexpr unsigned pong = 10;

        unsigned kind = 0;
        std::string bytes;
    };

    using Connection::Connection;

    void get(const std::string& target, const std::string& headers = {}) const {
        send("GET " + target + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n");
    }
    void upgrade(const std::string& target) const {
        get(target, "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                    "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n");
    }
    /// A short frame, with a mask of zeros.
    void say(unsigned kind, const std::string& bytes) const {
        send(std::string{static_cast<char>(0x80U | kind), static_cast<char>(0x80U | bytes.size()), 0, 0, 0,
                         0} +
             bytes);
    }

    /// Takes in what has come, without waiting.
    void read() {
        buffer_.erase(0, buffer_.size() - unread_.size());
        receive(buffer_);
        unread_ = buffer_;
    }

    /// The next response, if all of it has been read.
    std::optional<Answer> take_answer() {
        const std::size_t blank = unread_.find("\r\n\r\n");
        if (blank == std::string::npos)
            return std::nullopt;
        constexpr std::string_view length = "Content-Length: ";
        const std::size_t at = unread_.find(length);
        const std::size_t size =
            at < blank ? std::stoul(std::string{unread_.substr(at + length.size(), 20)}) : 0;
        const int code = std::stoi(std::string{unread_.substr(std::string_view{"HTTP/1.1"}.size(), 4)});
        const std::optional<std::string> body = take(blank + 4, size);
        return body ? std::optional{Answer{code, *body}} : std::nullopt;
    }

    std::optional<Frame> take_frame() {
        if (unread_.size() < 2)
            return std::nullopt;
        const unsigned kind = byte(0) & 0xFU;
        std::size_t size = byte(1);
        std::size_t header = 2;
        if (size >= 126) {
            header = size == 126 ? 4 : 10;
            size = 0;
            for (std::size_t at = 2; at < header && at < unread_.size(); ++at)
                size = (size << 8U) | byte(at);
        }
        std::optional<std::string> bytes = take(header, size);
        return bytes ? std::optional{Frame{kind, *std::move(bytes)}} : std::nullopt;
    }

private:
    unsigned byte(std::size_t at) const { return static_cast<unsigned char>(unread_[at]); }

    std::optional<std::string> take(std::size_t header, std::size_t size) {
        if (unread_.size() < header + size)
            return std::nullopt;
        std::string bytes{unread_.substr(header, size)};
        unread_.remove_prefix(header + size);
        return bytes;
    }

    std::string buffer_;
    std::string_view unread_; ///< The end of the buffer.
};

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The first value of that name in compact JSON, if it is a number or text with no escapes.
inline std::string value_in(const std::string& json, const std::string& name) {
    const std::size_t key = json.find('"' + name + "\":");
    if (key == std::string::npos)
        return {};
    const std::size_t begin = key + name.size() + 3;
    if (json[begin] == '"')
        return json.substr(begin + 1, json.find('"', begin + 1) - begin - 1);
    return json.substr(begin, json.find_first_of(",}", begin) - begin);
}

} // namespace diecast::testing
