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

    /// Null if the object lacks it.
    static const Json& field(const Json& object, std::string_view name);
    static std::string in_quotes(std::string_view name);
    /// False unless it is an object, and nothing has failed.
    bool has_fields(const Json& json, std::initializer_list<std::string_view> known);
    /// Calls `read` with each item of a list and its place, while messages name it.
    void each(const Json& object, std::string_view name, std::size_t most,
              const std::function<void(const Json&, std::size_t)>& read);
    std::string text_of(const Json& object, std::string_view name, std::string otherwise = {});
    std::string required(const Json& object, std::string_view name);
    /// Text that may be longer than a name. A number, true or false stands for itself.
    std::string long_text(std::string_view what, const Json& value);

    std::vector<std::string>* warnings_;
    std::string place_; ///< It opens each message.
    std::optional<Error> error_;
};

} // namespace diecast::dice
