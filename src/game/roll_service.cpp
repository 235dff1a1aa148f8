#include "game/roll_service.hpp"

#include "diecast/dice/pack.hpp"
#include "diecast/dice/wording.hpp"
#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "game/table_series.hpp"
#include "platform/clock.hpp"
#include "store/disclosure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

namespace diecast::game {
namespace {

constexpr std::size_t longest_label = 120; // Bytes.

store::RollInfo info_of(const RollOptions& options, bool staged) {
    return {.time = platform::milliseconds_since_1970(),
            .player = options.player,
            .label = options.label,
            .visibility = store::visibility_of(options.secret, !options.shown && !options.announced),
            .staged = staged};
}

RollOptions with_preferences(RollOptions options, const Preferences& preferences) {
    if (options.secret && !preferences.blank_dice)
        options.shown = options.announced = false;
    return options;
}

/// It goes by who asks, and not by the name, or a phone could join as "Goblins" to see the goblins' rolls
/// whole.
store::Disclosure disclosure_of(const RollOptions& options, const Preferences& preferences) {
    return options.limited ? store::Disclosure::everything : preferences.disclosure;
}

/// Among other rolls, a formula's comment tells it apart, also under a label that they share: "Axe · Damage".
std::string label_of(const RollRequest& request, bool among_others) {
    const dice::Formula& formula = request.formula;
    const std::string& given = request.options.label;
    std::string own = text::excerpt(
        text::tidied(among_others && formula.label().empty() ? formula.comment() : formula.label()),
        longest_label);
    if (given.empty())
        return own;
    return !among_others || own.empty() || same_name(own, given) ? given : given + " · " + own;
}

/// Rolls that are thrown together are all as hidden as the most hidden of them.
std::vector<RollRequest> made_alike(std::vector<RollRequest> requests) {
    bool secret = false;
    bool shown = true;
    bool announced = true;
    for (const RollRequest& request : requests) {
        secret = secret || request.secret();
        shown = shown && request.options.shown;
        announced = announced && request.options.announced;
    }
    for (RollRequest& request : requests) {
        request.options.label = label_of(request, requests.size() > 1);
        request.options.secret = secret;
        request.options.shown = shown;
        request.options.announced = announced;
    }
    return requests;
}

/// The outcomes of each request. Those that no verified game took have the number 0.
using Drawn = std::vector<VerifiedRoll>;

/// All come from one draw, so that fixed faces and a player's limit apply to them as a whole.
Result<Drawn> draw_by_chance(std::span<const RollRequest> requests, FaceSource& faces) {
    Drawn drawn;
    const auto rolling = [&](dice::Chance& chance) -> Result<std::vector<dice::Outcome>> {
        for (const RollRequest& request : requests) {
            auto outcomes = verify::rolling(request.formula)(chance);
            if (!outcomes)
                return outcomes.error();
            drawn.push_back({.outcomes = *std::move(outcomes)});
        }
        return std::vector<dice::Outcome>{};
    };
    if (const auto finished = faces.draw(rolling, requests.front().options.limited); !finished)
        return finished.error();
    return drawn;
}

Result<VerifiedRoll> amend_by_chance(const Parent& parent, const AmendRequest& request, FaceSource& faces) {
    auto outcomes = faces.draw(verify::amending(parent.roll.outcome, parent.recipe, request.amendment),
                               /*limited=*/request.player.has_value());
    if (!outcomes)
        return outcomes.error();
    return VerifiedRoll{.outcomes = *std::move(outcomes)};
}

/// A line of the log cannot be taken back, so the rolls before one that fails stay there, and go no further.
Error with_logged_rolls_void(Error error, const Drawn& drawn, VerifiedGame& verified) {
    for (const VerifiedRoll& roll : drawn) {
        for (std::size_t i = 0; i < roll.outcomes.size(); ++i)
            verified.landed(roll.number);
        error.message +=
            fmt::format(" Verified roll {} was thrown with it, and does not count.", roll.number);
    }
    return error;
}

/// Each request has a number of its own. Nothing if no verified game is running.
std::optional<Result<Drawn>> draw_verified(std::span<const RollRequest> requests, VerifiedGame& verified,
                                           bool staged) {
    for (const RollRequest& request : requests) {
        if (const Status fits = verified.running() ? verify::check_size(request.formula) : Done{}; !fits)
            return fits.error();
    }
    Drawn drawn;
    for (const RollRequest& request : requests) {
        std::optional<Result<VerifiedRoll>> roll = verified.roll(request, info_of(request.options, staged));
        if (!roll && drawn.empty())
            return std::nullopt;
        if (!roll || !*roll)
            return with_logged_rolls_void(roll ? roll->error() : Error{"The verified game has just ended."},
                                          drawn, verified);
        drawn.push_back(*std::move(*roll));
    }
    return drawn;
}

std::vector<Roll> record_rolls(VerifiedRoll drawn, const dice::Recipe& recipe, store::RollInfo info,
                               const RollOptions& options, const RollService::Parts& parts,
                               std::size_t first_part = 0, const Roll* parent = nullptr) {
    info.number = drawn.number;
    // The rolls of a series may have different dice, as when each picks another row of a table.
    dice::Outcome all_dice;
    for (const dice::Outcome& outcome : drawn.outcomes) {
        for (const dice::Group& group : outcome.groups)
            all_dice.groups.push_back({.label = group.label, .kind = group.kind, .style = group.style});
    }
    const packs::StyleChoices styles = parent
                                           ? parts.styles.choices_for(all_dice, *parent)
                                           : parts.styles.choices_for(all_dice, info.player, options.style);
    parts.styles.keep_pictures(all_dice);
    std::int64_t id =
        parts.history.record(drawn.outcomes, info,
                             {.recipe = dice::to_json(recipe),
                              .request = options.request,
                              .announced = options.announced,
                              .channels = options.channels,
                              .verified_game = drawn.game,
                              .part = drawn.number == 0 ? first_part : 0,
                              .styles = stored_text(styles),
                              .from_game_master = !options.limited && drawn.outcomes.front().source.empty()});
    std::vector<Roll> rolls;
    rolls.reserve(drawn.outcomes.size());
    for (dice::Outcome& outcome : drawn.outcomes)
        rolls.push_back({id++, std::move(outcome), info, parts.players.colour_of(info.player),
                         options.channels, Roll::Showing::first, styles});
    return rolls;
}

/// An amendment goes where its parent went. That of a revealed roll is as public as any.
RollOptions options_for(const Parent& parent, const AmendRequest& request) {
    const store::RollInfo& info = parent.roll.info;
    const bool hidden = store::is_hidden(info);
    return {.player = info.player,
            .label = info.label,
            .secret = hidden && info.was_secret(),
            .shown = !hidden || !info.was_withheld(),
            .announced = info.revealed || (parent.origin.announced && !info.was_withheld()),
            .channels = parent.origin.channels,
            .limited = request.player.has_value(),
            .request = request.request};
}

/// A follow-up goes by the title under which it was offered.
std::string amendment_words(const dice::Outcome& parent, const dice::Amendment& amendment) {
    if (const auto* follow_up = std::get_if<dice::FollowUp>(&amendment)) {
        const auto offer =
            std::ranges::find(parent.actions, dice::pack_key(follow_up->name), &dice::Offer::name);
        if (offer != parent.actions.end())
            return offer->title;
    }
    return dice::words_for(amendment);
}

/// Held dice are not drawn, so a player's limit on draws would let a roll grow with each addition.
bool grows_too_large(const dice::Outcome& parent, const dice::Amendment& amendment) {
    std::int64_t count = 0;
    for (const dice::Group& group : parent.groups)
        count += std::ssize(group.dice);
    if (const auto* addition = std::get_if<dice::Addition>(&amendment)) {
        for (const auto& term : addition->formula.starting_dice().value_or(std::vector<dice::StartingDice>{}))
            count += term.count;
    }
    return std::cmp_greater(count, most_dice_for_a_player);
}

} // namespace

Result<std::vector<Roll>> RollService::submit(const RollRequest& request, OnLanded on_landed) {
    return submit_together({request}, std::move(on_landed));
}

Result<std::vector<Roll>> RollService::submit_together(const std::vector<RollRequest>& requests,
                                                       OnLanded on_landed) {
    assert(!requests.empty());
    std::vector<RollRequest> alike = made_alike(requests);
    const bool meant_to_show = alike.front().options.shown;
    for (RollRequest& request : alike)
        request.options = with_preferences(std::move(request.options), parts_.preferences);
    const auto& [formula, options] = alike.front();
    const bool staged = parts_.faces.staged();
    const bool hidden = store::is_hidden(info_of(options, staged));
    auto verified = options.shown && !hidden ? draw_verified(alike, parts_.verified, staged) : std::nullopt;
    Result<Drawn> drawn = verified ? *std::move(verified) : draw_by_chance(alike, parts_.faces);
    if (!drawn)
        return drawn.error();

    const auto series = std::make_shared<Series>(Series{.announced = options.announced});
    series->on_landed.push_back(std::move(on_landed));
    for (std::size_t i = 0; i < alike.size(); ++i) {
        store::RollInfo info = info_of(alike[i].options, staged);
        info.disclosure = disclosure_of(alike[i].options, parts_.preferences);
        std::ranges::move(record_rolls(std::move((*drawn)[i]), {dice::saved(alike[i].formula)}, info,
                                       alike[i].options, parts_, series->rolls.size()),
                          std::back_inserter(series->rolls));
    }
    table::Series presentation{.direction = options.direction, .from_game_master = !options.limited};
    // A higher total is not the better one in every game.
    if (series->rolls.size() == 1 && series->rolls.front().outcome.title.empty()) {
        presentation.late_remark = [&odds = parts_.odds, rolled = formula, series] {
            const auto known = odds.odds_of(rolled);
            return known ? std::optional{standing_of(series->rolls.front().outcome, *known)} : std::nullopt;
        };
    }
    deliver(series, std::move(presentation), meant_to_show);
    if (meant_to_show)
        parts_.table.expect(formula);
    return series->rolls;
}

std::vector<Roll> RollService::show_decided(dice::Outcome outcome, RollOptions options, OnLanded on_landed) {
    assert(!outcome.source.empty());
    const bool meant_to_show = options.shown;
    options = with_preferences(std::move(options), parts_.preferences);
    const SharedSeries series =
        record_decided(std::move(outcome), options, /*staged=*/false, std::move(on_landed));
    // One sender shows a whole table's rolls, so it is not held to one player's share of the tray.
    deliver(series, {.from_game_master = true}, meant_to_show);
    return series->rolls;
}

Result<std::vector<Roll>> RollService::submit_for_viewer(const RollRequest& request, OnLanded on_landed) {
    const bool staged = parts_.faces.staged();
    auto outcomes = parts_.faces.draw(verify::rolling(request.formula), /*limited=*/true);
    if (!outcomes)
        return outcomes.error();
    outcomes->front().source = dice::chat_source;
    RollOptions options{
        .player = request.options.player, .announced = false, .request = request.options.request};
    // Or the roll would have that player's dice, and be listed as theirs.
    if (parts_.players.holder_of(options.player))
        options.player += " (viewer)";
    const SharedSeries series =
        record_decided(std::move(outcomes->front()), options, staged, std::move(on_landed));
    show(series, {});
    return series->rolls;
}

RollService::SharedSeries RollService::record_decided(dice::Outcome outcome, const RollOptions& options,
                                                      bool staged, OnLanded on_landed) {
    return std::make_shared<Series>(Series{
        record_rolls({.outcomes = {std::move(outcome)}}, {}, info_of(options, staged), options, parts_),
        options.announced,
        {std::move(on_landed)}});
}

Result<std::vector<Roll>> RollService::amend(const AmendRequest& request, OnLanded on_landed) {
    const Result<Parent> parent = parent_for(request);
    if (!parent)
        return parent.error();
    const RollOptions options = with_preferences(options_for(*parent, request), parts_.preferences);
    store::RollInfo info = info_of(options, parts_.faces.staged() || parent->roll.info.staged);
    info.parent = request.id;
    info.disclosure = parent->roll.info.disclosure;
    info.amendment = text::excerpt(amendment_words(parent->roll.outcome, request.amendment), longest_label);
    auto verified = store::is_hidden(info) ? std::nullopt : parts_.verified.amend(*parent, request, info);
    Result<VerifiedRoll> drawn =
        verified ? *std::move(verified) : amend_by_chance(*parent, request, parts_.faces);
    if (!drawn)
        return drawn.error();
    const auto series = std::make_shared<Series>(
        Series{record_rolls(*std::move(drawn), dice::amended(parent->recipe, request.amendment), info,
                            options, parts_, /*first_part=*/0, &parent->roll),
               options.announced,
               {std::move(on_landed)}});
    // An amended total is no sample of its formula, so it gets no remark on its odds.
    show(series, {.from_game_master = !options.limited});
    return series->rolls;
}

Result<Parent> RollService::parent_for(const AmendRequest& request) const {
    if (request.player && !parts_.preferences.players_may_amend)
        return Error{std::string{amending_is_off}};
    Result<Parent> parent = parts_.history.parent(request.id);
    const auto is_players_own = [&](const store::RollInfo& info) {
        const Player* player = parts_.players.named(*request.player);
        return !store::is_hidden(info) && !store::is_reduced(info) && info.game == parts_.history.game() &&
               !info.player.empty() && same_name(info.player, *request.player) &&
               request.id > (player ? player->named_after : 0);
    };
    if (request.player && !(parent && is_players_own(parent->roll.info)))
        return Error{std::string{not_the_players_roll}};
    if (parent && !parent->roll.outcome.source.empty())
        return Error{fmt::format("That roll came from {}, so it cannot be changed here.",
                                 dice::source_title(parent->roll.outcome.source))};
    if (parent && parts_.history.is_in_the_air(request.id))
        return Error{"That roll has not landed yet."};
    // Otherwise a player could try one roll again and again, each time from the same good dice.
    if (request.player && parts_.history.was_openly_amended(request.id))
        return Error{"That roll has already been amended. Amend the newer one."};
    if (request.player && grows_too_large(parent->roll.outcome, request.amendment))
        return Error{std::string{too_many_for_a_player}};
    return parent;
}

bool RollService::repeat(std::string_view request, OnLanded on_landed) {
    const std::vector<std::int64_t> ids = parts_.history.made_by(request);
    if (ids.empty())
        return false;
    for (const std::vector<SharedSeries>* waiting : {&in_the_air_, &unshown_}) {
        for (const SharedSeries& series : *waiting) {
            if (series->rolls.front().id == ids.front() &&
                series->rolls.front().showing == Roll::Showing::first) {
                series->on_landed.push_back(std::move(on_landed));
                return true;
            }
        }
    }
    std::vector<Roll> rolls;
    for (const std::int64_t id : ids) {
        Result<Roll> roll = parts_.history.roll(id);
        if (!roll)
            return false;
        rolls.push_back(*std::move(roll));
    }
    on_landed(rolls);
    return true;
}

void RollService::show(const SharedSeries& series, table::Series presentation) {
    parts_.configure_table();
    in_the_air_.push_back(series);
    parts_.table.add(for_table(series->rolls, std::move(presentation), seats_, parts_.styles));
    parts_.wake();
}

void RollService::deliver(const SharedSeries& series, table::Series presentation, bool meant_to_show) {
    if (meant_to_show) {
        show(series, std::move(presentation));
    } else {
        unshown_.push_back(series);
        parts_.wake();
    }
}

Status RollService::replay(std::int64_t id) {
    return show_again(id, Roll::Showing::replay);
}

Status RollService::throw_anyway(std::int64_t id) {
    return show_again(id, Roll::Showing::replay, {.ignores_limit = true});
}

Status RollService::reveal(std::int64_t id) {
    parts_.history.reveal(id);
    return show_again(id, Roll::Showing::reveal);
}

Status RollService::show_again(std::int64_t id, Roll::Showing showing, table::Series presentation) {
    Result<Roll> roll = parts_.history.roll(id);
    if (!roll)
        return roll.error();
    roll->colour = parts_.players.colour_of(roll->info.player);
    roll->showing = showing;
    presentation.from_game_master = true;
    const bool announced = !leaves_no_sign(*roll) && !is_from_chat(*roll);
    show(std::make_shared<Series>(Series{{*std::move(roll)}, announced}), std::move(presentation));
    return Done{};
}

void RollService::advance(double now) {
    for (const SharedSeries& series : std::exchange(unshown_, {}))
        land(*series);
    for (const table::Event& event : parts_.table.advance(now)) {
        std::visit(
            [this]<typename Kind>(const Kind& happened) {
                if constexpr (std::is_same_v<Kind, table::Landed>)
                    take_landing(happened.id);
                else
                    parts_.events.publish(happened);
            },
            event);
    }
}

void RollService::take_landing(std::int64_t id) {
    const auto found =
        std::ranges::find(in_the_air_, id, [](const SharedSeries& each) { return each->rolls.back().id; });
    assert(found != in_the_air_.end());
    const SharedSeries series = std::move(*found);
    in_the_air_.erase(found);
    if (const Roll& last = series->rolls.back(); !is_from_chat(last)) {
        last_landed_.back() = series;
        if (!leaves_no_sign(last))
            last_landed_.front() = series;
    }
    land(*series);
}

void RollService::land(const Series& series) {
    for (const Roll& roll : series.rolls) {
        const bool replayed = roll.showing != Roll::Showing::first;
        if (!replayed) {
            parts_.verified.landed(roll.info.number);
            parts_.history.landed(roll.id);
        }
        if (series.announced)
            parts_.events.publish(Announced{roll.id, replayed, roll, &roll == &series.rolls.back()});
    }
    for (const OnLanded& on_landed : series.on_landed) {
        if (on_landed)
            on_landed(series.rolls);
    }
}

const Roll* RollService::current(Audience audience) const {
    const auto newest = parts_.table.results(audience).newest();
    const Roll* found = nullptr;
    const auto consider = [&](const SharedSeries& series) {
        if (newest && series && series->rolls.back().id == newest->id)
            found = &series->rolls.back();
    };
    consider(last_landed_.at(static_cast<std::size_t>(audience)));
    std::ranges::for_each(in_the_air_, consider);
    const bool is_whole =
        found != nullptr && !store::is_hidden(found->info) && !store::is_reduced(found->info);
    return is_whole || audience == Audience::game_master ? found : nullptr;
}

const Roll* RollService::landed(Audience audience) const {
    const auto newest = parts_.table.results(audience).newest();
    return newest && newest->landed ? current(audience) : nullptr;
}

} // namespace diecast::game
