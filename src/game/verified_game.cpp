#include "game/verified_game.hpp"

#include "base/json.hpp"
#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "store/user_files.hpp"
#include "verify/scheme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace diecast::game {
namespace {

Error no_game() {
    return {"No verified game is running."};
}

base::Json text_or_null(const std::string& text) {
    return text.empty() ? base::Json{} : base::Json(text);
}

/// In two lines, since a narrow view would cut one short.
scene::Card card_for(std::string heading, std::string_view hash) {
    const auto half = [&](std::size_t at) {
        return fmt::format("{} {} {} {}", hash.substr(at, 8), hash.substr(at + 8, 8), hash.substr(at + 16, 8),
                           hash.substr(at + 24, 8));
    };
    return {.heading = std::move(heading), .detail = half(0), .remark = half(32)};
}

/// Only a roll on notes needs the start of each result in the log.
std::vector<std::string> picked_by(const verify::Derived& derived) {
    constexpr std::size_t longest_pick = 200;
    std::vector<std::string> picked;
    for (std::size_t i = 0; derived.outcomes && i < derived.outcomes->size(); ++i)
        picked.push_back(text::excerpt((*derived.outcomes)[i].brief, longest_pick));
    return picked;
}

} // namespace

VerifiedGame::VerifiedGame(store::Store& store, Events& events, std::filesystem::path folder,
                           std::function<bool()> staged)
    : store_(store), events_(events), folder_(std::move(folder)), staged_(std::move(staged)) {
    catch_up();
}

Status VerifiedGame::begin() {
    catch_up();
    if (running())
        return Error{"A verified game is already running. End it first."};
    if (staged_())
        return Error{
            "Rolls are staged, so they cannot be verified. Start Diecast without --seed or --faces."};
    if (Status saved = log_.ended ? write_log_file() : Done{}; !saved)
        return saved;
    Status added = store::add_verified_game(store_, {log_.stored.game + 1, verify::new_secret()});
    catch_up();
    return added;
}

Status VerifiedGame::add_phrase(std::string_view player, std::string_view phrase) {
    catch_up();
    const verify::Phrase record{std::ssize(log_.phrases) + 1, text::tidied(player), text::tidied(phrase)};
    if (!accepting())
        return no_game();
    if (log_.last_number > 0)
        return Error{"Phrases closed at the game's first roll."};
    if (record.text.empty())
        return Error{"Type a phrase: any words that the host could not have guessed."};
    if (record.text.size() > longest_phrase)
        return Error{fmt::format("The phrase is {} bytes long, and the limit is {}.", record.text.size(),
                                 longest_phrase)};
    const auto is_theirs = [name = text::folded(record.player)](const verify::Phrase& each) {
        return text::folded(each.player) == name;
    };
    if (std::ranges::any_of(log_.phrases, is_theirs))
        return Error{fmt::format("{} has already added a phrase.",
                                 record.player.empty() ? "The game master" : record.player)};
    if (log_.phrases.size() >= most_phrases)
        return Error{fmt::format("The game already has {} phrases, which is the limit.", most_phrases)};
    return append(record);
}

Status VerifiedGame::end() {
    catch_up();
    if (!accepting())
        return no_game();
    if (Status added = append(verify::End{std::ssize(log_.phrases), log_.last_number, log_.stored.secret});
        !added)
        return added;
    showing_seal_ = true;
    // The database has the log too, and `begin` insists on the file before it moves on.
    std::ignore = write_log_file();
    return Done{};
}

VerifiedGame::Phase VerifiedGame::phase() const {
    if (log_.stored.game == 0)
        return Phase::none;
    if (!log_.seal.empty())
        return Phase::ended;
    return log_.last_number == 0 ? Phase::open : Phase::rolling;
}

std::string VerifiedGame::state_json() const {
    constexpr std::array phases{"none", "open", "rolling", "ended"};
    base::Json phrases = base::Json::array();
    for (const verify::Phrase& each : log_.phrases)
        phrases.push_back({{"player", each.player}, {"phrase", each.text}});
    return base::json_text({{"type", "verified"},
                            {"state", phases.at(static_cast<std::size_t>(phase()))},
                            {"hash", text_or_null(log_.hash)},
                            {"phrases", phrases},
                            {"rolls", log_.published_rolls},
                            {"secret", text_or_null(log_.seal.empty() ? "" : log_.stored.secret)},
                            {"seal", text_or_null(log_.seal)}});
}

std::optional<scene::Card> VerifiedGame::card() const {
    if (phase() == Phase::open)
        return card_for("A verified game begins. Its hash:", log_.hash);
    if (phase() == Phase::ended && showing_seal_)
        return card_for("The verified game ends. Its seal:", log_.seal);
    return std::nullopt;
}

std::filesystem::path VerifiedGame::log_file() const {
    return folder_ / fmt::format("{}-{}.txt", log_.stored.game, log_.hash.substr(0, 8));
}

std::optional<Result<VerifiedRoll>> VerifiedGame::roll(const RollRequest& request,
                                                       const store::RollInfo& info) {
    if (!takes_roll())
        return std::nullopt;
    if (const Status fits = verify::check_size(request.formula); !fits)
        return fits.error();
    return derive(verify::record_of(request.formula), verify::rolling(request.formula),
                  request.options.limited, info);
}

std::optional<Result<VerifiedRoll>> VerifiedGame::amend(const Parent& parent, const AmendRequest& request,
                                                        const store::RollInfo& info) {
    if (!takes_roll())
        return std::nullopt;
    if (parent.origin.verified_game != log_.stored.game)
        return Error{
            "That roll is not in the verified game's log, so an amendment of it could not be checked. "
            "Roll it again."};
    const auto* addition = std::get_if<dice::Addition>(&request.amendment);
    if (const Status fits = addition ? verify::check_size(addition->formula) : Done{}; !fits)
        return fits.error();
    return derive(verify::record_of(request.amendment, parent.roll.info.number, parent.origin.part),
                  verify::amending(parent.roll.outcome, parent.recipe, request.amendment),
                  /*limited=*/request.player.has_value(), info);
}

bool VerifiedGame::takes_roll() {
    catch_up();
    showing_seal_ = false;
    return accepting();
}

void VerifiedGame::landed(std::int64_t number) {
    if (number == 0)
        return;
    const auto found = std::ranges::find(log_.waiting, number, &Waiting::number);
    if (found != log_.waiting.end() && found->throws > 0)
        --found->throws;
    publish();
}

/// Reads what is stored and not yet known, which another running copy may have added.
void VerifiedGame::catch_up() {
    if (store::VerifiedKey latest = store::latest_verified_game(store_);
        latest.game != 0 && latest.secret != log_.stored.secret)
        start(std::move(latest));
    if (!accepting())
        return;
    for (const std::string& line : store::verified_lines(store_, log_.stored.game, log_.lines))
        take(verify::record_in(line), line, 0);
}

void VerifiedGame::start(store::VerifiedKey stored) {
    log_ = {.stored = std::move(stored)};
    log_.hash = verify::hash_of(log_.stored.secret);
    log_.text = verify::heading_of(log_.hash);
    log_.published_size = log_.text.size();
    events_.publish(Changed{Topic::verified_game});
}

Result<VerifiedRoll> VerifiedGame::derive(verify::Roll record, const verify::Rolling& rolling, bool limited,
                                          const store::RollInfo& info) {
    if (info.staged)
        return Error{"A verified game is running, so no public roll may be staged. End the game, or start "
                     "Diecast without --seed or --faces."};
    if (log_.text.size() >= verify::largest_log)
        return Error{"The verified game's log is full. End the game, and begin another."};

    const std::int64_t number = log_.last_number + 1;
    static_assert(most_dice_for_a_player == verify::most_draws_for_a_player);
    verify::Derived derived = verify::derive(key(), number, rolling,
                                             limited ? verify::most_draws_for_a_player : verify::most_draws);
    if (!derived.outcomes && derived.draws.empty())
        return derived.outcomes.error();
    log_.packs.shorten(record);
    record.number = number;
    record.player = info.player;
    record.label = info.label;
    record.draws = derived.draws;
    record.totals = derived.totals();
    if (limited && derived.stopped)
        record.limit = verify::most_draws_for_a_player;
    if (record.notes)
        record.picked = picked_by(derived);
    // Even a failure tells something of the dice, so it is logged, and its number is never used again.
    if (const Status added = append(record, record.totals.size()); !added)
        return added.error();
    if (derived.outcomes)
        return VerifiedRoll{number, *std::move(derived.outcomes), log_.stored.game};
    Error error = record.limit ? Error{std::string{too_many_for_a_player}} : derived.outcomes.error();
    error.message += fmt::format(" It is logged as verified roll {}, which failed.", number);
    return error;
}

std::string VerifiedGame::key() const {
    return log_.key.empty() ? verify::key_of(log_.stored.secret, log_.text) : log_.key;
}

Status VerifiedGame::append(const verify::Record& record, std::size_t throws) {
    const std::string line = verify::line_of(record, log_.stored.secret);
    Status added = store::add_verified_line(store_, log_.stored.game, log_.lines, line);
    if (added)
        take(record, line, throws);
    return added;
}

void VerifiedGame::take(const std::optional<verify::Record>& record, std::string_view line,
                        std::size_t throws) {
    const auto* rolled = record ? std::get_if<verify::Roll>(&*record) : nullptr;
    if (const auto* phrase = record ? std::get_if<verify::Phrase>(&*record) : nullptr)
        log_.phrases.push_back(*phrase);
    if (rolled) {
        log_.key = key();
        log_.last_number = rolled->number;
        log_.packs.note(*rolled);
    }
    log_.ended = record && std::holds_alternative<verify::End>(*record);
    log_.text.append(line) += '\n';
    ++log_.lines;
    events_.publish(Changed{Topic::verified_game});
    log_.waiting.push_back({rolled ? rolled->number : 0, throws, log_.text.size()});
    publish();
}

void VerifiedGame::publish() {
    const bool any = !log_.waiting.empty() && log_.waiting.front().throws == 0;
    for (; !log_.waiting.empty() && log_.waiting.front().throws == 0; log_.waiting.pop_front()) {
        log_.published_size = log_.waiting.front().end;
        log_.published_rolls = std::max(log_.published_rolls, log_.waiting.front().number);
    }
    if (log_.ended && log_.waiting.empty() && log_.seal.empty())
        log_.seal = verify::hash_of(log_.text);
    if (any)
        events_.publish(Changed{Topic::verified_game});
}

Status VerifiedGame::write_log_file() const {
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    return store::write_text_file(log_file(), [&](const platform::Sink& write) { write(log_.text); });
}

} // namespace diecast::game
