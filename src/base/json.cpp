#include "base/json.hpp"

#include "diecast/dice/json.hpp"
#include "diecast/text/files.hpp"
#include "diecast/text/text.hpp"

#include <fmt/core.h>

namespace diecast::base {

std::string json_text(const Json& json) {
    return text::printable_json(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json parse_json(std::string_view text) {
    Json json = Json::parse(text, nullptr, false);
    return json.is_discarded() ? Json{} : std::move(json);
}

Result<Json> parse_typed_json(std::string bytes) {
    const Result<std::string> typed = text::decoded(text::from_any_utf16(std::move(bytes)));
    if (!typed)
        return Error{fmt::format("It cannot be read: {}.", typed.error().message)};
    const std::string strict = text::without_trailing_commas(*typed);
    if (const Status sound = dice::check_json(strict); !sound)
        return sound.error();
    return Json::parse(strict, nullptr, true, /*ignore_comments=*/true);
}

Result<Json> read_typed_json(const std::filesystem::path& file, std::size_t most_bytes) {
    // Opening a pipe would wait for ever.
    if (std::error_code failure; !std::filesystem::is_regular_file(file, failure))
        return Error{fmt::format("It cannot be read: {}.", failure ? failure.message() : "it is not a file")};
    if (std::error_code failure; std::filesystem::file_size(file, failure) > most_bytes && !failure)
        return Error{fmt::format("It is larger than {} KiB.", most_bytes >> 10U)};
    Result<std::string> bytes = text::read_bytes(file);
    if (!bytes)
        return Error{fmt::format("It cannot be read: {}.", bytes.error().message)};
    return parse_typed_json(*std::move(bytes));
}

} // namespace diecast::base
