#include "server/http.hpp"

#include "base/json.hpp"
#include "base/numbers.hpp"
#include "base/url.hpp"
#include "diecast/text/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::server {
namespace {

/// `plus` is what a `+` stands for.
std::string form_decoded(std::string_view encoded, char plus) {
    std::string text{encoded};
    std::ranges::replace(text, '+', plus);
    return base::percent_decoded(text);
}

bool contains_text(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string plain_word(std::string_view typed) {
    return text::folded(text::tidied(typed));
}

bool takes_a_list(std::string_view field) {
    return plain_word(field) == "channel" || plain_word(field) == "reroll";
}

/// The dice of /api/show are the one field with parts. They are kept as JSON, for that route to read.
bool is_in_groups(std::string_view field, int depth, bool is_name) {
    constexpr int deepest = 12;
    return (depth > 1 || !is_name) && depth < deepest && plain_word(field) == "groups";
}

} // namespace

Response json_response(const base::Json& json, Code code) {
    return {code, base::json_text(json)};
}

Response refusal(Code code, std::string_view why) {
    Response response = json_response({{"error", why}}, code);
    if (code == Code::unauthorised)
        response.headers.emplace_back("WWW-Authenticate", "Bearer");
    if (code == Code::too_many)
        response.headers.emplace_back("Retry-After", "1");
    return response;
}

Response refusal(const Error& error) {
    base::Json json{{"error", error.message}};
    if (error.place)
        json["place"] = {error.place->begin, error.place->end};
    for (const auto& [meaning, formula] : error.suggestions)
        json["suggestions"].push_back({{"meaning", meaning}, {"formula", formula}});
    return json_response(json, Code::bad_request);
}

Fields::Fields(std::string_view target) {
    add_form(target.substr(std::min(path_of(target).size() + 1, target.size())));
}

Status Fields::add_body(const Request& request) {
    const std::string start = text::tidied(request.body);
    if (start.empty())
        return Done{};
    // curl calls whatever it posts a form.
    if (start.starts_with('{') || !contains_text(request.content_type, "x-www-form-urlencoded"))
        return add_json(request.body);
    add_form(request.body);
    return Done{};
}

void Fields::add_form(std::string_view form) {
    while (!form.empty()) {
        const std::string_view pair = form.substr(0, form.find('&'));
        form.remove_prefix(std::min(pair.size() + 1, form.size()));
        const std::size_t equals = pair.find('=');
        const std::string_view value = equals == std::string_view::npos ? "true" : pair.substr(equals + 1);
        const bool pluses_are_escaped = contains_text(value, "%2B") || contains_text(value, "%2b");
        fields_.push_back({plain_word(form_decoded(pair.substr(0, equals), ' ')),
                           without_bidi_controls(form_decoded(value, ' ')),
                           without_bidi_controls(form_decoded(value, pluses_are_escaped ? ' ' : '+'))});
    }
}

Status Fields::add_json(std::string_view body) {
    using Json = nlohmann::json; // base::Json takes quadratic time over an object with very many names.
    using Event = Json::parse_event_t;
    std::string key;
    std::optional<std::string> nested_key; // The first that holds an object, or an array where none may be.
    const auto add = [&](const Json& value) {
        const std::string name = plain_word(key);
        // A null leaves a field unset, but not this one: it still shows that secrecy was in question.
        if (value.is_null() && name == "secret") {
            fields_.push_back({name});
        } else if (!value.is_null()) {
            const std::string text =
                value.is_string() ? without_bidi_controls(value.get<std::string>()) : value.dump();
            fields_.push_back({name, text, text});
        }
    };
    // Members are taken as they are parsed, since the parsed object holds only the last of a repeated name,
    // and `{"secret": true, "secret": false}` must not come out public.
    const auto on_parsed = [&](int depth, Event event, const Json& parsed) {
        if (depth == 0 || nested_key)
            return depth == 0;
        const bool begins = event == Event::array_start || event == Event::object_start;
        if (is_in_groups(key, depth, event == Event::key)) {
            if (depth == 1 && !begins)
                add(parsed);
            return true;
        }
        if (event == Event::key)
            key = parsed.get<std::string>();
        else if (event == Event::value)
            add(parsed);
        else if (event == Event::array_start && depth == 1 && takes_a_list(key))
            add(""); // An empty list is not the same as none.
        else if (begins)
            nested_key = key;
        return !nested_key;
    };
    if (!Json::parse(body, on_parsed, false).is_object())
        return Error{R"(The body must be a JSON object in UTF-8, such as {"formula": "2d6 + 3"}.)"};
    if (nested_key)
        return Error{fmt::format("'{}' must be text, a number, true or false.", *nested_key)};
    return Done{};
}

const Fields::Field* Fields::find(std::string_view name) const {
    const auto last = std::ranges::find(fields_.rbegin(), fields_.rend(), name, &Field::name);
    return last == fields_.rend() || last->text.empty() ? nullptr : &*last;
}

std::optional<std::string> Fields::text(std::string_view name) const {
    const Field* field = find(name);
    return field ? std::optional{field->text} : std::nullopt;
}

std::optional<std::vector<std::string>> Fields::list(std::string_view name) const {
    if (std::ranges::find(fields_, name, &Field::name) == fields_.end())
        return std::nullopt;
    std::vector<std::string> values;
    for (const Field& field : fields_) {
        if (field.name == name && !field.text.empty())
            values.push_back(field.text);
    }
    return values;
}

std::vector<std::string> Fields::spellings(std::string_view name) const {
    const Field* field = find(name);
    if (!field)
        return {};
    if (field->with_pluses == field->text)
        return {field->text};
    return {field->with_pluses, field->text};
}

Result<bool> Fields::flag(std::string_view name, bool otherwise) const {
    const std::string word = plain_word(text(name).value_or(""));
    if (const std::optional<bool> truth = word.empty() ? otherwise : truth_of(word))
        return *truth;
    return Error{fmt::format("'{}' must be true or false.", name)};
}

Result<std::int64_t> Fields::count(std::string_view name, std::int64_t otherwise) const {
    const std::optional<std::string> digits = text(name);
    const auto number = digits ? base::parse_number<std::int64_t>(text::tidied(*digits)) : otherwise;
    if (!number || *number < 0)
        return Error{fmt::format("'{}' must be a whole number from 0 up.", name)};
    return *number;
}

std::string without_bidi_controls(std::string_view text) {
    std::string plain;
    for (const char byte : text) {
        const auto last = static_cast<unsigned char>(byte);
        if ((plain.ends_with("\xE2\x80") && last >= 0xAA && last <= 0xAE) ||
            (plain.ends_with("\xE2\x81") && last >= 0xA6 && last <= 0xA9))
            plain.resize(plain.size() - 2);
        else
            plain += byte;
    }
    return plain;
}

std::optional<bool> truth_of(std::string_view text) {
    const std::string word = plain_word(text);
    if (word == "true" || word == "1" || word == "yes" || word == "on")
        return true;
    if (word == "false" || word == "0" || word == "no" || word == "off")
        return false;
    return std::nullopt;
}

std::string_view path_of(std::string_view target) {
    return target.substr(0, target.find('?'));
}

} // namespace diecast::server
