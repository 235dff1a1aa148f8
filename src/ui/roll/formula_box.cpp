#include "ui/roll/formula_box.hpp"

#include "diecast/dice/utf8.hpp"
#include "diecast/dice/wording.hpp"
#include "store/disclosure.hpp"
#include "store/store.hpp"
#include "ui/presets/preset_search.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

constexpr std::string_view formula_key = "formula";
constexpr std::string_view secret_formula_key = "secret_formula";

/// Whether one edit has left nothing of the old text, as when a key or a paste replaces the selected whole.
bool starts_afresh(std::string_view before, std::string_view after) {
    if (before.empty() || after.empty() || dice::first_character(after).size == after.size())
        return true;
    return before.front() != after.front() && before.back() != after.back();
}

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

FormulaBox::FormulaBox(game::Game& game, notebook::Notebook& notebook, const ScreenState& screen,
                       const Options& options)
    : game_(game),
      notebook_(notebook),
      screen_(screen),
      recall_(game.store),
      saved_text_(store::setting(game.store, formula_key).value_or("")),
      saved_secret_(store::setting(game.store, secret_formula_key) == "on"),
      notes_changed_(game.events, game::Topic::notes),
      packs_changed_(game.events, game::Topic::packs) {
    text_ = saved_text_;
    secret_ = saved_secret_ || was_rolled_in_secret(text_);
    const dice::Rules wanted = options.rules.value_or(rules());
    const std::string own = wanted == rules() ? "" : recall_.left_in_box(wanted);
    if (!options.formula.empty())
        set(options.formula, wanted);
    else if (!own.empty())
        set(own, wanted, was_rolled_in_secret(own));
    else
        set(text_, wanted, secret_);
    rolled_ = true; // What an earlier run left is no pool in the making.
}

bool FormulaBox::advance(double now) {
    const bool mistake_was_shown = parsed_.mistake(now_) != nullptr;
    now_ = now;
    if (awaiting_notes_ && !notebook_.progress())
        try_roll();
    follow_table();
    const Result<Formulas>& formulas = parsed().formulas();
    const dice::Formula* formula = formulas && formulas->size() == 1 ? &formulas->front() : nullptr;
    if (std::exchange(plan_ahead_, false) && formula != nullptr)
        game_.table.expect(*formula);
    const auto odds_before = std::exchange(odds_, formula ? game_.odds.odds_of(*formula) : nullptr);
    save();
    return odds_ != odds_before || (mistake() != nullptr) != mistake_was_shown;
}

std::optional<double> FormulaBox::next_change() const {
    const std::optional<double> due = parsed_.mistake_due();
    return due > now_ ? due : std::nullopt;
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

/// Only a change is written, so that an idle copy of the program does not overwrite another's text.
void FormulaBox::save() {
    // The next run would read the text by the chosen rules.
    const std::string_view kept = rules() == game_.preferences.rules ? std::string_view{text_} : "";
    if (saved_text_ != kept) {
        saved_text_ = kept;
        store::save_setting(game_.store, formula_key, saved_text_);
    }
    if (std::exchange(saved_secret_, secret_) != secret_)
        store::save_setting(game_.store, secret_formula_key, secret_ ? "on" : "off");
}

void FormulaBox::type(std::string text) {
    if (text == text_)
        return;
    const bool afresh = starts_afresh(text_, text);
    const bool brought_back = text == last_secret_ && text.size() > text_.size() + 1;
    // What is typed unseen must not come into view when the switch is turned off.
    const bool unseen = screen_.masking() && (game_.preferences.secret || (is_secret() && !afresh));
    if (is_secret() && afresh)
        parsed_ = {};
    if (afresh)
        forget_source();
    typed_ = true;
    change_text(std::move(text), brought_back || unseen || (secret_ && !afresh));
}

void FormulaBox::set(std::string text, dice::Rules rules, bool secret) {
    if (const dice::Rules before = game_.preferences.rules; before != rules)
        recall_.leave_in_box(is_secret() || this->rules() != before ? "" : text_, before);
    game_.preferences.rules = rules;
    forget_source();
    put(std::move(text), secret);
}

void FormulaBox::forget_source() {
    own_rules_.reset();
    purpose_.reset();
}

void FormulaBox::choose_player(std::string name) {
    game_.players.choose(std::move(name));
    purpose_.reset();
}

void FormulaBox::put(std::string text, bool secret) {
    if (is_secret() && !secret)
        parsed_ = {}; // Its last reading would stay in view beside a half-typed formula.
    typed_ = typed_ && text == text_;
    replaced_ = true;
    building_ = false;
    change_text(std::move(text), secret);
}

void FormulaBox::change_text(std::string text, bool secret) {
    if (std::exchange(secret_, secret && !text.empty()) && !secret_)
        last_secret_ = text_;
    text_ = std::move(text);
    asking_.reset();
    awaiting_notes_ = false;
    roll_refused_ = false;
    rolled_ = false;
}

bool FormulaBox::text_asks_for_secrecy() const {
    return dice::asks_for_secrecy(text_) ||
           std::ranges::any_of(dice::separate_rolls(text_), dice::asks_for_secrecy);
}

void FormulaBox::recall(const std::string& text) {
    if (text != text_) {
        if (is_secret() && !was_rolled_in_secret(text_))
            unrolled_secret_ = text_;
        set(text, game_.preferences.rules, text == unrolled_secret_ || was_rolled_in_secret(text));
    }
    apply(text);
}

void FormulaBox::choose_rules(dice::Rules chosen) {
    if (chosen == rules()) {
        game_.preferences.rules = chosen;
        return;
    }
    const std::string own = recall_.left_in_box(chosen);
    // A mistake's message may have sent the user here with a formula from another roller.
    const bool carried = !text_.empty() && parse(text_, chosen) && (own.empty() || !parse(text_, rules()));
    if (carried) {
        recall_.add(own, chosen);
        set(text_, chosen, secret_);
    } else {
        set(own, chosen, was_rolled_in_secret(own));
    }
}

bool FormulaBox::was_rolled_in_secret(const std::string& text) const {
    const auto was_secret = [&](std::string_view roll) {
        const auto last = roll.empty() ? std::nullopt : store::last_roll_of(game_.store, roll);
        return last &&
               (store::is_hidden(last->info) || (shows_everything() && store::is_reduced(last->info)));
    };
    const std::vector<std::string_view> rolls = dice::separate_rolls(text);
    return was_secret(text) || (rolls.size() > 1 && std::ranges::any_of(rolls, was_secret));
}

const ParsedText& FormulaBox::parsed() {
    const bool packs_changed = packs_changed_.take();
    const bool context_changed = notes_changed_.take() || packs_changed;
    if (context_changed) {
        const Result<dice::Context> known = notebook_.context(rules(), notebook_.path_in_scope());
        context_ = known ? *known : game_.public_context(rules());
    }
    if (context_changed || !parsed_.is_of(text_, rules()) || numbers_ != game_.numbers.all() ||
        character_numbers_ != game_.numbers.character || parsed_variation_ != next.variation) {
        numbers_ = game_.numbers.all();
        character_numbers_ = game_.numbers.character;
        parsed_variation_ = next.variation;
        Result<Formulas> formulas = parse(text_, rules());
        found_ = formulas || !typed_ ? store::PresetList{} : presets_named(game_.presets.all(), text_);
        found_place_ = 0;
        // A variation that the text cannot take is no mistake yet: it may be meant for a preset.
        if (Result<Formulas> varied = formulas ? dice::varied(*formulas, next.variation) : formulas)
            formulas = std::move(varied);
        parsed_.update(text_, rules(), std::move(formulas), now_);
        odds_.reset();
        plan_ahead_ = true;
    }
    return parsed_;
}

std::span<const store::Preset> FormulaBox::found() {
    parsed();
    if (screen_.covering_presets() || secret_is_concealed())
        return {};
    return found_;
}

void FormulaBox::move_in_found(int by) {
    if (const auto count = std::ssize(found()); count > 0)
        found_place_ = static_cast<std::size_t>((static_cast<int>(found_place_) + by + count) % count);
}

Result<Formulas> FormulaBox::parse(std::string_view text, dice::Rules rules) const {
    return dice::parse_rolls(
        text, [&](std::string_view roll) { return notebook_.parse(roll, rules, notebook_.path_in_scope()); });
}

dice::Context FormulaBox::context(dice::Rules rules) {
    parsed();
    context_.rules = rules;
    return context_;
}

std::shared_ptr<const dice::GameRoll> FormulaBox::game_roll() {
    const Result<Formulas>& formulas = parsed().formulas();
    return formulas ? dice::roll_in(formulas->back()) : nullptr;
}

bool FormulaBox::check() {
    const Result<Formulas>& formulas = parsed().formulas();
    parsed_.set_status(formulas ? Status{Done{}} : formulas.error());
    return static_cast<bool>(formulas);
}

void FormulaBox::take_suggestion(std::string text) {
    const bool rolling = roll_refused_;
    put(std::move(text), is_secret() || secret_is_concealed());
    if (rolling)
        try_roll();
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

FormulaBuilder FormulaBox::visible_builder() {
    FormulaBuilder now = builder();
    return now.mistaken() || concealed() ? FormulaBuilder{"", context(rules())} : std::move(now);
}

void FormulaBox::apply(const FormulaBuilder::Edit& edit) {
    if (!edit) {
        if (builder().mistaken())
            check();
        return;
    }
    if (*edit != text_)
        put(*edit, secret_ || secret_is_concealed());
    if (text_.empty())
        forget_source();
    replaced_ = building_ = true;
    rolled_ = false;
}

/// Only the history knows which recalled formulas to hide, and it may not have this text as it stands.
bool FormulaBox::may_be_recalled() const {
    return !is_secret() && !withholds_formulas() && (shows_everything() || !rolled_);
}

void FormulaBox::replace(const FormulaBuilder::Edit& edit) {
    if (edit && may_be_recalled())
        recall_.add(text_, rules());
    if (edit)
        purpose_.reset();
    apply(edit);
}

void FormulaBox::press_die(std::string_view die, Press press) {
    if (game_.preferences.quick_roll) {
        quick_roll(die, press);
        return;
    }
    // No die can join a game's roll.
    if ((rolled_ || game_roll()) && press == Press::plain) {
        start_pool(die);
        return;
    }
    const FormulaBuilder now = builder();
    const FormulaBuilder::Edit edit = press == Press::fewer ? now.with_fewer(die) : now.with_more(die);
    // The last die may take a modifier and a difficulty with it.
    if (press == Press::fewer ? edit && edit->empty() : now.would_replace(die))
        replace(edit);
    else
        apply(edit);
}

/// The new pool has nothing of the formula that it replaces: not its name, its rules or its secrecy.
void FormulaBox::start_pool(std::string_view die) {
    const dice::Rules chosen = game_.preferences.rules;
    const FormulaBuilder::Edit edit = FormulaBuilder{"", context(chosen)}.with_more(die);
    if (!edit)
        return;
    if (may_be_recalled())
        recall_.add(text_, rules());
    set("", chosen);
    apply(edit);
}

void FormulaBox::quick_roll(std::string_view die, Press press) {
    const FormulaBuilder now = builder();
    FormulaBuilder::Edit edit = now.alone(die);
    if (press == Press::more)
        edit = now.with_more(die);
    else if (press == Press::fewer && now.count(die) > 0)
        edit = now.count(die) == 1 ? text_ : now.with_fewer(die);
    replace(edit);
    // A lone die has nothing of the secret formula that it replaces, so it is public.
    if (edit && press == Press::plain)
        set(*edit, game_.preferences.rules);
    if (edit)
        roll();
}

bool FormulaBox::offers(const FormulaBuilder& visible, std::string_view die) {
    return (game_.preferences.quick_roll || rolled_ || game_roll() ? visible.alone(die)
                                                                   : visible.with_more(die))
        .has_value();
}

} // namespace diecast::ui
