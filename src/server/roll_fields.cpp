#include "server/roll_fields.hpp"

#include "diecast/dice/variation.hpp"
#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::server {
namespace {

using game::same_name;

/// Diecast's word, its misspellings, and those that other rollers use.
constexpr auto words_for_secrecy =
    std::to_array<std::string_view>({"secret", "sekret", "secrecy", "hidden", "hide", "private", "whisper",
                                     "blind", "gmroll", "selfroll", "gmonly", "gm_only"});

/// These hold the user's own words, such as the label "Secret door".
constexpr auto fields_of_free_text =
    std::to_array<std::string_view>({"formula", "label", "player", "preset", "group", "from", "channel",
                                     "token", "key", "add", "action", "request_id", "source", "groups"});

bool is_word_for_secrecy(std::string_view word) {
    return word == "gm" || word == "dm" || std::ranges::is_permutation(word, std::string_view{"secret"}) ||
           std::ranges::any_of(words_for_secrecy,
                               [&](std::string_view each) { return word.starts_with(each); });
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

/// All the options but the player and the label.
Result<game::RollOptions> with_destination(game::RollOptions options, const ApiCall& call,
                                           bool secret_otherwise) {
    options.channels = call.fields.list("channel");
    options.limited = !call.from_game_master() && !call.bridge;
    options.request = request_name(call);
    for (const auto& [name, flag] : {std::pair{"show", &options.shown}, {"announce", &options.announced}}) {
        const Result<bool> given = call.fields.flag(name, *flag);
        if (!given)
            return given.error();
        *flag = *given;
    }
    const Result<std::optional<bool>> secret = secrecy_in(call.fields);
    if (!secret)
        return secret.error();
    options.secret = secret->value_or(secret_otherwise);
    apply_built_in_channels(options);
    return options;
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

} // namespace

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

std::string request_name(const ApiCall& call) {
    const std::optional<std::string> id = call.fields.text("request_id");
    if (!id || (!call.from_game_master() && !call.player && !call.bridge))
        return {};
    // No key is as short as these words, or has a space.
    constexpr std::size_t longest_source = 40;
    if (call.bridge)
        return fmt::format(
            "bridge {}\n{}",
            text::excerpt(text::tidied(call.fields.text("source").value_or("")), longest_source), *id);
    return fmt::format("{} {}", call.from_game_master() ? "control" : call.player->key, *id);
}

Result<game::RollOptions> options_of(const ApiCall& call, bool secret_switch) {
    game::RollOptions options;
    for (const auto& [name, text] : {std::pair{"player", &options.player}, {"label", &options.label}}) {
        Result<std::string> given = game::short_text(name, call.fields.text(name).value_or(""));
        if (!given)
            return given.error();
        *text = *std::move(given);
    }
    if (call.player && (options.player.empty() || same_name(options.player, call.player->name)))
        options.player = call.player->name;
    return with_destination(options, call,
                            secret_switch && call.from_game_master() && options.player.empty());
}

Result<game::RollOptions> options_of_shown_roll(const ApiCall& call) {
    constexpr std::size_t longest_words = 117; // With an ellipsis, as long as `short_text` allows.
    const auto words = [&](std::string_view name) {
        return text::excerpt(text::tidied(call.fields.text(name).value_or("")), longest_words);
    };
    Result<game::RollOptions> options = with_destination({words("player"), words("label")}, call, false);
    if (options && dice::asks_for_secrecy(call.fields.text("formula").value_or("")))
        options->secret = true;
    return options;
}

RollRequests requests_for(std::span<const dice::Formula> formulas, const game::RollOptions& options) {
    RollRequests requests;
    for (const dice::Formula& formula : formulas)
        requests.push_back({formula, options});
    return requests;
}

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
    // The cause may quote the formula, which can be a secret.
    if (!formulas && !call.from_game_master())
        return refusal(Code::bad_request, "That preset cannot be rolled so. Try it in Diecast, to see why.");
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

} // namespace diecast::server
