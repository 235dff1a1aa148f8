// JSON as the program writes and stores it, and as people type it.
#pragma once

#include "diecast/dice/result.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace diecast::base {

/// Members stay in the order in which they were added.
using Json = nlohmann::ordered_json;

/// One line of valid JSON that cannot steer a terminal, whatever bytes its strings hold.
std::string json_text(const Json& json);

/// Null if the text is not JSON.
Json parse_json(std::string_view text);

/// JSON as people save it: with comments, trailing commas, a byte order mark, or in UTF-16. An error is a
/// sentence that gives the cause.
Result<Json> parse_typed_json(std::string bytes);
/// The same for a file, which the error does not name.
Result<Json> read_typed_json(const std::filesystem::path& file, std::size_t most_bytes);

/// A member of an object, or `otherwise` if it is missing or has another type.
template <typename Value>
Value member(const Json& object, const std::string& key, Value otherwise = {}) {
    try {
        return object.at(key).get<Value>();
    } catch (const Json::exception&) {
        return otherwise;
    }
}

} // namespace diecast::base
