// The formula box, with no window. It alone owns its text: what that means, whether it is secret, and how it
// becomes a roll.
#pragma once

#include "diecast/dice/queries.hpp"
#include "diecast/dice/variation.hpp"
#include "game/game.hpp"
#include "notebook/notebook.hpp"
#include "ui/roll/formula_builder.hpp"
#include "ui/roll/parsed_text.hpp"
#include "ui/roll/recall.hpp"
#include "ui/screen_state.hpp"

#include <map>
#include <utility>

namespace diecast::ui {

/// Whose roll the next one is, and whether it is secret, as chosen in the panel.
game::RollOptions chosen_options(const game::Game& game);

class FormulaBox {
public:
    /// It starts with the command line's formula, or else with the text that its rules last had.
    FormulaBox(game::Game& game, notebook::Notebook& notebook, const ScreenState& screen,
               const Options& options);

    /// Saves the text, and takes in odds, notes and others' rolls. Gives true if there is more to show.
    bool advance(double now);
    /// When `advance` must next be called.
    std::optional<double> next_change() const;

    // The text
    const std::string& text() const { return text_; }
    /// The chosen ones, but for a preset or an earlier roll, which has its own until it is typed over.
    dice::Rules rules() const { return own_rules_.value_or(game_.preferences.rules); }
    /// From the text field, a key at a time.
    void type(std::string text);
    /// Puts a formula in the box, in place of whatever is being typed, and chooses those rules.
    void set(std::string text, dice::Rules rules, bool secret = false);
    /// Whether the text field must load the text again. It says so once.
    bool take_replaced() { return std::exchange(replaced_, false); }
    /// The text is as it was last rolled, so a die's button starts a new pool.
    bool rolled() const { return rolled_; }
    /// A control made the text, which has yet to be rolled. Typing should add to it, and not replace it.
    bool building() const { return building_; }
    void recall_earlier() { recall(recall_.earlier(text_, game_.preferences.rules)); }
    void recall_later() { recall(recall_.later(text_, game_.preferences.rules)); }
    /// Brings back that rule set's own text, unless what is in the box was meant for it.
    void choose_rules(dice::Rules chosen);

    // Whose roll it is
    /// A roll that has a name also has an owner, and keeps both whichever player is chosen.
    struct Purpose {
        std::string player;
        std::string label;
        std::string style;
    };
    /// That of the preset or the earlier roll that the text came from, until it is typed over.
    const std::optional<Purpose>& purpose() const { return purpose_; }
    /// For when the whole text is replaced: it loses the name, the owner and the rules that it came with.
    void forget_source();
    /// What is in the box becomes that player's. An empty name is the game master's.
    void choose_player(std::string name);

    // Presets by name
    /// Those whose name is being typed, best first. There are none while the text is a formula.
    std::span<const store::Preset> found();
    /// The one that `roll` would take.
    std::size_t found_place() const { return found_place_; }
    void move_in_found(int by);

    // What it means
    /// With the next roll's variation, if the text can take it.
    const ParsedText& parsed();
    const Error* mistake() { return found().empty() ? parsed().mistake(now_) : nullptr; }
    /// The game's roll that the text calls, if it is whole and ends in one.
    std::shared_ptr<const dice::GameRoll> game_roll();
    /// Whether the box holds a whole formula. If not, `mistake` says why at once.
    bool check();
    /// Puts a suggestion of `mistake` in the box, and rolls it if a roll was what had been refused. It is as
    /// secret as the text that it replaces.
    void take_suggestion(std::string text);
    /// Null unless the text is one whole formula, and until they have been worked out.
    const std::shared_ptr<const dice::Odds>& odds() const { return odds_; }
    /// The total of the user's last roll, if it came of this formula, has landed, and the panel may show it.
    std::optional<double> rolled_total() const;

    // Secrecy
    /// Whether the text is secret in itself, whatever the switch says: it asks for secrecy, or comes from a
    /// secret roll, or from a reduced one that the audience would now see whole. It stays so through edits,
    /// until it is typed over.
    bool is_secret() const { return secret_ || text_asks_for_secrecy(); }
    /// By the switch or by the text's own words, which `make_public` cannot undo.
    bool secrecy_is_asked() const { return game_.preferences.secret || text_asks_for_secrecy(); }
    bool rolls_in_secret() const { return secret_ || secrecy_is_asked(); }
    /// Whether even the player must be hidden from those who see the panel.
    bool secret_is_concealed() const { return screen_.masking() && rolls_in_secret(); }
    /// Whether they are not to know any formula, since the game master shows them only totals or verdicts.
    bool withholds_formulas() const {
        return screen_.masking() && game_.preferences.disclosure != store::Disclosure::everything;
    }
    /// Whether the box, and all that follows from its text, must be hidden from them.
    bool concealed() const { return secret_is_concealed() || withholds_formulas(); }
    /// Changes what the audience is told. What they did not see does not come into view with the change.
    void choose_disclosure(store::Disclosure chosen);
    void make_public() { secret_ = false; }
    /// Reveals a hidden roll, and makes the text public if it is that roll's.
    void reveal(std::int64_t id);
    /// For one of the user's own secret rolls of this run, the id of the last that was thrown with it.
    std::optional<std::int64_t> secret_throw_of(std::int64_t id) const;

    // Rolling. If a roll fails, `mistake` says why.
    /// A formula from elsewhere: a preset, an example or the history.
    struct Request {
        std::string text;
        dice::Rules rules = dice::Rules::standard;
        bool secret = false;
        std::optional<Purpose> purpose;
    };

    /// What is asked of the next roll, whatever it comes from. That roll puts it back as it was.
    struct Next {
        dice::Variation variation;
        bool to_box = false; ///< `submit` only puts its formula in the box.
    };
    Next next;

    /// If the notes are still being read, it is tried again when they are ready. A formula with Roll20
    /// queries waits for `answer`, and a second call gives the usual answer.
    bool roll(std::optional<glm::vec2> direction = {});
    /// Shows it in the box, which asks its queries and explains its mistakes, and submits it to the game.
    bool submit(Request request);
    /// Under its name and its owner.
    bool roll_preset(const store::Preset& preset);
    /// Repeats the user's last roll, whatever others have rolled since. On a clear table, it rolls what is in
    /// the box.
    bool roll_again();
    /// In secret, if that roll is still hidden. It keeps its player and its label.
    bool roll_again(const game::Roll& roll);
    bool roll_again(std::int64_t id);

    /// The query that a roll waits on, or null.
    const dice::Query* query() const { return asking_ ? &asking_->query : nullptr; }
    /// Whether a query has been put since the last call.
    bool take_new_query() { return std::exchange(new_query_, false); }
    /// Answers it, and rolls if it was the last.
    bool answer(std::string_view answer);
    void cancel_query() { asking_.reset(); }

    // The buttons
    enum class Press : std::uint8_t { plain, more, fewer };

    FormulaBuilder builder() { return {text_, context(rules())}; }
    /// Decides which buttons look usable. A half-typed formula counts as none, so that they do not flicker.
    /// So does a secret one that others could see.
    FormulaBuilder visible_builder();
    /// If the edit was refused for a mistake in the text, that is pointed out.
    void apply(const FormulaBuilder::Edit& edit);
    /// As `apply`, but the old text can be recalled, unless it is a secret that was never rolled.
    void replace(const FormulaBuilder::Edit& edit);
    /// Builds a pool, or rolls at once, as the preferences say.
    void press_die(std::string_view die, Press press);
    /// Whether a plain press would do anything.
    bool offers(const FormulaBuilder& visible, std::string_view die);

private:
    /// A roll that waits for an answer.
    struct Asking {
        std::string text; ///< With the earlier answers in it.
        dice::Query query;
        std::optional<glm::vec2> direction;
    };

    /// The latest roll that was made from the panel, or for whom the panel rolls. An amendment is not one.
    struct OwnRoll {
        std::int64_t id = 0;
        Request request;
        std::optional<double> total; ///< Nothing once it has been amended.
        bool reduced = false;
    };

    void put(std::string text, bool secret);
    void change_text(std::string text, bool secret);
    bool shows_everything() const { return game_.preferences.disclosure == store::Disclosure::everything; }
    bool may_be_recalled() const;
    bool text_asks_for_secrecy() const;
    void follow_table();
    void take_as_own(const game::Roll& roll);
    bool own_roll_has_landed() const;
    void save();
    void recall(const std::string& text);
    bool was_rolled_in_secret(const std::string& text) const;
    Result<Formulas> parse(std::string_view text, dice::Rules rules) const;
    dice::Context context(dice::Rules rules);
    bool try_roll(std::optional<glm::vec2> direction = {});
    bool ask_about(const std::string& text, std::optional<glm::vec2> direction);
    bool submit_formulas(const Formulas& plain, std::optional<glm::vec2> direction);
    void start_pool(std::string_view die);
    void quick_roll(std::string_view die, Press press);

    game::Game& game_;
    notebook::Notebook& notebook_;
    const ScreenState& screen_;
    Recall recall_;
    double now_ = 0;

    std::string text_;
    bool secret_ = false;
    std::string saved_text_;
    bool saved_secret_ = false;
    std::string last_secret_;     ///< The last secret text to leave, which an undo or a paste may bring back.
    std::string unrolled_secret_; ///< What Up took out of the box, and Down may bring back.
    bool replaced_ = false;
    bool typed_ = false;
    bool building_ = false;
    bool rolled_ = false;
    std::optional<dice::Rules> own_rules_;
    std::optional<Purpose> purpose_;

    ParsedText parsed_;
    dice::Variation parsed_variation_;
    store::PresetList found_;
    std::size_t found_place_ = 0;
    std::shared_ptr<const dice::Odds> odds_;
    dice::Context context_; ///< Cached, since the buttons need it in every frame.
    // What the text could name when it was parsed.
    game::ChangeFlag notes_changed_;
    game::ChangeFlag packs_changed_;
    game::NamedNumbers::Values numbers_;
    game::NamedNumbers::Values character_numbers_;

    std::optional<Asking> asking_;
    bool new_query_ = false;
    bool awaiting_notes_ = false; ///< The text is to be rolled once they have been read.
    bool roll_refused_ = false;
    bool plan_ahead_ = false;
    std::int64_t current_roll_ = 0;
    std::optional<OwnRoll> own_;
    std::int64_t recalled_roll_ = 0;
    std::map<std::int64_t, std::int64_t> own_secrets_; ///< As `secret_throw_of` gives them.
};

} // namespace diecast::ui
