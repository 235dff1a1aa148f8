#include "table/active_roll.hpp"

#include "scene/playback.hpp"
#include "scene/sound.hpp"
#include "scene/tidy.hpp"

#include <algorithm>
#include <utility>

namespace diecast::table {
namespace {

double seconds_of(std::int64_t steps) {
    return static_cast<double>(steps) / physics::steps_per_second;
}

} // namespace

std::vector<scene::Piece> pieces_for(const Appearance& seen) {
    const dice::Outcome* outcome = seen.thrown();
    if (!outcome)
        return scene::blank_pieces();
    const bool all_fit = scene::count_pieces(*outcome).all <= scene::most_shown_pieces;
    return scene::pieces_of(*outcome, all_fit ? scene::most_shown_pieces : 0, seen.styling);
}

ActiveRoll::ActiveRoll(const Appearance& seen, scene::Summary summary, std::int64_t series, bool from_chat)
    : id_(seen.id),
      series_(series),
      player_(seen.player),
      summary_(std::move(summary)),
      is_blank_(seen.thrown() == nullptr),
      has_result_(seen.outcome.has_value()),
      has_source_(seen.outcome && !seen.outcome->source.empty()),
      from_chat_(from_chat) {}

void ActiveRoll::stand_for(const Appearance& secret, scene::Summary summary) {
    game_masters_summary_ = std::move(summary);
    if (is_blank_)
        secret_ = {.pieces = pieces_for(secret)};
}

void ActiveRoll::set_row(scene::Frame row, bool needs_whole_tray) {
    needs_whole_tray_ = needs_whole_tray;
    layouts_.fill({std::move(row)});
}

void ActiveRoll::start_throw(scene::Throw thrown, Launch launch) {
    throw_ = std::make_shared<scene::Throw>(std::move(thrown));
    launch_ = launch;
    // Until the rest are planned, only the held dice have a place.
    layouts_.front() = {scene::frame_at(*throw_, 0)};
}

physics::WaveRequest ActiveRoll::next_wave(physics::Tray tray) {
    throw_->tray = tray;
    return scene::next_wave(*throw_, launch_.seed, launch_.direction);
}

void ActiveRoll::add_wave(physics::Wave wave, std::int64_t start) {
    start_ = start;
    if (!wave.tracks.empty())
        scene::add_wave(*throw_, std::move(wave));
    layouts_.front() = {scene::frame_at(*throw_, throw_->seconds)};
}

void ActiveRoll::end_planning(const std::optional<std::vector<physics::Landed>>& tidy_among) {
    if (tidy_among && !is_blank_)
        scene::add_tidying(*throw_, *tidy_among);
    is_planned_ = true;
    // Tokens lie along the rim, where another roll's would cover them, and a larger tray would leave them
    // behind.
    needs_whole_tray_ = !scene::unthrown_pieces(*throw_).empty();
    layouts_.front() = {scene::frame_at(*throw_, scene::still_after(*throw_))};
}

void ActiveRoll::drop_throw() {
    throw_.reset();
    layouts_.front() = {};
}

void ActiveRoll::add_obstacles(physics::WaveRequest& request, std::int64_t step) const {
    if (throw_) {
        // A throw that is long over is as good as one that has just ended, and its steps fit an int.
        constexpr std::int64_t an_hour = std::int64_t{3600} * physics::steps_per_second;
        scene::add_obstacles(request, *throw_,
                             static_cast<int>(std::min(step - start_.value_or(step), an_hour)));
        return;
    }
    for (const scene::DieInFrame& die : layouts_.front().dice.dice)
        request.landed.push_back({&die.piece.solid(), die.pose});
}

float ActiveRoll::seconds_in(double clock) const {
    return start_ ? static_cast<float>(clock - seconds_of(*start_)) : -physics::step_seconds;
}

double ActiveRoll::rests_at() const {
    return throw_ ? seconds_of(start_.value_or(0)) + throw_->seconds : 0;
}

double ActiveRoll::still_at() const {
    // The extra step makes up for rounding.
    return throw_ ? seconds_of(start_.value_or(0) + 1) + scene::still_after(*throw_) : 0;
}

double ActiveRoll::placed_at() const {
    return throw_ ? seconds_of(start_.value_or(0)) + std::max(throw_->seconds, throw_->tidied) : 0;
}

std::vector<dice::Critical> ActiveRoll::criticals() const {
    std::vector<scene::Piece> pieces;
    for (const scene::DieInFrame& die : layouts_.front().dice.dice)
        pieces.push_back(die.piece);
    return scene::criticals_in(pieces);
}

void ActiveRoll::advance(double clock, float speed, physics::Tray tray, std::vector<Event>& events) {
    if (planned() && !std::exchange(begun_, true)) {
        events.emplace_back(Began{.id = id_,
                                  .player = player_,
                                  .colour = summary_.colour,
                                  .secret = !has_result_,
                                  .thrown = throw_,
                                  .row = {tray, layouts_.back().dice.dice},
                                  .speed = speed,
                                  .start = throw_ ? seconds_of(start_.value_or(0)) : clock,
                                  .clock = clock,
                                  .from_chat = from_chat_});
    }
    constexpr float too_late_to_hear = 0.25f;
    const float seconds = seconds_in(clock);
    for (; throw_ && hits_told_ < throw_->impacts.size(); ++hits_told_) {
        const physics::Impact& impact = throw_->impacts[hits_told_];
        if (impact.seconds > seconds)
            break;
        if (seconds - impact.seconds < too_late_to_hear)
            events.emplace_back(Hit{impact, scene::pan_of(impact, tray), (seconds - impact.seconds) / speed,
                                    scene::own_material(throw_->pieces.at(impact.die))});
    }
}

void ActiveRoll::silence() {
    hits_told_ = throw_ ? throw_->impacts.size() : 0;
}

Occupant ActiveRoll::as_occupant(double now) const {
    std::size_t pieces = layouts_.front().dice.dice.size();
    if (throw_) {
        // Tokens on the rim take no room, and waves that are still to be planned do.
        pieces = throw_->pieces.size() - scene::unthrown_pieces(*throw_).size();
        for (const std::vector<std::size_t>& wave : throw_->unplanned)
            pieces += wave.size();
    }
    Occupant occupant{.id = id_,
                      .owner = player_,
                      .load = load_of(pieces),
                      .seconds_on_view = landed_at_ ? std::optional{now - *landed_at_} : std::nullopt,
                      .gives_way = needs_whole_tray_ || pieces == 0,
                      .from_chat = from_chat_};
    for (const Layout& layout : layouts_) {
        for (const scene::FloorBox& box : scene::boxes_of(layout.dice))
            occupant.extent = glm::max(occupant.extent, glm::abs(box.centre) + box.half);
    }
    return occupant;
}

const std::vector<scene::Piece>& ActiveRoll::secret_pieces() const {
    return secret_.value()
        .pieces; // NOLINT(bugprone-unchecked-optional-access): for any other roll, it throws.
}

const Layout& ActiveRoll::layout(Viewer viewer) const {
    return (secret_ && shows_secret(viewer) ? secret_->layouts : layouts_).at(viewer.still ? 1 : 0);
}

Layout& ActiveRoll::layout(Viewer viewer) {
    return (secret_ && shows_secret(viewer) ? secret_->layouts : layouts_).at(viewer.still ? 1 : 0);
}

const scene::Summary& ActiveRoll::summary(Viewer viewer) const {
    return game_masters_summary_ && viewer.audience == Audience::game_master ? *game_masters_summary_
                                                                             : summary_;
}

std::vector<scene::DieInFrame> ActiveRoll::dice(Viewer viewer, double clock, scene::Style usual) const {
    const bool reveals = shows_secret(viewer) && landed();
    std::vector<scene::DieInFrame> dice;
    if (throw_ && !viewer.still && !reveals && (!planned() || clock < still_at()))
        dice = scene::frame_at(*throw_, seconds_in(clock)).dice;
    else if (landed() || (!viewer.still && !reveals))
        dice = layout(reveals ? viewer : Viewer{.still = viewer.still}).dice.dice;

    usual.colour = summary(reveals ? viewer : Viewer{}).colour.value_or(usual.colour);
    for (scene::DieInFrame& die : dice) {
        die.roll = id_;
        die.style = die.piece.style ? *die.piece.style : usual;
    }
    return dice;
}

std::optional<scene::Tag> ActiveRoll::tag(Viewer viewer) const {
    const std::optional<glm::vec2>& place = layout(viewer).tag;
    if (!landed() || !place)
        return std::nullopt;
    return scene::Tag{id_, summary(viewer), *place, layout(viewer).leader};
}

} // namespace diecast::table
