// This game's last rolls, a line each: whose, what for, and how it went.
#pragma once

#include "ui/history/entry_details.hpp"
#include "ui/roll/formula_box.hpp"
#include "ui/widgets/context.hpp"

namespace diecast::ui {

class LastRolls {
public:
    // In logical pixels.
    static constexpr float row_height = 28;
    static constexpr float heading_height = 22;
    static constexpr float least_height = heading_height + 3 * row_height;

    LastRolls(game::Game& game, const ScreenState& screen, FormulaBox& box)
        : game_(game), screen_(screen), box_(box), list_(game.store, game.events), details_(game.store) {}

    /// Takes the rest of the page.
    void draw(UiContext& ui);
    /// Newest first, and masked for those who see the panel.
    const std::vector<store::Entry>& entries();

    /// The rolls of the user's own last secret throw that are still hidden, oldest first. One that the list
    /// leaves out does not count, so that an offer to reveal it is no sign of it.
    std::vector<std::int64_t> last_secret();
    void reveal_last_secret();

    /// The first follow-up that a game's roll offers, unless it is hidden, or has been amended since.
    std::optional<dice::Offer> action_of(const store::Entry& entry);

private:
    void amend(const store::Entry& entry, dice::Amendment amendment);
    void draw_row(UiContext& ui, const store::Entry& entry);
    void draw_row_button(UiContext& ui, const Box& place, const store::Entry& entry);

    game::Game& game_;
    const ScreenState& screen_;
    FormulaBox& box_;
    game::HistoryList list_;
    EntryDetailsCache details_;
    std::int64_t newest_ = 0; ///< A new roll brings the list back to its top.
};

} // namespace diecast::ui
