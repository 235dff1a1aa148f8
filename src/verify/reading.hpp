// A log, cut into lines.
#pragma once

#include "verify/log.hpp"

namespace diecast::verify {

struct Line {
    std::size_t place = 0; ///< In the file, from 1.
    std::string_view text;
    std::optional<Record> record;

    template <typename Kind>
    const Kind* as() const {
        return record ? std::get_if<Kind>(&*record) : nullptr;
    }
};

/// It refers to the text that it was read from.
struct Log {
    std::string_view hash;
    std::vector<Line> lines; ///< After the heading.
};

/// A log that was copied from a page or a mail may have no-break spaces, which are never its own.
std::string with_plain_spaces(std::string_view text);

/// Takes any kind of line break, and passes over empty lines and the spaces around a line.
Result<Log> read_log(std::string_view text);

} // namespace diecast::verify
