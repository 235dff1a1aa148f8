// How the formula box's text becomes a roll, and how the box follows the user's own rolls on the table.
#include "ui/roll/formula_box.hpp"

#include "diecast/dice/wording.hpp"
#include "store/disclosure.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

FormulaBox::Request request_to_repeat(const game::Roll& roll) {
    FormulaBox::Request request{roll.outcome.formula, roll.outcome.rules, store::is_hidden(roll.info)};
    if (!roll.info.label.empty())
        request.purpose = {roll.info.player, roll.info.label, roll.styles.preset};
    return request;
}

} // namespace

game::RollOptions chosen_options(const game::Game& game) {
    const game::Player* player = game.players.current();
    return {.player = player ? player->name : "", .secret = game.preferences.secret};
}

void FormulaBox::follow_table() {
    const game::Roll* roll = game_.rolls.current(game::Audience::game_master);
    if (roll == nullptr) {
        own_.reset();
        return;
    }
    // A roll from elsewhere has had the table expect its own formula.
    if (std::exchange(current_roll_, roll->id) != roll->id)
        plan_ahead_ = true;
    const std::string& player = roll->info.player;
    const bool is_own =
        roll->outcome.source.empty() && (player.empty() || player == chosen_options(game_).player);
    if (store::is_hidden(roll->info) && (is_own || own_secrets_.contains(roll->info.parent)))
        own_secrets_.emplace(roll->id, roll->id);
    if (own_ && own_->id == roll->id) {
        own_->request.secret = store::is_hidden(roll->info);
        own_->reduced = store::is_reduced(roll->info);
    } else if (is_own && roll->info.parent == 0) {
        take_as_own(*roll);
    } else if (own_ && roll->info.parent == own_->id) {
        own_->total.reset();
    }
    if (own_roll_has_landed() && std::exchange(recalled_roll_, own_->id) != own_->id)
        recall_.add(own_->request.text, own_->request.rules);
}

void FormulaBox::take_as_own(const game::Roll& roll) {
    own_ = OwnRoll{roll.id, request_to_repeat(roll), roll.outcome.total, store::is_reduced(roll.info)};
}

bool FormulaBox::own_roll_has_landed() const {
    return own_ && std::ranges::none_of(game_.table.active(), [this](const table::ActiveRoll& roll) {
               return roll.id() == own_->id && !roll.landed();
           });
}

std::optional<double> FormulaBox::rolled_total() const {
    if (!own_roll_has_landed() || ((own_->request.secret || own_->reduced) && screen_.masking()))
        return std::nullopt;
    const Request& rolled = own_->request;
    const Result<Formulas>& formulas = parsed_.formulas();
    const bool same =
        formulas && rolled.text == formulas->front().text() && rolled.rules == formulas->front().rules();
    return same ? own_->total : std::nullopt;
}

void FormulaBox::reveal(std::int64_t id) {
    const Result<game::Roll> roll = game_.history.roll(id);
    if (roll && roll->outcome.formula == text_)
        make_public();
    if (const Status revealed = game_.rolls.reveal(id); !revealed)
        game_.report(revealed.error().message);
}

std::optional<std::int64_t> FormulaBox::secret_throw_of(std::int64_t id) const {
    const auto found = own_secrets_.find(id);
    return found == own_secrets_.end() ? std::nullopt : std::optional{found->second};
}

bool FormulaBox::roll(std::optional<glm::vec2> direction) {
    if (!found().empty())
        return roll_preset(store::Preset{found_.at(found_place_)});
    const bool stored_as_typed = !dice::first_query(text_) && next.variation == dice::Variation{};
    if (!try_roll(direction))
        return false;
    // Only the history knows which recalled formulas are secret, and it gets them answered and varied.
    if (stored_as_typed || (!rolls_in_secret() && shows_everything()))
        recall_.add(text_, rules());
    // Loaded again, the text is selected, to be typed over.
    replaced_ = true;
    building_ = false;
    return true;
}

bool FormulaBox::submit(Request request) {
    put(std::move(request.text), request.secret);
    secret_ = request.secret; // Even if the text is empty, which Roller's rules roll as 1d8.
    own_rules_ = request.rules == game_.preferences.rules ? std::nullopt : std::optional{request.rules};
    purpose_ = std::move(request.purpose);
    if (!std::exchange(next.to_box, false))
        return try_roll();
    building_ = true;
    return true;
}

bool FormulaBox::roll_preset(const store::Preset& preset) {
    return submit({.text = preset.formula,
                   .rules = preset.rules,
                   .purpose = Purpose{preset.player, preset.name, preset.style}});
}

bool FormulaBox::roll_again() {
    follow_table();
    if (!own_)
        return try_roll();
    Request request = own_->request;
    request.secret = request.secret || (own_->reduced && shows_everything());
    return submit(std::move(request));
}

bool FormulaBox::roll_again(std::int64_t id) {
    const Result<game::Roll> roll = game_.history.roll(id);
    if (!roll)
        game_.report(roll.error().message);
    return roll && roll_again(*roll);
}

bool FormulaBox::roll_again(const game::Roll& roll) {
    if (!roll.outcome.source.empty()) {
        game_.report("That roll came from " + dice::source_title(roll.outcome.source) +
                     ", so it cannot be rolled again here.");
        return false;
    }
    Request request = request_to_repeat(roll);
    request.secret = request.secret || (store::is_reduced(roll.info) && shows_everything());
    if (roll.info.player != chosen_options(game_).player)
        request.purpose = {roll.info.player, roll.info.label, roll.styles.preset};
    return submit(std::move(request));
}

bool FormulaBox::try_roll(std::optional<glm::vec2> direction) {
    if (asking_)
        return answer(std::string{asking_->query.usual});
    awaiting_notes_ = false;
    // The usual answers need not make a whole formula.
    const Result<Formulas> formulas = parse(text_, rules());
    const auto is_roll20 = [](const dice::Formula& each) { return each.rules() == dice::Rules::roll20; };
    if ((!formulas || std::ranges::any_of(*formulas, is_roll20)) && ask_about(text_, direction))
        return true;
    roll_refused_ = !check();
    awaiting_notes_ = roll_refused_ && notebook_.progress();
    return !roll_refused_ && formulas && submit_formulas(*formulas, direction);
}

bool FormulaBox::ask_about(const std::string& text, std::optional<glm::vec2> direction) {
    std::optional<dice::Query> query = dice::first_query(text);
    if (!query)
        return false;
    asking_ = {text, *std::move(query), direction};
    new_query_ = true;
    parsed_.set_status(Done{});
    game_.preferences.compact = false;
    return true;
}

bool FormulaBox::answer(std::string_view answer) {
    const std::optional<Asking> asked = std::exchange(asking_, std::nullopt);
    if (!asked)
        return false;
    parsed(); // Or a later parse would wipe out the status.
    const std::string text = dice::answered(asked->text, asked->query, answer);
    if (ask_about(text, asked->direction))
        return true;
    const Result<Formulas> formulas = parse(text, dice::Rules::roll20);
    if (formulas)
        return submit_formulas(*formulas, asked->direction);
    // The error's place is in the answered text, which is not the text in the box.
    parsed_.set_status(Error{"With those answers, the formula is " + text + ". " + formulas.error().message});
    return false;
}

bool FormulaBox::submit_formulas(const Formulas& plain, std::optional<glm::vec2> direction) {
    const Result<Formulas> formulas = dice::varied(plain, next.variation);
    if (!formulas) {
        parsed_.set_status(Error{formulas.error().message});
        return false;
    }
    const Purpose purpose = purpose_.value_or(Purpose{chosen_options(game_).player});
    const bool secret = rolls_in_secret() || std::ranges::any_of(*formulas, &dice::Formula::secret);
    std::vector<game::RollRequest> requests;
    for (const dice::Formula& formula : *formulas)
        requests.push_back({formula,
                            {.player = purpose.player,
                             .label = purpose.label,
                             .secret = secret,
                             .direction = direction,
                             .style = purpose.style}});
    const auto rolls = game_.rolls.submit_together(requests);
    parsed_.set_status(rolls ? Status{Done{}} : rolls.error());
    if (!rolls)
        return false;
    next = {};
    rolled_ = true;
    secret_ = secret_ || secret;
    take_as_own(rolls->back());
    if (formulas->size() > 1)
        own_->request = {dice::text_of(*formulas), rules(), secret, purpose_};
    else if (!own_->request.purpose)
        own_->request.purpose = purpose_;
    for (const game::Roll& roll : *rolls) {
        if (secret)
            own_secrets_.emplace(roll.id, rolls->back().id);
    }
    return true;
}

} // namespace diecast::ui
