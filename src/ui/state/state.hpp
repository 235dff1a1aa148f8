// What the panels share. It knows no window: panels read it, change its preferences, and call its requests.
#pragma once

#include "scene/scene.hpp"
#include "ui/options.hpp"
#include "ui/state/draft.hpp"
#include "ui/state/journal.hpp"
#include "ui/state/looks.hpp"
#include "ui/state/luck.hpp"
#include "ui/state/players.hpp"
#include "ui/state/presets.hpp"

namespace diecast::ui {

/// How the state reaches the world outside it. Any may be empty.
struct Listeners {
    /// Not called while the sound is muted.
    std::function<void(const table::Hit&, const scene::Theme&, float volume)> hit;
    std::function<void(const dice::Outcome&, const store::Occasion&)> announced;
    std::function<void(const std::string&)> problem;
    std::function<void()> wake; ///< See table::Services.
};

class State {
public:
    State(const Options& options, Listeners listeners);
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() = default;

    /// Changes take effect, and are saved, in the next `advance`. `formula` is the text in the box.
    Preferences preferences;
    /// Problems that the user has yet to dismiss.
    std::vector<std::string> notices;
    struct {
        bool reduces_motion = false;
        bool made_panel_fill_screen = false; ///< By its own key or menu, and not through the preference.
    } desktop;
    /// The view that trays are shaped for, if it is not the panel's own.
    std::optional<scene::View> tray_view;
    /// The key that unmasks secret rolls is being held.
    bool peeking = false;

    /// Applies the preferences, and moves the table on to `now`. Gives true if a panel has more to show.
    bool advance(double now, const scene::View& view);
    /// When `advance` must next be called, if nothing else happens. It may be in the past.
    std::optional<double> next_change() const;
    scene::Scene scene() const;
    scene::Scene audience_scene(const scene::View& view) const;

    // The formula box
    const Draft& draft();
    const Error* mistake() { return draft().mistake(now_); }
    /// Whether the box holds a whole formula. If not, `mistake` says why at once.
    bool check_formula();
    /// Puts a formula in the box, in place of whatever is being typed.
    void set_formula(std::string formula, dice::Rules rules);
    /// Counts the calls of `set_formula`.
    int formula_revision() const { return formula_revision_; }

    /// Of the formula in the box. Null if it is not whole, or until they have been worked out.
    const std::shared_ptr<const dice::Odds>& odds() const { return odds_; }
    /// The total on the table, if it came of the formula in the box.
    std::optional<double> total_rolled_from_box() const;

    // The table
    /// Rolls what is in the box. If that fails, `mistake` says why.
    bool roll(std::optional<glm::vec2> direction = {});
    /// Rolls the formula of the roll on the table, or else what is in the box.
    bool roll_again();
    /// Throws an earlier roll again. It is not kept a second time.
    void replay(const store::Entry& entry, bool revealing = false);
    /// Makes a secret roll public, and throws it for all to see.
    void reveal(store::Entry entry);
    void skip() { table_.skip(); }
    void clear_table() { table_.clear(); }

    /// Null while the dice fly. While `masking`, a secret one must not be shown.
    const table::Roll* shown() const { return table_.shown(); }
    std::optional<scene::Card> card() const { return scene().card; }
    bool throwing() const { return table_.busy(); }
    /// Whether the panel must hide what secret rolls came to, because others can see it.
    bool masking() const { return (preferences.fullscreen || desktop.made_panel_fill_screen) && !peeking; }

    bool reduced_motion() const { return still_for_this_run_ || reduces(preferences.reduced_motion); }
    bool audience_is_still() const;
    /// Also ends what `--reduced-motion` asked for.
    void set_reduced_motion(Motion motion);
    /// The preference, with what `--font` adds to it.
    int font_change() const;

    // What is kept
    Journal& journal() { return journal_; }
    Result<dice::Outcome> outcome_of(const store::Entry& entry) {
        return store::outcome_of(store_, entry.id);
    }
    Presets& presets() { return presets_; }
    Numbers& numbers() { return numbers_; }
    Players& players() { return players_; }
    const std::filesystem::path& data_folder() const { return data_folder_; }
    store::Store& store() { return store_; }

    // Looks
    const Looks& looks() const { return looks_; }
    /// An empty path takes the picture away. A failure is reported, and changes nothing.
    void set_surface_image(const std::filesystem::path& path);

    /// Tells the user, in the panel and through the listener.
    void report(const std::string& problem);

private:
    bool reduces(Motion motion) const {
        return motion == Motion::on || (motion == Motion::system && desktop.reduces_motion);
    }
    scene::Scene scene_for(scene::View view, bool four_sided, table::Viewer viewer) const;
    table::Origin origin_of(std::string_view player, bool secret, bool staged) const;
    void configure_table();
    void handle(const table::Hit& hit) const;
    void handle(const table::Announced& announced);

    Listeners listeners_;
    std::filesystem::path data_folder_;
    store::Store store_;
    Preferences saved_;
    Journal journal_;
    Presets presets_;
    Numbers numbers_;
    Players players_;
    Looks looks_;
    Draft draft_;
    Luck luck_;
    table::Table table_;
    std::optional<table::Settings> configured_;
    std::shared_ptr<const dice::Odds> odds_;
    scene::View view_;
    double now_ = 0;
    int formula_revision_ = 0;
    int font_option_;
    bool still_for_this_run_;
    bool plan_ahead_ = false;
};

} // namespace diecast::ui
