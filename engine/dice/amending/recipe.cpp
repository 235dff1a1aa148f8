// Formulas and recipes, kept for later.
#include "diecast/dice/amend.hpp"

#include "dice/packs/pack_json.hpp"
#include "dice/packs/terms.hpp"

#include <algorithm>
#include <map>

namespace diecast::dice {
namespace {

Json saved_json(const SavedFormula& formula) {
    Json json{{"text", formula.text}, {"rules", name_of(formula.rules)}, {"edition", formula.edition}};
    if (!formula.names.empty())
        json["names"] = std::map<std::string, double>(formula.names.begin(), formula.names.end());
    if (!formula.pack.empty())
        json["pack"] = Json::parse(formula.pack, nullptr, /*allow_exceptions=*/false);
    return json;
}

/// Like the JSON library, it throws for anything else.
SavedFormula saved_in(const Json& json) {
    const auto names = json.value("names", std::map<std::string, double>{});
    return {json.at("text").get<std::string>(), rules_named(json.at("rules").get<std::string>()).value(),
            NamedNumbers(names.begin(), names.end()), json.at("edition").get<int>(),
            json.contains("pack") ? ascii_text(json["pack"]) : ""};
}

} // namespace

SavedFormula saved(const Formula& formula) {
    SavedFormula kept{.text = formula.text(),
                      .rules = formula.rules(),
                      .names = names_in(formula),
                      .pack = pack_used_by(formula.tree())};
    if (formula.picks())
        return kept;
    const Result<Formula> read_back = restored(kept);
    if (std::string printed = formula.printed(); !read_back || read_back->printed() != printed)
        kept.text = std::move(printed);
    return kept;
}

Result<Formula> restored(const SavedFormula& formula) {
    const auto names = [&](std::string_view name) {
        const auto found = std::ranges::find(formula.names, name, &NamedNumbers::value_type::first);
        return found == formula.names.end() ? std::nullopt : std::optional{found->second};
    };
    Context context{.rules = formula.rules, .names = names, .edition = formula.edition};
    if (!formula.pack.empty()) {
        Result<Pack> pack = pack_from_json(formula.pack);
        if (!pack)
            return pack.error();
        context.packs = {std::make_shared<const Pack>(*std::move(pack))};
    }
    return parse(formula.text, context);
}

/// An array: the first formula, and then each change.
std::string to_json(const Recipe& recipe) {
    Json json = Json::array({saved_json(recipe.formula)});
    for (const auto& change : recipe.changes) {
        if (const auto* scale = std::get_if<Scale>(&change))
            json.push_back(*scale == Scale::half ? "half" : "double");
        else if (const auto* follow_up = std::get_if<FollowUp>(&change))
            json.push_back({{"action", follow_up->name}});
        else
            json.push_back(saved_json(std::get<SavedFormula>(change)));
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<Recipe> recipe_from_json(std::string_view json) {
    try {
        const Json parts = Json::parse(json);
        Recipe recipe{saved_in(parts.at(0))};
        for (std::size_t i = 1; i < parts.size(); ++i) {
            if (parts[i] == "half" || parts[i] == "double")
                recipe.changes.emplace_back(parts[i] == "half" ? Scale::half : Scale::twice);
            else if (parts[i].contains("action"))
                recipe.changes.emplace_back(FollowUp{parts[i]["action"].get<std::string>()});
            else
                recipe.changes.emplace_back(saved_in(parts[i]));
        }
        return recipe;
    } catch (const std::exception& problem) {
        return Error{std::string{"That is not the JSON of a recipe: "} + problem.what()};
    }
}

} // namespace diecast::dice
