#include "assets/assets.hpp"
#include "compat/catch.hpp"
#include "themes/style_json.hpp"

#include <nlohmann/json.hpp>

#include <set>

using namespace diecast;

namespace {

scene::Style style_from(const nlohmann::json& fields) {
    scene::Style style;
    for (const auto& [key, value] : fields.items()) {
        CAPTURE(key);
        const Result<bool> known = themes::read_style_field(key, value, {}, style);
        REQUIRE(known);
        REQUIRE(*known);
    }
    return style;
}

std::vector<scene::Style> built_in_styles() {
    const auto pack = nlohmann::json::parse(assets::file("packs/styles.json"));
    std::vector<scene::Style> styles;
    for (const nlohmann::json& fields : pack.at("styles"))
        styles.push_back(style_from(fields));
    return styles;
}

/// All that tells dice apart for someone who sees no colours.
auto form_of(const scene::Style& style) {
    return std::tuple(style.material, style.pattern, style.typeface, style.edges);
}

} // namespace

TEST_CASE("each built-in style is read back as it is written, and its ink is the one that is drawn") {
    for (const scene::Style& style : built_in_styles()) {
        CAPTURE(style.name);
        CHECK((style_from(nlohmann::json::parse(themes::to_json(style).dump())) == style));
        CHECK(scene::contrast(style.colour, style.ink) >= 4.5f);
    }
}

TEST_CASE("every material but wood, which has a theme, and every pattern and typeface has a built-in style") {
    std::set<scene::Material> materials{scene::Material::wood};
    std::set<scene::Pattern> patterns;
    std::set<scene::Typeface> typefaces;
    for (const scene::Style& style : built_in_styles()) {
        materials.insert(style.material);
        patterns.insert(style.pattern);
        typefaces.insert(style.typeface);
    }
    CHECK(materials.size() == scene::material_names.size());
    CHECK(patterns.size() == scene::pattern_names.size());
    CHECK(typefaces.size() == scene::typeface_names.size());
}

TEST_CASE("the damage types and the first other labels all differ by more than colour") {
    const std::vector<scene::Style> styles = built_in_styles();
    std::set<decltype(form_of({}))> forms;
    for (const std::string_view type : themes::damage_types()) {
        CAPTURE(type);
        const auto style = std::ranges::find(styles, type, &scene::Style::name);
        REQUIRE((style != styles.end()));
        CHECK(forms.insert(form_of(*style)).second);
    }
    for (std::size_t place = 0; place < 14; ++place)
        CHECK(forms.insert(form_of(themes::style_for_label("sneak attack", place))).second);
}

TEST_CASE("a bad field of a style is named, and changes nothing") {
    const auto [key, value] = GENERATE(table<std::string, std::string>({{"pattern", R"("tartan")"},
                                                                        {"second_colour", "7"},
                                                                        {"glowing_ink", R"("yes")"},
                                                                        {"roughness", "2"},
                                                                        {"name", "[]"},
                                                                        {"logo", R"("art/../../crest.png")"},
                                                                        {"logo", R"("/crest.png")"}}));
    scene::Style style;
    const Result<bool> read = themes::read_style_field(key, nlohmann::json::parse(value), "packs", style);
    REQUIRE_FALSE(read);
    CHECK(read.error().message.starts_with('"' + key + "\" must be"));
    CHECK((style == scene::Style{}));
}

TEST_CASE("a key that is not a style's is left to the caller") {
    scene::Style style;
    const Result<bool> read = themes::read_style_field("surface", "felt", {}, style);
    REQUIRE(read);
    CHECK_FALSE(*read);
}
