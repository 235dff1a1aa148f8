#include "server/pages/captions.hpp"

#include "scene/card_inks.hpp"
#include "scene/card_words.hpp"
#include "scene/shading.hpp"
#include "typeset/artwork.hpp"

#include <algorithm>
#include <cmath>

namespace diecast::pages {
namespace {

Json verdict_json(const dice::Verdict& verdict) {
    return {{"id", verdict.id}, {"text", verdict.text}, {"tone", name_of(verdict.tone)}};
}

const char* critical_name(dice::Critical critical) {
    return critical == dice::Critical::success ? "success" : "failure";
}

/// `success` is for programs that know only checks, and a mixed tone has none.
void add_verdict(Json& json, const std::optional<dice::Verdict>& verdict) {
    if (!verdict)
        return;
    json["verdict"] = verdict_json(*verdict);
    if (const std::optional<bool> success = scene::is_success(verdict->tone))
        json["success"] = *success;
}

/// Tags and the list are sent often, so what is empty is left out.
Json summary_json(const scene::Summary& summary) {
    Json json{{"total", summary.total}};
    if (!summary.name.empty())
        json["name"] = summary.name;
    if (!summary.label.empty())
        json["label"] = summary.label;
    if (summary.colour)
        json["colour"] = scene::to_hex(*summary.colour);
    add_verdict(json, summary.verdict);
    if (summary.critical != dice::Critical::none)
        json["critical"] = critical_name(summary.critical);
    return json;
}

/// Its middle, and then the end of its leader line if it has one.
Json place_json(const scene::Tag& tag) {
    Json json = Json::array();
    const auto add = [&](glm::vec2 point) {
        json.push_back(std::round(point.x * 100.0) / 100);
        json.push_back(std::round(point.y * 100.0) / 100);
    };
    add(tag.place);
    if (tag.leader)
        add(*tag.leader);
    return json;
}

} // namespace

Json tray_of(physics::Tray tray, const scene::Theme& theme) {
    const glm::vec2 half = glm::vec2(tray.half_width, tray.half_depth) / scene::tray_unit(tray);
    const scene::UnitCamera camera = scene::unit_camera_for(tray);
    const scene::UnitCamera unit_camera = scene::unit_camera_for({half.x, half.y});
    Json uniforms{{"eye", list(unit_camera.eye)},
                  {"half_floor", list(half + scene::rim_gap)},
                  {"rim_look", list(theme.rim_look())},
                  {"rim", list(glm::vec2(scene::rim_width, scene::rim_height))}};
    uniforms["image_scale"] = list(scene::image_scale(theme, half + scene::rim_gap));
    return {{"eye", list(camera.eye)},
            {"aspect", rounded(camera.aspect)},
            {"half", list(scene::half_size(tray))},
            {"tag", list(scene::tag_size(tray))},
            {"to_box", list(camera.to_box)},
            {"from_box", list(glm::inverse(unit_camera.to_box))},
            {"uniforms", uniforms}};
}

Json card_style_of(const scene::CardStyle& style, GeneratedAssets& assets) {
    Json properties = Json::object();
    if (style.plate || style.text || style.accent) {
        const scene::CardInks inks = scene::inks_of(style);
        for (const auto& [name, ink] :
             std::initializer_list<std::pair<const char*, scene::Colour>>{{"bright", inks.total},
                                                                          {"text", inks.text},
                                                                          {"quiet", inks.dim},
                                                                          {"accent", inks.accent},
                                                                          {"warning", inks.warning},
                                                                          {"good", inks.good},
                                                                          {"bad", inks.bad},
                                                                          {"plate", inks.plate},
                                                                          {"plate-edge", inks.edge}})
            properties[name] = scene::to_hex(ink);
    }
    if (style.typeface != scene::Typeface::sans)
        properties["font"] = '"' + std::string(scene::font_of(style.typeface).family) + '"';
    Json json{{"properties", properties}};
    // A page gets pixels, and never the user's SVG, which could hold a script.
    if (style.logo) {
        json["logo"] = assets.add("logo/" + style.logo->digest, [logo = style.logo] {
            constexpr int side = 320;
            Result<scene::Image> drawn = typeset::draw_artwork(*logo, side);
            scene::Image image = drawn ? *std::move(drawn) : scene::Image::blank(1, 1);
            image.bytes = scene::straight_alpha(std::move(image.bytes));
            return png_file(image);
        });
    }
    return json;
}

Json card_of(const scene::Card& card) {
    Json json{
        {"heading", card.heading}, {"total", card.total}, {"detail", card.detail}, {"remark", card.remark}};
    add_verdict(json, card.verdict);
    for (const scene::Subtotal& subtotal : card.subtotals) {
        json["subtotals"].push_back(
            {{"label", subtotal.label},
             {"total", subtotal.total},
             {"colour", subtotal.colour ? Json(scene::to_hex(*subtotal.colour)) : Json()}});
    }
    if (!card.warning.empty())
        json["warning"] = card.warning;
    if (card.critical != dice::Critical::none)
        json["critical"] = critical_name(card.critical);
    return json;
}

Json tags_of(const table::Captioned& captioned) {
    Json tags = Json::array();
    for (const scene::Tag& tag : captioned.captions.tags) {
        const auto still = std::ranges::find(captioned.still_tags, tag.roll, &scene::Tag::roll);
        Json json = summary_json(tag.summary);
        json["id"] = tag.roll;
        json["at"] = place_json(tag);
        if (still != captioned.still_tags.end() && *still != tag)
            json["by_row"] = place_json(*still);
        tags.push_back(std::move(json));
    }
    return tags;
}

Json list_of(std::span<const scene::ListSection> sections) {
    Json json = Json::array();
    for (const scene::ListSection& section : sections) {
        Json rows = Json::array();
        for (const scene::Summary& row : section.rows)
            rows.push_back(summary_json(row));
        json.push_back(Json::array({section.title, rows}));
    }
    return json;
}

} // namespace diecast::pages
