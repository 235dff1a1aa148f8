// What the readers of a pack's dice and of its rolls share.
#pragma once

#include "dice/packs/pack_json.hpp"

namespace diecast::dice {

/// A value as a message quotes it.
std::string shown_json(const Json& json);

/// It keeps the first mistake.
class FieldReader {
public:
    explicit FieldReader(std::vector<std::string>* warnings) : warnings_(warnings) {}

    template <typename T>
    Result<T> result(T value) const {
        return error_ ? Result<T>{*error_} : Result<T>{std::move(value)};
    }

protected:
    void fail(std::string_view cause);
    /// False after any mistake.
    bool expect(bool sound, std::string_view what, std::string_view expected, const Json& found);
    void ignore(const std::string& key, std::string_view known) const;
    /// Short text that is safe to print. Empty for null.
    std::string words(std::string_view what, const Json& value, bool keeps_lines = false);
    std::int64_t whole(std::string_view what, const Json& value, std::int64_t most);

    std::vector<std::string>* warnings_;
    std::string place_; ///< It opens each message.
    std::optional<Error> error_;
};

} // namespace diecast::dice
