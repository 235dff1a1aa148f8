// The formula box's text: how it is typed, recalled, read and edited by the buttons, and whether it is
// secret.
#include "ui/roll/formula_box.hpp"

#include "diecast/dice/utf8.hpp"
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

} // namespace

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

void FormulaBox::choose_disclosure(store::Disclosure chosen) {
    const bool opens_up = !shows_everything() && chosen == store::Disclosure::everything;
    if (opens_up && withholds_formulas())
        replace("");
    game_.preferences.disclosure = chosen;
    if (opens_up && ((rolled_ && own_ && own_->reduced) || was_rolled_in_secret(text_)))
        secret_ = true;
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
