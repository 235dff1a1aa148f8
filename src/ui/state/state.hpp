// What the panels share: the running table, and the formula box. It knows no window. Panels read it, change
// its preferences, and call its requests.
#pragma once

#include "host/host.hpp"
#include "net/station.hpp"
#include "ui/options.hpp"
#include "ui/state/draft.hpp"

namespace diecast::ui {

class State final : public host::Host {
public:
    State(const Options& options, host::Listeners listeners);

    struct {
        bool reduces_motion = false;
        bool made_panel_fill_screen = false; ///< By its own key or menu, and not through the preference.
        std::string overlay_obstacle;        ///< Why the overlay cannot be see-through, or empty.
    } desktop;
    /// The view that trays are shaped for, if it is not the panel's own.
    std::optional<scene::View> tray_view;
    /// The key that unmasks secret rolls is being held.
    bool peeking = false;

    /// Applies the preferences, and moves the table on to `now`. Gives true if a panel has more to show.
    bool advance(double now, const scene::View& view);
    std::optional<double> next_change() const override;
    scene::Scene scene() const;

    // The formula box, whose text is `preferences.formula`
    const Draft& draft();
    /// What the box may name. It is quick enough to ask for in every frame.
    dice::Context box_context(dice::Rules rules);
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
    using Host::roll;
    /// Rolls what is in the box. If that fails, `mistake` says why. If the notes are still being read, it is
    /// tried again when they are ready.
    bool roll(std::optional<glm::vec2> direction = {});
    /// Rolls the formula of the roll on the table, or else what is in the box.
    bool roll_again();

    std::optional<scene::Card> card() const { return scene().card; }
    /// Whether the panel must hide what secret rolls came to, because others can see it.
    bool masking() const { return (preferences.fullscreen || desktop.made_panel_fill_screen) && !peeking; }

    bool reduced_motion() const { return still_for_this_run_ || reduces(preferences.reduced_motion); }
    bool audience_is_still() const override;
    /// Also ends what `--reduced-motion` asked for.
    void set_reduced_motion(host::Motion motion);
    /// The preference, with what `--font` adds to it.
    int font_change() const;

    net::Station& station() { return station_; }
    const net::Station& station() const { return station_; }

private:
    bool reduces(host::Motion motion) const {
        return motion == host::Motion::on || (motion == host::Motion::system && desktop.reduces_motion);
    }
    void describe_screens();

    net::Station station_;
    Draft draft_;
    dice::Context box_context_;
    std::optional<std::int64_t> context_revision_; ///< The notebook's, when `box_context_` was made.
    std::optional<std::string> awaiting_notes_;    ///< A formula to roll once they have been read.
    std::shared_ptr<const dice::Odds> odds_;
    scene::View view_;
    double now_ = 0;
    int formula_revision_ = 0;
    int font_option_;
    bool still_for_this_run_;
    bool plan_ahead_ = false;
};

} // namespace diecast::ui
