#include "table/table.hpp"

#include "scene/rows.hpp"
#include "table/arrangement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace diecast::table {
namespace {

constexpr double zoom_seconds = 0.25;
constexpr double seconds_between_captions = 0.1;
/// A longer series is shown without dice.
constexpr std::size_t longest_thrown_series = 24;

/// The solids of a formula's first wave, if they are known beforehand and there are at most `most`.
std::vector<const solids::Solid*> first_wave(const dice::Formula& formula, std::size_t most) {
    std::vector<const solids::Solid*> all;
    for (const dice::StartingDice& term :
         formula.starting_dice().value_or(std::vector<dice::StartingDice>{})) {
        const std::vector<const solids::Solid*> each = scene::solids_for(term.kind);
        for (std::int64_t i = 0; i < term.count; ++i) {
            all.insert(all.end(), each.begin(), each.end());
            if (all.size() > most)
                return {};
        }
    }
    return all;
}

/// The way that dice fly from a seat. The game master sits at the far side, and players round the other
/// three.
glm::vec2 direction_from(std::size_t seat) {
    constexpr std::array<glm::vec2, 7> players{
        {{1, 0}, {-1, 0}, {0, 1}, {1, -0.4f}, {-1, 0.4f}, {1, 0.4f}, {-1, -0.4f}}};
    return seat == 0 ? glm::vec2{0, -1} : players.at((seat - 1) % players.size());
}

scene::PieceCount piece_count(const Appearance& seen) {
    if (const dice::Outcome* outcome = seen.thrown())
        return scene::count_pieces(*outcome);
    const std::size_t blank = scene::blank_pieces().size();
    return {blank, blank};
}

/// Whether a player asked for it, and not the game master in their name.
bool is_from_a_player(const Series& series) {
    return !series.to_everyone.front().player.empty() && !series.from_game_master;
}

Arrival arrival_of(const Series& series, const Settings& settings) {
    Arrival arrival{.owner = series.to_everyone.front().player,
                    .parent = series.to_everyone.front().parent,
                    .rolls = series.to_everyone.size()};
    arrival.is_limited = is_from_a_player(series);
    arrival.from_chat = series.from_chat;
    const std::size_t most = series.ignores_limit ? scene::most_thrown_dice : settings.most_dice;
    for (const Appearance& seen : series.to_everyone) {
        // The tray is sized for the first wave alone, or its size would tell of explosions to come.
        const std::size_t pieces = piece_count(seen).first_wave;
        arrival.pieces += pieces;
        arrival.needs_whole_tray = arrival.needs_whole_tray || (seen.thrown() != nullptr && pieces > most);
    }
    return arrival;
}

/// The dice of a series are all one player's, so where each roll has several, each gets a colour of its own.
scene::Summary tag_for(std::span<const Appearance> series, std::size_t index, const Arrival& arrival) {
    scene::Summary summary = summary_of(series, index);
    if (const std::size_t number = number_in(series, index); number > 0 && arrival.pieces > arrival.rolls)
        summary.colour = scene::set_colour(static_cast<int>(number));
    return summary;
}

/// Where a held piece lies among its parent's dice. Null if it is not there, or only as a token.
const scene::DieInFrame* held_in(const scene::Frame& parent, const scene::Piece& piece) {
    const auto found = std::ranges::find_if(parent.dice, [&](const scene::DieInFrame& die) {
        const bool is_on_floor =
            die.scale == 1 && die.pose.position.z < die.piece.solid().rest_height + 0.01f;
        return is_on_floor && die.piece.die == piece.held_from &&
               die.piece.pieces_to_come == piece.pieces_to_come && die.piece.label == piece.label &&
               die.piece.faces->name == piece.faces->name;
    });
    return found == parent.dice.end() ? nullptr : &*found;
}

void mark_as_gone(std::vector<Event>& unsent, std::int64_t id) {
    for (Event& event : unsent) {
        if (auto* began = std::get_if<Began>(&event); began != nullptr && began->id == id)
            began->fleeting = true;
    }
}

} // namespace

Table::Table(std::uint64_t seed, std::function<void()> wake) : seed_(seed), planner_(std::move(wake)) {
    told_.tray = tray();
}

void Table::configure(Settings settings) {
    settings.most_dice = std::min(settings.most_dice, scene::most_thrown_dice);
    if (std::exchange(settings_, settings) == settings)
        return;
    if (!settings.motion)
        skip();
    may_have_news_ = true;
    plan_ahead();
}

void Table::expect(const dice::Formula& formula) {
    expected_ = formula;
    plan_ahead();
}

/// Only a throw into an empty tray can be known beforehand. Any other is planned when it comes.
void Table::plan_ahead() {
    const bool will_be_empty =
        std::ranges::all_of(active_, [](const ActiveRoll& roll) { return roll.owner().empty(); });
    if (!expected_ || !settings_.motion || !will_be_empty || planning())
        return;
    std::vector<const solids::Solid*> dice = first_wave(*expected_, settings_.most_dice);
    if (!dice.empty())
        planner_.prefetch({.tray = tray_for(dice.size()), .dice = std::move(dice), .seed = next_seed()});
}

physics::Tray Table::tray_for(std::size_t dice) const {
    return physics::tray_for(dice, settings_.aspect, settings_.die_size);
}

/// Each throw has its own, spaced so that the seeds of later waves do not meet the next throw's.
std::uint64_t Table::next_seed() const {
    return seed_ + throws_ * 1000;
}

void Table::add(Series series) {
    // Something is held back of a secret roll, and of one whose total or verdict alone is shown.
    const bool holds_back = !series.to_game_master.empty();
    const std::span<const Appearance> known = holds_back ? series.to_game_master : series.to_everyone;
    const std::int64_t id = known.back().id;
    // A roll that is shown again takes the place of its first showing.
    if (const auto first = std::ranges::find(active_, id, &ActiveRoll::id);
        first != active_.end() && !series.to_everyone.empty()) {
        if (!first->landed())
            skip();
        remove(id);
    }
    trial_.reset();
    if (series.to_everyone.empty()) {
        results_for(Audience::game_master).add(known, now_);
        results_for(Audience::game_master).land(id, now_);
        events_.emplace_back(Landed{id});
        return;
    }
    if (!series.from_chat) {
        results_for(Audience::game_master).add(known, now_);
        results_for(Audience::everyone).add(series.to_everyone, now_);
        late_remark_.reset();
    }
    if (series.late_remark)
        late_remark_ = {id, holds_back, std::move(series.late_remark)};

    const Arrival arrival = arrival_of(series, settings_);
    const Room room = room_for(series, arrival);
    std::optional<ActiveRoll> parent;
    for (const std::int64_t leaving : room.leaving) {
        if (leaving == arrival.parent)
            parent = *std::ranges::find(active_, leaving, &ActiveRoll::id);
        remove(leaving);
    }
    set_tray(room.tray, !active_.empty() || parent);
    if (arrival.needs_whole_tray)
        add_remark(id, fmt::format("Not thrown: more than {} dice", settings_.most_dice), false);
    else if (!room.fits && !holds_back)
        add_remark(id, "Not thrown: no room in the tray", false);

    // A series with no dice is on the table as its last roll alone.
    for (std::size_t index = room.fits ? 0 : arrival.rolls - 1; index < arrival.rolls; ++index) {
        const Appearance& seen = series.to_everyone[index];
        ActiveRoll roll{seen, tag_for(series.to_everyone, index, arrival), id, series.from_chat};
        // One throw of blank dice stands for a whole secret series, and the game master sees its last roll.
        if (const std::size_t own = index + known.size() - arrival.rolls; holds_back)
            roll.stand_for(known[own], tag_for(known, own, arrival));
        if (room.fits)
            put_down(seen, roll, series, parent, arrival.needs_whole_tray);
        active_.push_back(std::move(roll));
        arrange(active_, tray_);
    }
    play();
}

Room Table::room_for(const Series& series, const Arrival& arrival) const {
    std::vector<Occupant> occupants;
    occupants.reserve(active_.size());
    for (const ActiveRoll& roll : active_)
        occupants.push_back(roll.as_occupant(now_));
    const bool has_flights = std::ranges::any_of(
        active_, [this](const ActiveRoll& roll) { return !roll.planned() || clock_ < roll.still_at(); });
    const bool is_too_much =
        series.to_everyone.size() > (arrival.needs_whole_tray ? 1 : longest_thrown_series);
    Room room = make_room(
        std::move(occupants),
        is_too_much
            ? Arrival{.owner = arrival.owner, .parent = arrival.parent, .from_chat = arrival.from_chat}
            : arrival,
        {tray(), has_flights, settings_.aspect, settings_.die_size});
    room.fits = room.fits && !is_too_much;
    return room;
}

void Table::set_tray(physics::Tray tray, bool keeps_dice) {
    const glm::vec2 growth = scene::half_size(tray) / scene::half_size(tray_);
    if (!keeps_dice || !settings_.motion || std::abs(growth.x - growth.y) > 0.01f)
        zoom_.reset();
    else if (tray != tray_)
        zoom_ = {active_.empty() ? tray_ : frame({}).tray, now_};
    if (std::exchange(tray_, tray) != tray)
        planner_.start_again();
}

/// A row for viewers who see motion, clear of the dice that lie there and of those that have yet to pass.
scene::Frame Table::row_on_floor(std::span<const scene::Piece> pieces, glm::vec2 near) const {
    constexpr int steps_apart = 4;
    std::vector<scene::FloorBox> taken = floor_taken(active_, {}, tray_);
    physics::WaveRequest others;
    for (const ActiveRoll& roll : active_)
        roll.add_obstacles(others, std::llround(clock_ * physics::steps_per_second));
    for (const physics::InFlight& die : others.in_flight) {
        for (int step = std::max(0, die.track.first_step); step < die.track.last_step(); step += steps_apart)
            taken.push_back({die.track.at(step).position, glm::vec2(die.solid->radius + 0.5f)});
    }
    return scene::row_frame(pieces, tray_, taken, near);
}

/// Held dice lie where they did. If their parent has left the table, they are set down.
scene::Sharing Table::sharing_for(std::span<const scene::Piece> pieces,
                                  const std::optional<ActiveRoll>& parent) const {
    scene::Sharing sharing;
    for (const ActiveRoll& roll : active_)
        sharing.other_dice += static_cast<std::size_t>(roll.as_occupant(now_).load);
    std::vector<scene::Piece> held;
    std::ranges::copy_if(pieces, std::back_inserter(held),
                         [](const auto& piece) { return piece.held_from.has_value(); });
    for (const scene::Piece& piece : held) {
        if (const scene::DieInFrame* die = parent ? held_in(parent->layout({}).dice, piece) : nullptr)
            sharing.lying[piece.number] = die->pose;
    }
    if (!held.empty() && sharing.lying.empty()) {
        for (const scene::DieInFrame& die : row_on_floor(held, {}).dice) {
            if (die.scale == 1)
                sharing.lying[die.piece.number] = die.pose;
        }
    }
    return sharing;
}

void Table::put_down(const Appearance& seen, ActiveRoll& roll, const Series& series,
                     const std::optional<ActiveRoll>& parent, bool needs_whole_tray) {
    const std::vector<scene::Piece> pieces = pieces_for(seen);
    const bool is_thrown = settings_.motion && !needs_whole_tray && piece_count(seen).first_wave > 0;
    std::vector<scene::FloorBox> taken = floor_taken(active_, {.still = true}, tray_);
    if (!is_thrown)
        std::ranges::copy(floor_taken(active_, {}, tray_), std::back_inserter(taken));
    const glm::vec2 near =
        parent ? scene::middle_of(scene::boxes_of(parent->layout({.still = true}).dice)) : glm::vec2{};
    roll.set_row(scene::row_frame(pieces, tray_, taken, near), needs_whole_tray);
    if (!is_thrown)
        return;

    scene::Sharing sharing = sharing_for(pieces, parent);
    // Room was made for the first wave. A player's explosions may not take much more, or they could fill the
    // tray.
    constexpr std::size_t spare_for_explosions = 8;
    if (is_from_a_player(series))
        sharing.most_thrown = 2 * piece_count(seen).first_wave + spare_for_explosions;
    if (!sharing.lying.empty())
        planner_.start_again();
    // Alone, the game master throws from any side. Blank dice always fly alike, so that they tell nothing.
    ActiveRoll::Launch launch{.seed = seen.thrown() ? next_seed() : 0,
                              .direction = series.direction,
                              .goes_first = !is_from_a_player(series)};
    const bool has_company =
        std::ranges::any_of(active_, [](const ActiveRoll& other) { return !other.owner().empty(); });
    if (!launch.direction && (series.seat > 0 || has_company))
        launch.direction = direction_from(series.seat);
    roll.start_throw(seen.thrown() ? scene::begin_throw(*seen.thrown(), tray_, sharing, seen.styling)
                                   : scene::begin_throw(pieces, tray_, sharing),
                     launch);
    ++throws_;
}

void Table::add_remark(std::int64_t id, std::string_view remark, bool is_secret) {
    results_for(Audience::game_master).add_remark(id, remark);
    if (is_secret)
        return;
    results_for(Audience::everyone).add_remark(id, remark);
    may_have_news_ = true;
}

void Table::skip() {
    for (ActiveRoll& roll : active_) {
        if (roll.planned())
            clock_ = std::max(clock_, roll.still_at());
        roll.silence();
    }
    for (ActiveRoll& roll : active_) {
        if (roll.planned())
            continue;
        roll.drop_throw();
        std::vector<scene::Piece> pieces;
        for (const scene::DieInFrame& die : roll.layout({.still = true}).dice.dice)
            pieces.push_back(die.piece);
        roll.layout({}) = {row_on_floor(pieces, {})};
        arrange(active_, tray_);
    }
    planner_.start_again();
    zoom_.reset();
    camera_cuts_ = true;
    play();
}

void Table::clear() {
    skip();
    camera_cuts_ = false;
    if (!active_.empty()) {
        for (const ActiveRoll& roll : std::exchange(active_, {}))
            mark_as_gone(events_, roll.id());
        events_.emplace_back(Cleared{});
        may_have_news_ = true;
    }
    for (Results& each : results_)
        each.sweep();
}

void Table::reset() {
    clear();
    results_ = {};
    may_have_news_ = true;
}

void Table::try_effect(dice::Critical critical) {
    trial_ = {.critical = critical, .number = ++trials_};
}

void Table::remove(std::int64_t id) {
    std::erase_if(active_, [id](const ActiveRoll& roll) { return roll.id() == id; });
    mark_as_gone(events_, id);
    events_.emplace_back(Left{id});
}

std::vector<Event> Table::advance(double now) {
    // Nothing is known of the time before the first call.
    if (std::exchange(has_advanced_, true))
        clock_ += std::max(0.0, now - now_) * settings_.speed;
    now_ = now;
    play();
    if (auto remark = late_remark_ ? late_remark_->remark() : std::nullopt) {
        add_remark(late_remark_->id, *remark, late_remark_->is_secret);
        late_remark_.reset();
    }
    if (zoom_ && now >= zoom_->since + zoom_seconds)
        zoom_.reset();
    if (const auto due = clears_at(); due && now >= *due)
        clear();
    move_camera();
    if (trial_ && !trial_->advance(now))
        trial_.reset();
    tell_captions();
    return std::exchange(events_, {});
}

/// Brings the rolls up to the clock.
void Table::play() {
    const std::vector<const ActiveRoll*> planned = planner_.advance(active_, tray_, clock_, settings_.tidy);
    for (const ActiveRoll* roll : planned) {
        if (roll->id() == roll->series())
            add_remark(roll->id(), scene::unthrown_remark(*roll->thrown()), false);
    }
    if (!planned.empty()) {
        arrange(active_, tray_);
        plan_ahead();
    }
    const std::size_t events_before = events_.size();
    for (ActiveRoll& roll : active_)
        roll.advance(clock_, settings_.speed, tray_, events_);
    for (const ActiveRoll& roll : active_) {
        const auto is_done = [&](const ActiveRoll& other) {
            return other.series() != roll.series() || (other.planned() && clock_ >= other.rests_at());
        };
        if (!roll.landed() && std::ranges::all_of(active_, is_done))
            land(roll.series());
    }
    const auto is_hit = [](const Event& event) { return std::holds_alternative<Hit>(event); };
    may_have_news_ =
        may_have_news_ || !std::ranges::all_of(std::span{events_}.subspan(events_before), is_hit);
}

void Table::land(std::int64_t series) {
    for (ActiveRoll& roll : active_) {
        if (roll.series() == series)
            roll.land(now_);
    }
    for (Results& each : results_)
        each.land(series, now_);
    landed_at_ = now_;
    events_.emplace_back(Landed{series});
}

/// A viewer who sees motion has the whole tray until all dice rest. A still one sees only those that do.
std::optional<scene::CloseUp> Table::wanted_close_up(Viewer viewer) const {
    const auto is_placed = [this](const ActiveRoll& roll) {
        return roll.landed() && clock_ >= roll.placed_at();
    };
    if (!settings_.close_ups || (!viewer.still && (zoom_ || !std::ranges::all_of(active_, is_placed))))
        return std::nullopt;
    std::vector<scene::RestingRoll> resting;
    for (const ActiveRoll& roll : active_) {
        const Layout& layout = roll.layout(viewer);
        if (const std::optional<double> since = roll.landed_at())
            resting.push_back(
                {roll.id(), layout.dice.dice, layout.tag, landed_at_ - *since < reading_seconds});
    }
    return scene::close_up_of(resting, tray_);
}

void Table::move_camera() {
    std::optional<scene::CloseUp> wanted = wanted_close_up({});
    may_have_news_ = may_have_news_ || wanted != close_up_;
    close_up_ = std::move(wanted);
    const bool has_secrets = std::ranges::any_of(active_, &ActiveRoll::is_secret);
    camera_.advance(now_, close_up_,
                    has_secrets ? wanted_close_up({.audience = Audience::game_master}) : close_up_,
                    std::exchange(camera_cuts_, false) || !settings_.motion);
}

Table::Shot Table::close_up(Viewer viewer) const {
    if (viewer.still)
        return {wanted_close_up(viewer)};
    return {camera_.shown(viewer.audience == Audience::game_master), camera_.progress()};
}

void Table::tell_captions() {
    const bool is_too_soon = told_at_ && now_ >= *told_at_ && now_ < *told_at_ + seconds_between_captions;
    if (is_too_soon || !std::exchange(may_have_news_, false))
        return;
    Captioned news{captions({}), captions({.still = true}).tags, tray(), close_up_,
                   wanted_close_up({.still = true})};
    if (news == told_)
        return;
    told_ = news;
    told_at_ = now_;
    events_.emplace_back(std::move(news));
}

bool Table::planning() const {
    return !std::ranges::all_of(active_, &ActiveRoll::planned);
}

bool Table::busy() const {
    return !events_.empty() || zoom_ || std::ranges::any_of(active_, [this](const ActiveRoll& roll) {
        return !roll.landed() || clock_ < roll.still_at();
    });
}

std::optional<double> Table::clears_at() const {
    const bool due =
        settings_.clear_after > 0 && !active_.empty() && std::ranges::all_of(active_, &ActiveRoll::landed);
    return due ? std::optional(landed_at_ + settings_.clear_after) : std::nullopt;
}

std::optional<double> Table::next_change() const {
    if (animating())
        return now_;
    if (may_have_news_)
        return told_at_ ? *told_at_ + seconds_between_captions : now_;
    return clears_at();
}

scene::Frame Table::frame(Viewer viewer, const scene::Style& usual) const {
    scene::Frame all{tray(), {}};
    if (zoom_ && !viewer.still && !active_.empty()) {
        const auto left = static_cast<float>(std::clamp(1 - (now_ - zoom_->since) / zoom_seconds, 0.0, 1.0));
        const float scale = std::lerp(1.f, zoom_->from.half_depth / tray_.half_depth, left * left);
        all.tray = {tray_.half_width * scale, tray_.half_depth * scale};
    }
    for (const ActiveRoll& roll : active_)
        std::ranges::move(roll.dice(viewer, clock_, usual), std::back_inserter(all.dice));
    return all;
}

Captions Table::captions(Viewer viewer) const {
    Captions captions{.card = card(viewer.audience), .list = results(viewer.audience).list()};
    for (const ActiveRoll& roll : active_) {
        if (std::optional<scene::Tag> tag = roll.tag(viewer))
            captions.tags.push_back(*std::move(tag));
    }
    return captions;
}

} // namespace diecast::table
