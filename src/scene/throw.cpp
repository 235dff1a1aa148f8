#include "scene/throw.hpp"

#include "diecast/dice/json.hpp"
#include "physics/plan.hpp"
#include "scene/camera.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace diecast::scene {
namespace {

constexpr std::size_t most_waves = 5;
constexpr float pause_between_waves = 0.35f; // Seconds, in which to see which dice brought more.

/// A held die's flight was over before the throw began.
Flight lying_at(const physics::Pose& pose) {
    return {.track = {.poses = {pose}}, .turn = {1, 0, 0, 0}, .start = -1, .all_rest = -1};
}

using OrderedJson = nlohmann::ordered_json;

OrderedJson list(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

OrderedJson describe(const DieFaces& faces) {
    OrderedJson json;
    for (const glm::vec3 vertex : faces.solid->vertices)
        json["vertices"].push_back(list(vertex));
    for (std::size_t i = 0; i < faces.labels.size(); ++i) {
        const solids::Side& side = faces.solid->sides[i];
        json["faces"].push_back(
            {{"label", faces.labels[i]}, {"normal", list(side.up)}, {"numeral_up", list(side.numeral_up)}});
    }
    return json;
}

OrderedJson describe(const Piece& piece, std::string_view usual_style) {
    return {{"solid", piece.faces->name},
            {"label", piece.label},
            {"style", piece.style ? std::string_view(piece.style->name) : usual_style},
            {"dimmed", piece.marks.dimmed()},
            {"wave", piece.wave}};
}

OrderedJson describe(const Piece& piece, std::string_view usual_style, physics::Pose rest,
                     const Camera& camera) {
    const Rect box = screen_box(camera, {piece, rest});
    const glm::ivec4 pixels{std::floor(box.left), std::floor(box.top), std::ceil(box.right),
                            std::ceil(box.bottom)};
    OrderedJson json = describe(piece, usual_style);
    json["position"] = list(rest.position);
    json["orientation"] = {rest.orientation.w, rest.orientation.x, rest.orientation.y, rest.orientation.z};
    json["screen"] = {pixels.x, pixels.y, pixels.z, pixels.w};
    return json;
}

} // namespace

Throw begin_throw(const dice::Outcome& outcome, physics::Tray tray, const Sharing& sharing,
                  const Styling& styling) {
    Throw thrown = begin_throw(pieces_of(outcome, most_shown_pieces, styling), tray, sharing);
    thrown.left_out = count_pieces(outcome).all - thrown.pieces.size();
    return thrown;
}

Throw begin_throw(std::vector<Piece> pieces, physics::Tray tray, const Sharing& sharing) {
    Throw thrown{.tray = tray, .pieces = std::move(pieces)};
    thrown.flights.resize(thrown.pieces.size());
    std::map<int, std::vector<std::size_t>> waves;
    for (std::size_t i = 0; i < thrown.pieces.size(); ++i) {
        if (const auto lying = sharing.lying.find(i); lying != sharing.lying.end())
            thrown.flights[i] = lying_at(lying->second);
        else
            waves[thrown.pieces[i].wave].push_back(i);
    }

    std::size_t room = physics::capacity(tray);
    room -= std::min(room, sharing.other_dice + sharing.lying.size());
    room = std::min(room, sharing.most_thrown);
    for (auto& [number, members] : waves) {
        if (room == 0 || thrown.unplanned.size() == most_waves)
            break;
        members.resize(std::min({members.size(), room, most_thrown_dice}));
        room -= members.size();
        thrown.unplanned.push_back(std::move(members));
    }
    return thrown;
}

float next_wave_start(const Throw& thrown) {
    return thrown.seconds > 0 ? thrown.seconds + pause_between_waves : 0;
}

physics::WaveRequest next_wave(const Throw& thrown, std::uint64_t seed, std::optional<glm::vec2> direction) {
    physics::WaveRequest request{.tray = thrown.tray, .direction = direction};
    for (const std::size_t member : thrown.unplanned.front())
        request.dice.push_back(&thrown.pieces[member].solid());
    for (std::size_t i = 0; i < thrown.pieces.size(); ++i) {
        if (const auto& flight = thrown.flights[i])
            request.landed.push_back({&thrown.pieces[i].solid(), flight->track.poses.back()});
    }
    request.seed = seed + request.landed.size();
    for (const physics::Landed& die : request.landed) {
        request.near = request.near.value_or(glm::vec2{}) +
                       glm::vec2(die.pose.position) / static_cast<float>(request.landed.size());
    }
    return request;
}

void add_obstacles(physics::WaveRequest& request, const Throw& thrown, int step) {
    for (std::size_t i = 0; i < thrown.pieces.size(); ++i) {
        const std::optional<Flight>& flight = thrown.flights[i];
        if (!flight)
            continue;
        const int shift = steps_in(flight->start) - step;
        const solids::Solid* solid = &thrown.pieces[i].solid();
        if (flight->track.last_step() + shift <= 0)
            request.landed.push_back({solid, flight->track.poses.back()});
        else
            request.in_flight.push_back({solid, {flight->track.first_step + shift, flight->track.poses}});
    }
}

void add_wave(Throw& thrown, physics::Wave wave) {
    const std::vector<std::size_t> members = std::move(thrown.unplanned.front());
    thrown.unplanned.erase(thrown.unplanned.begin());
    const float start = next_wave_start(thrown);
    thrown.seconds = start + wave.seconds;
    thrown.plan_ms += wave.plan_ms;

    for (std::size_t i = 0; i < members.size(); ++i) {
        const Piece& piece = thrown.pieces[members[i]];
        const glm::quat turn = physics::turn_to_show(piece.solid(), wave.tracks[i].poses.back().orientation,
                                                     sides_showing(piece));
        thrown.flights[members[i]] = Flight{std::move(wave.tracks[i]), turn, start, thrown.seconds};
    }
    for (physics::Impact impact : wave.impacts) {
        impact.seconds += start;
        impact.die = members.at(impact.die);
        thrown.impacts.push_back(impact);
    }
}

std::vector<Piece> unthrown_pieces(const Throw& thrown) {
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i < thrown.pieces.size(); ++i) {
        if (!thrown.flights[i])
            pieces.push_back(thrown.pieces[i]);
    }
    return pieces;
}

Throw plan_throw(const dice::Outcome& outcome, physics::Tray tray, std::uint64_t seed,
                 const Styling& styling) {
    Throw thrown = begin_throw(outcome, tray, {}, styling);
    while (!thrown.unplanned.empty())
        add_wave(thrown, physics::plan_wave(next_wave(thrown, seed)));
    return thrown;
}

std::string to_json(const dice::Outcome& outcome, const Throw& thrown, const View& view,
                    std::string_view usual_style) {
    OrderedJson json{{"roll", OrderedJson::parse(dice::to_json(outcome))},
                     {"seconds", thrown.seconds},
                     {"plan_ms", thrown.plan_ms},
                     {"solids", OrderedJson::object()},
                     {"dice", OrderedJson::array()}};
    const Camera camera = camera_for(thrown.tray, view);
    for (std::size_t i = 0; i < thrown.pieces.size(); ++i) {
        const Piece& piece = thrown.pieces[i];
        if (!json["solids"].contains(piece.faces->name))
            json["solids"][piece.faces->name] = describe(*piece.faces);
        if (const auto& flight = thrown.flights[i])
            json["dice"].push_back(describe(piece, usual_style, flight->rest(), camera));
        else
            json["tokens"].push_back(describe(piece, usual_style));
    }
    return json.dump();
}

} // namespace diecast::scene
