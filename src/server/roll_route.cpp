#include "server/roll_route.hpp"

#include "base/json.hpp"
#include "diecast/dice/pack.hpp"
#include "diecast/dice/roll.hpp"
#include "server/amend_fields.hpp"
#include "server/shown_roll.hpp"
#include "store/disclosure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace diecast::server {
namespace {

// Limits on the rolls in the air, whose replies hold connections open. Each of `6#4d6` counts. Players' rolls
// never count against the game master.
constexpr std::size_t most_for_control = 500;
constexpr std::size_t most_for_a_player = 20;
constexpr std::size_t most_for_all_players = 100;
constexpr std::size_t most_for_a_bridge = 100;

constexpr std::size_t longest_request_id = 200; // Bytes.

/// So many dice cost a player as much as another roll.
constexpr double dice_for_a_roll = 200;

Response public_rolls_only() {
    return refusal(Code::forbidden, "Only the game master may roll out of sight.");
}

/// A refusal, if this client may not roll with these options.
std::optional<Response> check_permission(const ApiCall& call, const game::RollOptions& options) {
    if (call.fields.text("faces") || call.fields.text("seed"))
        return refusal(Code::forbidden, "Faces and seeds cannot be chosen over the network.");
    if (call.from_game_master())
        return std::nullopt;
    if (!call.player && !call.bridge)
        return not_joined();
    if (call.player && options.player != call.player->name)
        return refusal(Code::forbidden, "A player rolls only under their own name.");
    if (options.secret || !options.shown || !options.announced)
        return public_rolls_only();
    if (options.channels || (call.player && call.fields.text("preset")))
        return refusal(Code::forbidden, "Only the game master may name a preset or a channel.");
    return std::nullopt;
}

/// A refusal, if only the game master may roll these.
std::optional<Response> check_public_requests(const RollRequests& requests) {
    // A roll that is sure to pass the limit draws no die, and so spends no number of a verified game.
    std::int64_t count = 0;
    for (const auto& [formula, options] : requests) {
        if (formula.secret())
            return public_rolls_only();
        for (const auto& term : formula.starting_dice().value_or(std::vector<dice::StartingDice>{}))
            count += term.count * formula.repeats();
    }
    if (std::cmp_greater(count, game::most_dice_for_a_player))
        return refusal(Code::too_large, game::too_many_for_a_player);
    return std::nullopt;
}

bool may_ask_for_average(const game::RollRequest& request) {
    const auto dice = request.formula.starting_dice();
    return dice && dice->empty();
}

/// What a player is charged for these rolls, beyond the 1 that any call costs.
double extra_cost_of(const std::vector<game::Roll>& rolls) {
    auto cost = static_cast<double>(rolls.size() - 1);
    for (const game::Roll& roll : rolls) {
        std::size_t dice = 0;
        // The faces of a pack's die are stored with the roll, and each takes about the room of a die.
        for (const dice::Group& group : roll.outcome.groups)
            dice += group.dice.size() +
                    (group.kind.family == dice::Family::pack ? group.kind.pack_die->faces.size() : 0);
        cost += std::floor(static_cast<double>(dice) / dice_for_a_roll);
    }
    return cost;
}

/// A bridge may roll one of the game master's presets, but learns no more of it than anyone else.
base::Json roll_json(game::Roll roll, bool is_whole) {
    if (!is_whole)
        store::reduce(roll.outcome, roll.info);
    base::Json json{{"id", roll.id},
                    {"player", roll.info.player},
                    {"label", roll.info.label},
                    {"secret", roll.info.was_secret()},
                    {"number", roll.info.number}};
    if (roll.info.parent > 0)
        json.update({{"parent", roll.info.parent}, {"amendment", roll.info.amendment}});
    json.update(store::outcome_json(roll.outcome, roll.info));
    return json;
}

/// The first roll, with all of them in `rolls` if there are several.
Response rolls_response(const std::vector<game::Roll>& rolls, bool is_whole) {
    base::Json json = roll_json(rolls.front(), is_whole);
    if (rolls.size() > 1) {
        for (const game::Roll& roll : rolls)
            json["rolls"].push_back(roll_json(roll, is_whole));
    }
    return json_response(json);
}

/// Who rolled what, for the Stream page. It does not give the result, since the dice have yet to land.
std::string heard_words(const game::Roll& roll) {
    const std::string& what = roll.info.label.empty() ? roll.outcome.formula : roll.info.label;
    return roll.info.player.empty() ? what : roll.info.player + ": " + what;
}

} // namespace

void RollRoute::answer(const ApiCall& call) {
    if (answer_repeat(call))
        return;
    if (call.bridge && comes_from_a_game(*call.bridge)) {
        call.reply(refusal(Code::forbidden, "A game's bridge may only show its rolls, at /api/show."));
        return;
    }
    if (call.bridge && carries_chat(*call.bridge)) {
        roll_for_viewer(call);
        return;
    }
    const auto asked = requests_of(call);
    const auto* requests = std::get_if<RollRequests>(&asked);
    if (requests == nullptr) {
        call.reply(std::get<Response>(asked));
    } else if (const auto refused = check_channels(
                   requests->front().options, std::ranges::any_of(*requests, &game::RollRequest::secret))) {
        call.reply(*refused);
    } else if (const auto too_soon = spend_roll(call)) {
        call.reply(*too_soon);
    } else if (std::ranges::none_of(*requests, may_ask_for_average)) {
        submit(call, *requests);
    } else {
        // An average may take a second the first time, and the formula then remembers it.
        const auto job = [this, call, slow_requests = *requests](const std::atomic<bool>& stopping) {
            for (const game::RollRequest& request : slow_requests) {
                dice::FixedFaces no_dice({});
                if (!stopping && may_ask_for_average(request))
                    std::ignore = dice::roll(request.formula, no_dice);
            }
            // A repeat of the call may have been working it out too.
            return [this, call, slow_requests] {
                if (!answer_repeat(call))
                    submit(call, slow_requests);
            };
        };
        if (!slow_.post(call, job))
            call.reply(
                refusal(Code::too_many, "Too many averages are being worked out. Try again in a moment."));
    }
}

void RollRoute::amend(const ApiCall& call) {
    if (answer_repeat(call))
        return;
    const auto asked = amend_request_of(call);
    const auto* request = std::get_if<game::AmendRequest>(&asked);
    if (const auto refused = request ? spend_roll(call) : std::get<Response>(asked)) {
        call.reply(*refused);
        return;
    }
    make_rolls(call, 1, [&](auto on_landed) { return game_.rolls.amend(*request, std::move(on_landed)); });
}

void RollRoute::show(const ApiCall& call) {
    if (answer_repeat(call))
        return;
    if (call.bridge && carries_chat(*call.bridge)) {
        call.reply(refusal(Code::forbidden, "Chat's bridge may only roll, at /api/roll."));
        return;
    }
    const Result<game::RollOptions> options = options_of_shown_roll(call);
    const Result<dice::Outcome> outcome = options ? shown_outcome_in(call.fields) : options.error();
    const Result<bool> waits = outcome ? call.fields.flag("wait", true) : outcome.error();
    std::optional<Response> refused = waits ? check_permission(call, *options) : refusal(waits.error());
    refused = refused ? refused : check_channels(*options, options->secret);
    refused = refused ? refused : spend_roll(call);
    if (refused) {
        call.reply(*refused);
        return;
    }
    make_rolls(
        call, 1,
        [&](auto on_landed) { return game_.rolls.show_decided(*outcome, *options, std::move(on_landed)); },
        *waits);
}

void RollRoute::roll_for_viewer(const ApiCall& call) {
    const Result<game::RollOptions> options = options_of(call, /*secret_switch=*/false);
    if (const auto refused = options ? check_permission(call, *options) : refusal(options.error())) {
        call.reply(*refused);
        return;
    }
    const ChatSettings& settings = bridges_.settings().chat;
    const std::vector<std::string> spellings = call.fields.spellings("formula");
    const int most_dice = std::min(settings.most_dice, game_.preferences.most_dice);
    Result<dice::Formula> formula = chat_formula(spellings.empty() ? "" : spellings.front(), most_dice);
    if (!formula && spellings.size() > 1)
        formula = chat_formula(spellings.back(), most_dice);
    if (options->player.empty() || call.fields.text("preset")) {
        call.reply(refusal(Code::bad_request,
                           "A roll from chat takes a 'formula', and the viewer's name as 'player'."));
    } else if (!formula) {
        call.reply(refusal(formula.error()));
    } else if (const Status free = cooldowns_.begin(options->player, settings, call.now); !free) {
        call.reply(refusal(Code::too_many, free.error().message));
    } else {
        make_rolls(call, 1, [&](auto on_landed) {
            return game_.rolls.submit_for_viewer({*formula, *options}, std::move(on_landed));
        });
    }
}

bool RollRoute::answer_repeat(const ApiCall& call) {
    if (call.fields.text("request_id").value_or("").size() > longest_request_id) {
        call.reply(refusal(Code::bad_request,
                           fmt::format("'request_id' may be {} bytes long at most.", longest_request_id)));
        return true;
    }
    const std::string name = request_name(call);
    return !name.empty() && game_.rolls.repeat(name, [reply = call.reply, is_whole = !call.bridge](
                                                         const std::vector<game::Roll>& rolls) {
        reply(rolls_response(rolls, is_whole));
    });
}

std::variant<game::AmendRequest, Response> RollRoute::amend_request_of(const ApiCall& call) const {
    const Result<game::RollOptions> options = options_of(call, /*secret_switch=*/false);
    if (const auto refused = options ? check_permission(call, *options) : refusal(options.error()))
        return *refused;
    const Result<std::int64_t> id = call.fields.count("id", 0);
    if (!id || *id == 0)
        return refusal(Code::bad_request, "Give the 'id' of the roll to amend, as its reply had it.");
    const Result<dice::Amendment> amendment = amendment_in(call, notebook_);
    if (!amendment)
        return refusal(amendment.error());
    if (!call.from_game_master())
        return game::AmendRequest{*id, *amendment, call.player->name, options->request};

    const Result<game::Roll> parent = game_.history.roll(*id);
    if (!parent)
        return refusal(Code::not_found, parent.error().message);
    // To pass over these in silence would show or post what the caller meant to keep back.
    const bool hides = options->secret || !options->shown || !options->announced || options->channels;
    if (hides && !store::is_hidden(parent->info))
        return refusal(Code::bad_request, "An amendment goes where its roll went, and that roll was public. "
                                          "Leave out 'secret', 'show', 'announce' and 'channel'.");
    return game::AmendRequest{*id, *amendment, std::nullopt, options->request};
}

std::variant<RollRequests, Response> RollRoute::requests_of(const ApiCall& call) const {
    const Result<game::RollOptions> options = options_of(call, game_.preferences.secret);
    if (const auto refused = options ? check_permission(call, *options) : refusal(options.error()))
        return *refused;
    std::variant<RollRequests, Response> asked;
    if (call.fields.text("preset"))
        asked = preset_requests(call, *options, game_, notebook_);
    else if (const auto formulas = formulas_of(call, notebook_))
        asked = requests_for(*formulas, *options);
    else
        return refusal(formulas.error());
    const auto* requests = std::get_if<RollRequests>(&asked);
    if (requests == nullptr || call.from_game_master())
        return asked;
    if (const auto refused = check_public_requests(*requests))
        return *refused;
    // The control token's roll would be secret here, and a button must not give away what the switch hides.
    if (game_.preferences.secret && options->player.empty() && !call.fields.text("secret"))
        return refusal(Code::forbidden, "Secret is on, and a bridge can roll only in the open.");
    return asked;
}

std::optional<Response> RollRoute::check_channels(const game::RollOptions& options, bool secret) const {
    for (const std::string& name : options.channels.value_or(std::vector<std::string>{})) {
        if (secret || !options.announced)
            return refusal(Code::bad_request, "A roll that is secret or not announced goes to no channel.");
        if (const Status ready = channels_.ready(name); !ready)
            return refusal(ready.error());
    }
    return std::nullopt;
}

std::optional<Response> RollRoute::spend_roll(const ApiCall& call) {
    if (call.from_game_master() ||
        (call.bridge ? each_bridge_.spend(call.client, call.now)
                     : each_player_.spend(call.client, call.now) && all_players_.spend("", call.now)))
        return std::nullopt;
    return refusal(Code::too_many, "That is too many rolls. Wait a moment, and roll again.");
}

std::optional<Response> RollRoute::check_in_flight(const ApiCall& call, std::size_t rolls) const {
    const std::size_t most_for_others = call.bridge ? most_for_a_bridge : most_for_a_player;
    const std::size_t most = call.from_game_master() ? most_for_control : most_for_others;
    if (rolls > most)
        return refusal(Code::too_large, fmt::format("One request may repeat a roll {} times at most.", most));
    std::size_t of_client = rolls;
    std::size_t of_role = rolls;
    for (const std::shared_ptr<InFlight>& other : in_flight_) {
        if (other->role != call.role)
            continue;
        of_client += other->client == call.client ? other->rolls : 0;
        of_role += other->rolls;
    }
    if (of_client > most || of_role > std::max(most, most_for_all_players))
        return refusal(Code::too_many, "Too many rolls are in the air. Try again in a moment.");
    return std::nullopt;
}

void RollRoute::submit(const ApiCall& call, const RollRequests& requests) {
    std::size_t count = 0;
    for (const game::RollRequest& request : requests)
        count += static_cast<std::size_t>(request.formula.repeats());
    make_rolls(call, count,
               [&](auto on_landed) { return game_.rolls.submit_together(requests, std::move(on_landed)); });
}

void RollRoute::make_rolls(const ApiCall& call, std::size_t count, const Make& make, bool waits) {
    std::erase_if(in_flight_, [](const auto& other) { return other->rolls == 0; });
    if (const auto refused = check_in_flight(call, count)) {
        call.reply(*refused);
        return;
    }
    const auto flight = std::make_shared<InFlight>(InFlight{call.client, call.role, count});
    const Result<std::vector<game::Roll>> rolls = make(
        [flight, waits, reply = call.reply, is_whole = !call.bridge](const std::vector<game::Roll>& landed) {
            flight->rolls = 0;
            if (waits)
                reply(rolls_response(landed, is_whole));
        });
    if (rolls) {
        in_flight_.push_back(flight);
        if (!call.from_game_master())
            (call.bridge ? each_bridge_ : each_player_).charge(call.client, call.now, extra_cost_of(*rolls));
        if (call.bridge)
            bridges_.note_heard(*call.bridge, heard_words(rolls->front()));
        if (!waits)
            call.reply(rolls_response(*rolls, !call.bridge));
    } else if (rolls.error().message.find(game::too_many_for_a_player) != std::string::npos) {
        each_player_.charge(call.client, call.now, game::most_dice_for_a_player / dice_for_a_roll);
        call.reply(refusal(Code::too_large, rolls.error().message));
    } else if (rolls.error().message == game::amending_is_off ||
               rolls.error().message == game::not_the_players_roll) {
        call.reply(refusal(Code::forbidden, rolls.error().message));
    } else {
        call.reply(refusal(rolls.error()));
    }
}

} // namespace diecast::server
