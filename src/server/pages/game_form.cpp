#include "server/pages/game_form.hpp"

namespace diecast::pages {
namespace {

Json input_json(const dice::RollInput& input) {
    Json json{{"name", input.name}, {"title", input.title}, {"example", input.example}};
    if (input.is_formula)
        json["formula"] = true;
    else
        json.update({{"min", input.low}, {"max", input.high}});
    if (input.usual)
        json["default"] = *input.usual;
    if (input.optional)
        json["optional"] = true;
    for (const auto& [value, text] : input.choices)
        json["choices"].push_back({{"value", value}, {"text", text}});
    return json;
}

} // namespace

Json game_form_of(const std::optional<dice::Game>& game) {
    if (!game)
        return {};
    Json json{
        {"name", game->name}, {"title", game->title}, {"rolls", Json::array()}, {"presets", Json::array()}};
    for (const auto& roll : game->rolls) {
        Json inputs = Json::array();
        for (const dice::RollInput& input : roll->inputs)
            inputs.push_back(input_json(input));
        json["rolls"].push_back({{"name", roll->name}, {"title", roll->title}, {"inputs", inputs}});
    }
    for (const auto& [name, formula] : game->presets)
        json["presets"].push_back({{"name", name}, {"formula", formula}});
    return json;
}

} // namespace diecast::pages
