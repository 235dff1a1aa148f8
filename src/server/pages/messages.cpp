// A throw is sent as frames sampled into tracks. A page only interpolates them, so that every rule of
// playback stays in src/scene.
#include "server/pages/messages.hpp"

#include "scene/badges.hpp"
#include "scene/camera.hpp"
#include "scene/playback.hpp"
#include "scene/shading.hpp"
#include "scene/throw.hpp"
#include "server/pages/assets.hpp"
#include "server/pages/captions.hpp"
#include "server/pages/track.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace diecast::pages {
namespace {

/// Only the hardest hits are sent, since a phone cannot mix more.
constexpr std::size_t most_hits = 300;

/// The index of `entry` in `table`, to which it is added if it is new.
std::size_t index_in(Json& table, Json entry) {
    std::size_t place = 0;
    while (place < table.size() && table[place] != entry)
        ++place;
    if (place == table.size())
        table.push_back(std::move(entry));
    return place;
}

Values values_of(const scene::DieInFrame& die) {
    const glm::vec3 at = die.pose.position;
    const glm::quat turn = die.pose.orientation;
    const float dimmed = die.piece.marks.dimmed() ? die.marked : 0;
    const float glowing = die.piece.critical != dice::Critical::none || die.piece.glow ? die.marked : 0;
    return {at.x, at.y, at.z, die.scale, turn.x, turn.y, turn.z, turn.w, dimmed, die.landed, glowing};
}

/// Samples frames into a track for each die and each badge.
class Recorder {
public:
    void add(int tick, const scene::Frame& frame) {
        for (const scene::DieInFrame& die : frame.dice) {
            const Id id{die.roll, die.piece.number};
            Die& recorded = dice_[id];
            recorded.piece = die.piece;
            recorded.style = die.style;
            recorded.keys.push_back({tick, values_of(die)});
            for (const scene::Badge& badge : scene::badges_of(die, frame.dice)) {
                Badge& mark = badges_[{id, badge.glyphs}];
                mark.colour = badge.colour;
                mark.keys.push_back({tick, {badge.centre.x, badge.centre.y, badge.centre.z, badge.radius}});
            }
        }
    }

    Json to_json(GeneratedAssets& assets) const {
        Json models = Json::array();
        Json styles = Json::array();
        Json dice = Json::array();
        for (const auto& [id, die] : dice_) {
            Json style = style_json({.piece = die.piece, .marked = 1, .style = die.style});
            if (die.piece.critical != dice::Critical::none)
                style["critical"] = die.piece.critical == dice::Critical::success ? "success" : "failure";
            dice.push_back({index_in(models, assets.offer(die.piece.faces, die.style)),
                            index_in(styles, std::move(style)), die.piece.number, die.piece.die,
                            packed(quantised(thinned(die.keys), Values{}.size()))});
        }
        Json faces = Json::array();
        Json badges = Json::array();
        for (const auto& [key, badge] : badges_) {
            const Json face{{"picture", assets.offer_badge(key.second)},
                            {"colour", list(badge.colour)},
                            {"aspect", scene::badge_aspect(key.second)}};
            badges.push_back({index_in(faces, face), packed(quantised(thinned(badge.keys), place_values)),
                              key.first.second});
        }
        return {{"models", models}, {"styles", styles}, {"dice", dice}, {"faces", faces}, {"badges", badges}};
    }

private:
    using Id = std::pair<std::int64_t, std::size_t>; ///< A roll, and the number of one of its pieces.
    struct Die {
        scene::Piece piece; ///< As it ends, with all its marks.
        scene::Style style;
        std::vector<Key> keys;
    };
    struct Badge {
        scene::Colour colour{};
        std::vector<Key> keys;
    };

    std::map<Id, Die> dice_;
    std::map<std::pair<Id, std::string>, Badge> badges_;
};

/// Each hit is its time, its place among `sounds`, its gain, its pitch and its pan.
std::string hits_of(const scene::Throw& thrown, const scene::Theme& theme, Json& sounds,
                    GeneratedAssets& assets) {
    std::vector<physics::Impact> impacts = thrown.impacts;
    std::ranges::sort(impacts, std::greater{}, &physics::Impact::speed);
    impacts.resize(std::min(impacts.size(), most_hits));
    std::vector<std::array<float, 5>> hits;
    for (const physics::Impact& impact : impacts) {
        const scene::ImpactSound played =
            scene::sound_of(impact, theme, scene::own_material(thrown.pieces.at(impact.die)));
        const std::size_t sound = index_in(sounds, assets.offer(played.timbre));
        hits.push_back({impact.seconds, static_cast<float>(sound), played.gain, played.pitch,
                        scene::pan_of(impact, thrown.tray)});
    }
    return packed(hits);
}

/// Records dice that lie still, each in its own style.
Json recording_of(const scene::Frame& frame, GeneratedAssets& assets) {
    Recorder recorder;
    recorder.add(0, frame);
    return recorder.to_json(assets);
}

/// Records what scene::frame_at gives, until the picture stops changing, with the sounds.
Json flight_of(const scene::Throw& thrown, const scene::Theme& theme, GeneratedAssets& assets) {
    const int last = static_cast<int>(scene::still_after(thrown) * ticks_per_second) + 1;
    const auto seconds = [](int tick) { return static_cast<float>(tick) / ticks_per_second; };
    Recorder recorder;
    for (int tick = 0; tick <= last; ++tick)
        recorder.add(tick, scene::with_style(scene::frame_at(thrown, seconds(tick)), theme.dice));
    Json json = recorder.to_json(assets);
    json["rests"] = rounded(thrown.seconds);
    json["ends"] = rounded(seconds(last));
    Json sounds = Json::array();
    json["hits"] = hits_of(thrown, theme, sounds, assets);
    json["sounds"] = std::move(sounds);
    return json;
}

/// Every sound that a theme's own dice make, to be fetched before any is rolled.
Json sounds_of(const scene::Theme& theme, GeneratedAssets& assets) {
    using enum physics::Struck;
    Json sounds;
    for (const physics::Struck struck : {floor, wall, die}) {
        for (const bool hard : {false, true})
            sounds.push_back(assets.offer(scene::Timbre{theme.dice.material, theme.surface, struck, hard}));
    }
    return sounds;
}

/// Null for silence.
Json cue_path(const std::vector<float>& samples, GeneratedAssets& assets) {
    if (samples.empty())
        return {};
    std::string text = base::json_text({{"rate", scene::samples_per_second}, {"samples", packed(samples)}});
    std::string path = fmt::format("cue/{:x}", std::hash<std::string>{}(text));
    return assets.add(std::move(path), [text = std::move(text)] { return File{"application/json", text}; });
}

Json shadows_json() {
    Json layers;
    for (const scene::ShadowLayer& layer : scene::shadow_layers) {
        layers.push_back({{"slant", list(layer.slant)},
                          {"softness", list(layer.softness)},
                          {"strength", rounded(layer.strength)},
                          {"through_glass", rounded(layer.through_glass)}});
    }
    return layers;
}

} // namespace

Json look_of(const scene::Theme& theme, GeneratedAssets& assets) {
    const auto& image = theme.surface_image;
    return {{"material", scene::variant_of(theme.dice)},
            {"surface", scene::surface_variant(theme)},
            {"picture", image ? Json(assets.offer(image)) : Json()},
            {"surface_colour", list(scene::to_linear(theme.surface_colour))},
            {"tray_light", list(scene::floor_light(theme, false))},
            {"open_light", list(scene::floor_light(theme, true))},
            {"card_style", card_style_of(theme.card, assets)},
            {"shadows", shadows_json()},
            {"sounds", sounds_of(theme, assets)},
            {"models", assets.usual_models()}};
}

Json effects_of(const audio::Cues& cues, GeneratedAssets& assets) {
    const auto effect_for = [&](dice::Critical critical) {
        return Json{{"name", scene::name_of(cues.choices().effects.of(critical))},
                    {"sound", cue_path(cues.of(critical), assets)}};
    };
    return {{"success", effect_for(dice::Critical::success)},
            {"failure", effect_for(dice::Critical::failure)},
            {"seconds", rounded(scene::effect_seconds)},
            {"reach", rounded(scene::effect_reach)},
            {"mark_reach", rounded(scene::mark_reach)}};
}

Json close_up_of(const std::optional<scene::CloseUp>& close_up) {
    if (!close_up)
        return {};
    const auto corners = [](const scene::Rect& shot) {
        return list(glm::vec4(shot.left, shot.top, shot.right, shot.bottom));
    };
    Json slides = Json::array();
    for (const auto& [roll, piece, by] : close_up->slides)
        slides.push_back({roll, piece, rounded(by.x), rounded(by.y)});
    Json tags = Json::array();
    for (const auto& [roll, place] : close_up->tags)
        tags.push_back({roll, rounded(place.x), rounded(place.y)});
    return {{"aspect", rounded(close_up->aspect)},
            {"unit", rounded(close_up->unit)},
            {"all", corners(close_up->all)},
            {"tight", corners(close_up->tight)},
            {"left_out", close_up->left_out},
            {"slides", slides},
            {"tags", tags}};
}

Json throw_message(const table::Began& began, scene::Theme theme, GeneratedAssets& assets) {
    theme.dice.colour = began.colour.value_or(theme.dice.colour);
    Json json{{"type", "throw"},
              {"id", began.id},
              {"player", began.player},
              {"secret", began.secret},
              {"row", recording_of(scene::with_style(began.row, theme.dice), assets)}};
    if (began.from_chat)
        json["chat"] = true;
    if (began.thrown) {
        json["flight"] = flight_of(*began.thrown, theme, assets);
        json["flight"].update(
            {{"start", began.start}, {"clock", began.clock}, {"speed", rounded(began.speed)}});
    }
    return json;
}

} // namespace diecast::pages
