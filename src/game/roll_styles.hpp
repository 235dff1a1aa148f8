// Who has which style, and what the dice of a roll therefore look like.
#pragma once

#include "game/pack_library.hpp"
#include "game/players.hpp"
#include "game/preferences.hpp"

namespace diecast::game {

/// Players and presets keep their own styles. Those of labels and of kinds of dice are kept here.
class RollStyles {
public:
    using Names = std::map<std::string, std::string>;

    /// All must outlive it.
    RollStyles(store::Store& store, const PackLibrary& library, const Players& players,
               const Preferences& preferences);

    /// By `packs::label_key` and `packs::kind_key`.
    const Names& labels() const { return shared_.labels; }
    const Names& kinds() const { return shared_.kinds; }
    // An empty name takes the choice away.
    void set_for_label(std::string_view label, const std::string& style);
    void set_for_kind(const std::string& kind, const std::string& style);
    /// Takes in what another running copy has changed.
    void reload();

    /// For a new roll. An empty `player` is the game master.
    packs::StyleChoices choices_for(const dice::Outcome& outcome, const std::string& player,
                                    const std::string& preset_style) const;
    /// For an amendment, whose dice go on looking as they did in its parent.
    packs::StyleChoices choices_for(const dice::Outcome& outcome, const Roll& parent) const;

    /// Stores the pictures on its dice.
    void keep_pictures(const dice::Outcome& outcome);
    /// Pictures that no pack has any more come from the store.
    scene::Styling styling_of(const Roll& roll, std::optional<scene::Colour> colour) const;

private:
    void change(Names& names, const std::string& key, const std::string& style);

    store::Store& store_;
    const PackLibrary& library_;
    const Players& players_;
    const Preferences& preferences_;
    packs::StyleChoices shared_;
};

/// For `store::Origin::styles`. It is empty if nothing is chosen.
std::string stored_text(const packs::StyleChoices& choices);
packs::StyleChoices style_choices_from(std::string_view stored);

/// Leaves of a roll only what everyone may learn of it: see `store::reduce`. The style of a preset or of a
/// label would tell what a reduced roll was.
void reduce_for_everyone(Roll& roll);

} // namespace diecast::game
