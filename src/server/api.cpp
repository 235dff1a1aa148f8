#include "server/api.hpp"

#include "base/json.hpp"
#include "diecast/dice/variation.hpp"
#include "diecast/text/text.hpp"
#include "server/pages/style_previews.hpp"
#include "store/history_export.hpp"
#include "store/preset_files.hpp"

#include <algorithm>

namespace diecast::server {
namespace {

constexpr std::int64_t usual_page = 100;
constexpr std::int64_t longest_page = 1000;
/// A page of history ends early once it is this long.
constexpr std::size_t page_bytes = std::size_t{1} << 20U;
/// The odds of 1d1000000 take 30 MB to write down.
constexpr std::size_t most_totals_for_audience = 10'000;

Response odds_response(const ApiCall& call, const dice::Formula& formula, const Result<dice::Odds>& odds) {
    if (!odds)
        return refusal(odds.error());
    if (!call.from_game_master() && odds->distribution.size() > most_totals_for_audience)
        return refusal(Code::too_large, "That formula has over 10,000 totals, which need the control token.");
    if (formula.warnings().empty() && odds->verdicts.empty())
        return {.body = dice::to_json(*odds)};
    base::Json json = base::parse_json(dice::to_json(*odds));
    if (!formula.warnings().empty())
        json["warnings"] = formula.warnings();
    for (const dice::VerdictChance& each : odds->verdicts)
        json["verdict_details"].push_back(
            {{"id", each.id}, {"text", each.text}, {"tone", name_of(each.tone)}});
    return json_response(json);
}

/// Gives `read` each spelling of a field and the caller's way of parsing, until it accepts one.
template <typename Value>
Result<Value> read_formula_field(const ApiCall& call, const notebook::Notebook& notebook,
                                 std::string_view field, const auto& read) {
    const Result<dice::Rules> rules = rules_of(call);
    if (!rules)
        return rules.error();
    const std::string from = call.fields.text("from").value_or("");
    const auto parse = [&](std::string_view text) {
        return call.from_game_master() ? notebook.parse(text, *rules, from)
                                       : dice::parse(text, notebook.public_context(*rules));
    };
    std::optional<Error> first_error;
    for (const std::string& text : call.fields.spellings(field)) {
        Result<Value> value = read(text, parse);
        if (value)
            return value;
        first_error = first_error.value_or(value.error());
    }
    return first_error.value_or(Error{"There is nothing to roll. Give a formula, as in formula=2d6+3."});
}

/// What `/api/check` says of one roll, or of several as a whole.
base::Json reading_json(std::span<const dice::Formula> formulas) {
    base::Json json{{"reading", ""}};
    std::string reading;
    for (const dice::Formula& formula : formulas) {
        reading += (reading.empty() ? "" : "; and ") + formula.reading();
        if (formula.secret())
            json["secret"] = true;
        for (const std::string& warning : formula.warnings())
            json["warnings"].push_back(warning);
    }
    json["reading"] = reading;
    return json;
}

} // namespace

SlowCalls::SlowCalls(const std::function<void()>& wake) : game_master_(wake) {
    // Each starts its thread at its first job.
    constexpr std::size_t queues = 8;
    while (audience_.size() < queues)
        audience_.emplace_back(wake);
}

base::JobQueue& SlowCalls::queue_for(const ApiCall& call) {
    if (call.from_game_master())
        return game_master_;
    // A client keeps to the queue that has its jobs, or one could fill them all.
    return *std::ranges::min_element(audience_, {}, [&](const base::JobQueue& queue) {
        return std::pair{queue.size_for(call.client) == 0, queue.size()};
    });
}

bool SlowCalls::post(const ApiCall& call, base::JobQueue::Job job) {
    constexpr std::size_t most_jobs = 64;
    constexpr std::size_t most_for_a_viewer = 4;
    base::JobQueue& queue = queue_for(call);
    if (queue.size() >= most_jobs ||
        (!call.from_game_master() && queue.size_for(call.client) >= most_for_a_viewer))
        return false;
    // None of these jobs writes, so those that are left when the server stops need not run.
    queue.post(
        [work = std::move(job)](const std::atomic<bool>& stopping) {
            return stopping ? base::JobQueue::Completion{} : work(stopping);
        },
        call.client);
    return true;
}

void SlowCalls::complete() {
    game_master_.complete();
    for (base::JobQueue& queue : audience_)
        queue.complete();
}

Response not_joined() {
    return refusal(Code::forbidden, "Join the table first, at /api/join, and send the key that it gives.");
}

Result<dice::Rules> rules_of(const ApiCall& call, dice::Rules otherwise) {
    const std::optional<std::string> name = call.fields.text("rules");
    if (const auto rules = name ? dice::rules_named(text::folded(text::tidied(*name))) : otherwise)
        return *rules;
    return Error{"There are no such rules. Choose standard, d20, fortuna, roller, roll20 or foundry."};
}

Result<dice::Formula> formula_of(const ApiCall& call, const notebook::Notebook& notebook,
                                 std::string_view field) {
    return read_formula_field<dice::Formula>(
        call, notebook, field, [](std::string_view text, const auto& parse) { return parse(text); });
}

Result<std::vector<dice::Formula>> formulas_of(const ApiCall& call, const notebook::Notebook& notebook) {
    const auto formulas =
        read_formula_field<std::vector<dice::Formula>>(call, notebook, "formula", dice::parse_rolls);
    return formulas ? varied_as_asked(call, *formulas) : formulas;
}

Result<std::vector<dice::Formula>> varied_as_asked(const ApiCall& call,
                                                   std::span<const dice::Formula> formulas) {
    const std::string advantage = text::tidied(call.fields.text("advantage").value_or("0"));
    const std::optional<bool> has_advantage = advantage == "+1" ? true : truth_of(advantage);
    if (!has_advantage && advantage != "-1" && !advantage.empty())
        return Error{"'advantage' must be 1, or -1 for disadvantage."};
    const Result<bool> critical = call.fields.flag("critical", false);
    if (!critical)
        return critical.error();
    return dice::varied(
        formulas, {advantage == "-1" ? -1 : static_cast<int>(has_advantage.value_or(false)), *critical});
}

void answer_odds(const ApiCall& call, const notebook::Notebook& notebook, SlowCalls& slow) {
    const auto formulas = formulas_of(call, notebook);
    if (!formulas || formulas->size() > 1) {
        call.reply(
            refusal(formulas ? Error{"Odds are of one roll. Ask for each by itself."} : formulas.error()));
        return;
    }
    const auto job = [call, parsed = formulas->front()](const std::atomic<bool>& stopping) {
        return
            [reply = call.reply, response = odds_response(call, parsed, dice::odds_of(parsed, &stopping))] {
                reply(response);
            };
    };
    if (!slow.post(call, job))
        call.reply(refusal(Code::too_many, "Too many odds are being worked out. Try again in a moment."));
}

Response check_formula(const ApiCall& call, const notebook::Notebook& notebook) {
    const auto formulas = formulas_of(call, notebook);
    if (!formulas)
        return refusal(formulas.error());
    base::Json json = reading_json(*formulas);
    if (formulas->size() == 1 && !formulas->front().label().empty())
        json["label"] = formulas->front().label();
    return json_response(json);
}

Response history_page(const ApiCall& call, const game::RollHistory& history, store::Store& store) {
    store::Selection selection = call.from_game_master()
                                     ? history.selection(game::Audience::game_master, std::nullopt)
                                     : history.selection(game::Audience::everyone, history.game());
    const Result<std::int64_t> limit = call.fields.count("limit", usual_page);
    const Result<std::int64_t> before = call.fields.count("before", selection.before);
    if (!limit || !before)
        return refusal(limit ? before.error() : limit.error());
    selection.limit = std::min(*limit, longest_page);
    selection.before = std::min(*before, selection.before);
    selection.public_only = selection.masked; // A program has no use for a row that only says "hidden".
    selection.without_chat = !call.from_game_master(); // Viewers' rolls would fill a phone's list.

    Response response;
    store::export_history(store, selection, store::HistoryFormat::json, [&](std::string_view piece) {
        response.body += piece;
        return response.body.size() < page_bytes || !piece.ends_with('}');
    });
    return response;
}

Response all_presets(game::Presets& presets) {
    presets.refresh();
    return {.body = store::presets_as_array(presets.all())};
}

Response all_colours() {
    base::Json colours = base::Json::array();
    for (const auto& [name, colour] : game::player_colours)
        colours.push_back({{"name", name}, {"colour", scene::to_hex(colour)}});
    return json_response(colours);
}

Response pack_contents(const game::PackLibrary& packs) {
    base::Json json{{"styles", base::Json::array()}, {"dice", base::Json::array()}};
    for (const auto& style : packs.styles())
        json["styles"].push_back(style->name);
    for (const auto& die : packs.dice())
        json["dice"].push_back({{"name", die->name}, {"sides", die->faces.size()}});
    return json_response(json);
}

Result<std::string> style_of(const ApiCall& call, const game::PackLibrary& packs) {
    const std::string typed = text::tidied(call.fields.text("style").value_or(""));
    if (typed.empty())
        return typed;
    if (const auto style = packs.all().style(typed))
        return style->name;
    return Error{"There is no such style. Choose one of those in /api/packs."};
}

Response style_preview(const ApiCall& call, const game::Game& game, pages::StylePreviews& previews) {
    const Result<std::string> name = style_of(call, game.packs);
    if (!name)
        return refusal(Code::not_found, name.error().message);
    scene::Style style = name->empty() ? game.theme().dice : *game.packs.all().style(*name);
    style.colour = scene::parse_colour(call.fields.text("colour").value_or("")).value_or(style.colour);
    return json_response(previews.preview_of(style));
}

Response verified_state(const game::VerifiedGame& verified, const Status& change) {
    return change ? Response{.body = verified.state_json()} : refusal(change.error());
}

Response verified_log(const game::VerifiedGame& verified) {
    std::string log = verified.log();
    if (log.empty())
        return refusal(Code::not_found, "There has been no verified game.");
    return {.body = std::move(log), .content_type = "text/plain; charset=utf-8"};
}

Response add_phrase(const ApiCall& call, game::VerifiedGame& verified, const game::Players& players) {
    if (!call.player && !call.from_game_master())
        return not_joined();
    const Result<std::string> name =
        call.player ? call.player->name : game::short_text("player", call.fields.text("player").value_or(""));
    if (!name)
        return refusal(name.error());
    const std::string player = players.name_in_game(*name, verified.hash());
    const std::string phrase = text::tidied(call.fields.text("phrase").value_or(""));
    // The log itself tells whether a request is a repeat, so no id has to be kept.
    const auto is_this_one = [&](const auto& each) {
        return game::same_name(each.player, player) && each.text == phrase;
    };
    if (call.fields.text("request_id") && verified.running() &&
        std::ranges::any_of(verified.phrases(), is_this_one))
        return verified_state(verified);
    return verified_state(verified, verified.add_phrase(player, phrase));
}

} // namespace diecast::server
