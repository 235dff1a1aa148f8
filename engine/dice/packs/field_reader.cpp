#include "dice/packs/field_reader.hpp"

#include "diecast/dice/limits.hpp"
#include "diecast/dice/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace diecast::dice {
namespace {

std::string printable_lines(std::string_view text, char line_break) {
    std::string lines;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
         text.remove_prefix(end + 1)) {
        append_printable(lines, text.substr(0, end));
        lines += line_break;
    }
    append_printable(lines, text);
    return lines;
}

} // namespace

std::string shown_json(const Json& json) {
    constexpr std::size_t most_shown = 80;
    if (!json.is_primitive())
        return json.is_array() ? "a list" : "an object";
    const std::string whole = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::string shown;
    append_printable(shown, std::string_view{whole}.substr(0, most_shown));
    return whole.size() > most_shown ? shown + "…" : shown;
}

void FieldReader::fail(std::string_view cause) {
    if (!error_)
        error_ = Error{place_ + std::string{cause}};
}

bool FieldReader::expect(bool sound, std::string_view what, std::string_view expected, const Json& found) {
    if (!sound)
        fail(fmt::format("{} must be {}, not {}.", what, expected, shown_json(found)));
    return !error_;
}

void FieldReader::ignore(const std::string& key, std::string_view known) const {
    if (warnings_ != nullptr)
        warnings_->push_back(
            fmt::format("{}{} is ignored: it is not one of {}.", place_, shown_json(Json(key)), known));
}

std::string FieldReader::words(std::string_view what, const Json& value, bool keeps_lines) {
    std::string text;
    if (!value.is_null() && expect(value.is_string(), what, "text in quotes", value))
        text = printable_lines(value.get_ref<const std::string&>(), keeps_lines ? '\n' : ' ');
    text.erase(text.find_last_not_of(" \n") + 1);
    text.erase(0, text.find_first_not_of(" \n"));
    const auto opens_character = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    };
    if (std::cmp_greater(std::ranges::count_if(text, opens_character), limits::pack_letters))
        fail(fmt::format("{} has over {} characters.", what, limits::pack_letters));
    return text;
}

std::int64_t FieldReader::whole(std::string_view what, const Json& value, std::int64_t most) {
    const double number = value.is_number() ? value.get<double>() : 0;
    const bool sound =
        value.is_number() && number == std::floor(number) && std::abs(number) <= static_cast<double>(most);
    return expect(sound, what, fmt::format("a whole number from -{0} to {0}", most), value)
               ? static_cast<std::int64_t>(number)
               : 0;
}

const Json& FieldReader::field(const Json& object, std::string_view name) {
    static const Json absent;
    if (object.is_object())
        for (auto item = object.begin(); item != object.end(); ++item)
            if (item.key() == name || pack_key(item.key()) == name)
                return *item;
    return absent;
}

std::string FieldReader::in_quotes(std::string_view name) {
    return fmt::format("\"{}\"", name);
}

bool FieldReader::has_fields(const Json& json, std::initializer_list<std::string_view> known) {
    if (!expect(json.is_object(), "it", fmt::format("an object with a \"{}\"", *known.begin()), json))
        return false;
    std::set<std::string> keys;
    for (const auto& item : json.items()) {
        const std::string key = pack_key(item.key());
        if (!keys.insert(key).second)
            fail(fmt::format("it has {} twice.", shown_json(Json(key))));
        if (key != "about" && std::ranges::find(known, key) == known.end())
            ignore(item.key(), fmt::format("{} and about", fmt::join(known, ", ")));
    }
    return true;
}

void FieldReader::each(const Json& object, std::string_view name, std::size_t most,
                       const std::function<void(const Json&, std::size_t)>& read) {
    const Json& list = field(object, name);
    if (list.is_null() || !expect(list.is_array(), in_quotes(name), "a list", list))
        return;
    if (list.size() > most)
        fail(fmt::format("\"{}\" has {} entries, and the limit is {}.", name, list.size(), most));
    const std::string outer = place_;
    for (std::size_t i = 0; i < list.size() && !error_; ++i) {
        place_ = fmt::format("{}\"{}\", entry {}: ", outer, name, i + 1);
        read(list[i], i);
    }
    place_ = outer;
}

std::string FieldReader::text_of(const Json& object, std::string_view name, std::string otherwise) {
    std::string text = words(in_quotes(name), field(object, name));
    return text.empty() ? std::move(otherwise) : std::move(text);
}

std::string FieldReader::required(const Json& object, std::string_view name) {
    std::string text = text_of(object, name);
    if (text.empty())
        fail(fmt::format("it needs a \"{}\".", name));
    return text;
}

std::string FieldReader::long_text(std::string_view what, const Json& value) {
    if (value.is_boolean())
        return value == true ? "1" : "0";
    std::string text;
    if (expect(value.is_string() || value.is_number(), what, "text in quotes", value))
        append_printable(text, value.is_string() ? value.get<std::string>() : value.dump());
    return text;
}

} // namespace diecast::dice
