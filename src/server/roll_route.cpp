#include "server/roll_route.hpp"

#include "base/json.hpp"
#include "diecast/dice/pack.hpp"
#include "diecast/dice/roll.hpp"
#include "diecast/dice/variation.hpp"
#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "server/amend_fields.hpp"
#include "store/disclosure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace diecast::server {
namespace {

using game::same_name;

// Limits on the rolls in the air, whose replies hold connections open. Each of `6#4d6` counts. Players' rolls
// never count against the game master.
constexpr std::size_t most_for_control = 500;
constexpr std::size_t most_for_a_player = 20;
constexpr std::size_t most_for_all_players = 100;

constexpr std::size_t longest_request_id = 200; // Bytes.

/// So many dice cost a player as much as another roll.
constexpr double dice_for_a_roll = 200;

/// Diecast's word, its misspellings, and those that other rollers use.
constexpr auto words_for_secrecy =
    std::to_array<std::string_view>({"secret", "sekret", "secrecy", "hidden", "hide", "private", "whisper",
                                     "blind", "gmroll", "selfroll", "gmonly", "gm_only"});

/// These hold the user's own words, such as the label "Secret door".
constexpr auto fields_of_free_text =
    std::to_array<std::string_view>({"formula", "label", "player", "preset", "group", "from", "channel",
                                     "token", "key", "add", "action", "request_id"});

bool is_word_for_secrecy(std::string_view word) {
    return word == "gm" || word == "dm" || std::ranges::is_permutation(word, std::string_view{"secret"}) ||
           std::ranges::any_of(words_for_secrecy,
                               [&](std::string_view each) { return word.starts_with(each); });
}

/// True for `hidden=true`, `isSecret=1`, `public=false`, `mode=blind`, and `label=Trap?secret=true`, in which
/// an `&` was meant.
bool hints_at_secrecy(const Fields::Field& field) {
    const std::string value = text::folded(text::tidied(field.text));
    if (value.find("secret=") != std::string::npos)
        return true;
    if (std::ranges::find(fields_of_free_text, field.name) != fields_of_free_text.end())
        return false;
    if (field.name == "public" || field.name == "visible")
        return truth_of(value) != true;
    const bool named =
        is_word_for_secrecy(field.name) || std::ranges::any_of(words_for_secrecy, [&](std::string_view each) {
            return field.name.find(each) != std::string::npos;
        });
    const bool valued = value.find(' ') == std::string::npos && is_word_for_secrecy(value);
    return named ? truth_of(value) != false : valued;
}

/// What a request's fields say of secrecy: nothing, that the roll is secret, or that it is public. A public
/// roll cannot be taken back, so any doubt gives a secret roll or an error.
Result<std::optional<bool>> secrecy_in(const Fields& fields) {
    std::optional<bool> secret;
    std::optional<std::string> doubtful;
    for (const Fields::Field& field : fields.all()) {
        if (field.name == "secret") {
            const std::optional<bool> given = text::tidied(field.text).empty() ? true : truth_of(field.text);
            if (!given)
                return Error{"'secret' must be true or false."};
            secret = *given || secret.value_or(false);
        } else if (hints_at_secrecy(field)) {
            doubtful = field.name;
        }
    }
    if (!doubtful || secret.value_or(false))
        return secret;
    constexpr std::size_t longest_name = 40;
    return Error{fmt::format("The field '{}' seems to ask for secrecy, so nothing was rolled. For a secret "
                             "roll, add the field secret=true.",
                             text::excerpt(*doubtful, longest_name))};
}

/// Two channels are not webhooks: `gm` makes the roll secret, and `table` is where any other roll goes
/// anyway.
void apply_built_in_channels(game::RollOptions& options) {
    if (!options.channels)
        return;
    const auto take = [&](std::string_view own) {
        return std::erase_if(*options.channels,
                             [&](const std::string& name) { return same_name(name, own); });
    };
    take("table");
    options.secret = take("gm") > 0 || options.secret;
}

/// The caller and their `request_id`, or empty. No key is as short as the game master's word, or has a space.
std::string request_name(const ApiCall& call) {
    const std::optional<std::string> id = call.fields.text("request_id");
    if (!id || (!call.from_game_master() && !call.player))
        return {};
    return fmt::format("{} {}", call.from_game_master() ? "control" : call.player->key, *id);
}

/// Reads `player`, `label`, `secret`, `show`, `announce` and `channel`. While the Secret switch is on, the
/// game master's own rolls are secret unless they say `secret=false`.
Result<game::RollOptions> options_of(const ApiCall& call, bool secret_switch) {
    game::RollOptions options{.channels = call.fields.list("channel"),
                              .limited = !call.from_game_master(),
                              .request = request_name(call)};
    for (const auto& [name, text] : {std::pair{"player", &options.player}, {"label", &options.label}}) {
        Result<std::string> given = game::short_text(name, call.fields.text(name).value_or(""));
        if (!given)
            return given.error();
        *text = *std::move(given);
    }
    for (const auto& [name, flag] : {std::pair{"show", &options.shown}, {"announce", &options.announced}}) {
        const Result<bool> given = call.fields.flag(name, *flag);
        if (!given)
            return given.error();
        *flag = *given;
    }
    if (call.player && (options.player.empty() || same_name(options.player, call.player->name)))
        options.player = call.player->name;
    const Result<std::optional<bool>> secret = secrecy_in(call.fields);
    if (!secret)
        return secret.error();
    options.secret = secret->value_or(secret_switch && call.from_game_master() && options.player.empty());
    apply_built_in_channels(options);
    return options;
}

Response public_rolls_only() {
    return refusal(Code::forbidden, "Only the game master may roll out of sight.");
}

/// A refusal, if this client may not roll with these options.
std::optional<Response> check_permission(const ApiCall& call, const game::RollOptions& options) {
    if (call.fields.text("faces") || call.fields.text("seed"))
        return refusal(Code::forbidden, "Faces and seeds cannot be chosen over the network.");
    if (call.from_game_master())
        return std::nullopt;
    if (!call.player)
        return not_joined();
    if (options.player != call.player->name)
        return refusal(Code::forbidden, "A player rolls only under their own name.");
    if (options.secret || !options.shown || !options.announced)
        return public_rolls_only();
    if (call.fields.text("preset") || options.channels)
        return refusal(Code::forbidden, "Only the game master may name a preset or a channel.");
    return std::nullopt;
}

/// A refusal, if a player may not roll these formulas.
std::optional<Response> check_players_formulas(std::span<const dice::Formula> formulas) {
    // A roll that is sure to pass the limit draws no die, and so spends no number of a verified game.
    std::int64_t count = 0;
    for (const dice::Formula& formula : formulas) {
        if (formula.secret())
            return public_rolls_only();
        for (const auto& term : formula.starting_dice().value_or(std::vector<dice::StartingDice>{}))
            count += term.count * formula.repeats();
    }
    if (std::cmp_greater(count, game::most_dice_for_a_player))
        return refusal(Code::too_large, game::too_many_for_a_player);
    return std::nullopt;
}

/// A name may hold a plus, as in "Sword +1", and may be typed into an address with one. Those that
/// `player` owns are found in place of any others.
store::PresetList presets_named(const ApiCall& call, std::string_view player, game::Presets& presets) {
    presets.refresh();
    const std::optional<std::string> group = call.fields.text("group");
    store::PresetList found;
    for (const std::string& name : call.fields.spellings("preset")) {
        for (const store::Preset& preset : presets.all()) {
            if (same_name(preset.name, name) && (!group || same_name(preset.group, *group)))
                found.push_back(preset);
        }
        if (!found.empty())
            break;
    }
    const auto is_anothers = [&](const store::Preset& preset) { return !same_name(preset.player, player); };
    if (!std::ranges::all_of(found, is_anothers))
        std::erase_if(found, is_anothers);
    return found;
}

using RollRequests = std::vector<game::RollRequest>;

RollRequests requests_for(std::span<const dice::Formula> formulas, const game::RollOptions& options) {
    RollRequests requests;
    for (const dice::Formula& formula : formulas)
        requests.push_back({formula, options});
    return requests;
}

/// The preset's name is the label, and its owner the player, unless the call gives others.
std::variant<RollRequests, Response> preset_requests(const ApiCall& call, game::RollOptions options,
                                                     game::Game& game, const notebook::Notebook& notebook) {
    if (call.fields.text("formula"))
        return refusal(Code::bad_request, "Give a formula or a preset, not both.");
    const store::PresetList found = presets_named(call, options.player, game.presets);
    if (found.empty())
        return refusal(Code::not_found,
                       fmt::format("There is no preset called '{}'.", *call.fields.text("preset")));
    const store::Preset& preset = found.front();
    if (std::ranges::any_of(
            found, [&](const store::Preset& other) { return !same_name(other.player, preset.player); }))
        return refusal(Code::bad_request,
                       "Several owners have a preset of that name. Say whose with 'player'.");
    if (found.size() > 1 && !preset.group.empty())
        return refusal(Code::bad_request, "Several presets have that name. Say which with 'group'.");
    const Result<dice::Rules> rules = rules_of(call, preset.rules);
    if (!rules)
        return refusal(rules.error());
    auto formulas = dice::parse_rolls(preset.formula, [&](std::string_view part) {
        return notebook.parse(part, *rules, call.fields.text("from").value_or(""));
    });
    if (formulas)
        formulas = varied_as_asked(call, *formulas);
    if (!formulas)
        return refusal({.message = formulas.error().message, .suggestions = formulas.error().suggestions});
    if (options.label.empty())
        options.label = preset.name;
    options.style = preset.style;
    if (options.player.empty() || same_name(options.player, preset.player)) {
        const game::Player* listed = game.players.called(preset.player);
        options.player = listed ? listed->name : preset.player;
    }
    return requests_for(*formulas, options);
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

base::Json roll_json(const game::Roll& roll) {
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
Response rolls_response(const std::vector<game::Roll>& rolls) {
    base::Json json = roll_json(rolls.front());
    if (rolls.size() > 1) {
        for (const game::Roll& roll : rolls)
            json["rolls"].push_back(roll_json(roll));
    }
    return json_response(json);
}

} // namespace

void RollRoute::answer(const ApiCall& call) {
    if (answer_repeat(call))
        return;
    const auto asked = requests_of(call);
    const auto* requests = std::get_if<Requests>(&asked);
    if (requests == nullptr) {
        call.reply(std::get<Response>(asked));
    } else if (const auto refused = check_channels(*requests)) {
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

bool RollRoute::answer_repeat(const ApiCall& call) {
    if (call.fields.text("request_id").value_or("").size() > longest_request_id) {
        call.reply(refusal(Code::bad_request,
                           fmt::format("'request_id' may be {} bytes long at most.", longest_request_id)));
        return true;
    }
    const std::string name = request_name(call);
    return !name.empty() &&
           game_.rolls.repeat(name, [reply = call.reply](const std::vector<game::Roll>& rolls) {
               reply(rolls_response(rolls));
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

std::variant<RollRoute::Requests, Response> RollRoute::requests_of(const ApiCall& call) const {
    const Result<game::RollOptions> options = options_of(call, game_.preferences.secret);
    if (const auto refused = options ? check_permission(call, *options) : refusal(options.error()))
        return *refused;
    if (call.fields.text("preset"))
        return preset_requests(call, *options, game_, notebook_);
    const auto formulas = formulas_of(call, notebook_);
    if (!formulas)
        return refusal(formulas.error());
    if (const auto refused = call.from_game_master() ? std::nullopt : check_players_formulas(*formulas))
        return *refused;
    return requests_for(*formulas, *options);
}

std::optional<Response> RollRoute::check_channels(const Requests& requests) const {
    const game::RollOptions& options = requests.front().options;
    for (const std::string& name : options.channels.value_or(std::vector<std::string>{})) {
        if (std::ranges::any_of(requests, &game::RollRequest::secret) || !options.announced)
            return refusal(Code::bad_request, "A roll that is secret or not announced goes to no channel.");
        if (const Status ready = channels_.ready(name); !ready)
            return refusal(ready.error());
    }
    return std::nullopt;
}

std::optional<Response> RollRoute::spend_roll(const ApiCall& call) {
    if (call.from_game_master() ||
        (each_player_.spend(call.client, call.now) && all_players_.spend("", call.now)))
        return std::nullopt;
    return refusal(Code::too_many, "That is too many rolls. Wait a moment, and roll again.");
}

std::optional<Response> RollRoute::check_in_flight(const ApiCall& call, std::size_t rolls) const {
    const std::size_t most = call.from_game_master() ? most_for_control : most_for_a_player;
    if (rolls > most)
        return refusal(Code::too_large, fmt::format("One request may repeat a roll {} times at most.", most));
    std::size_t of_client = rolls;
    std::size_t of_role = rolls;
    for (const std::shared_ptr<InFlight>& other : in_flight_) {
        if (other->from_game_master != call.from_game_master())
            continue;
        of_client += other->client == call.client ? other->rolls : 0;
        of_role += other->rolls;
    }
    if (of_client > most || of_role > std::max(most, most_for_all_players))
        return refusal(Code::too_many, "Too many rolls are in the air. Try again in a moment.");
    return std::nullopt;
}

void RollRoute::submit(const ApiCall& call, const Requests& requests) {
    std::size_t count = 0;
    for (const game::RollRequest& request : requests)
        count += static_cast<std::size_t>(request.formula.repeats());
    make_rolls(call, count,
               [&](auto on_landed) { return game_.rolls.submit_together(requests, std::move(on_landed)); });
}

void RollRoute::make_rolls(const ApiCall& call, std::size_t count, const Make& make) {
    std::erase_if(in_flight_, [](const auto& other) { return other->rolls == 0; });
    if (const auto refused = check_in_flight(call, count)) {
        call.reply(*refused);
        return;
    }
    const auto flight = std::make_shared<InFlight>(InFlight{call.client, call.from_game_master(), count});
    const Result<std::vector<game::Roll>> rolls =
        make([flight, reply = call.reply](const std::vector<game::Roll>& landed) {
            flight->rolls = 0;
            reply(rolls_response(landed));
        });
    if (rolls) {
        in_flight_.push_back(flight);
        if (!call.from_game_master())
            each_player_.charge(call.client, call.now, extra_cost_of(*rolls));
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
