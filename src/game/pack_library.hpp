// The packs that a running table has: the built-in ones, and those in its data folder.
#pragma once

#include "game/events.hpp"
#include "packs/pack_files.hpp"

namespace diecast::game {

class PackLibrary {
public:
    using Styles = std::vector<std::shared_ptr<const scene::Style>>;
    using Dice = std::vector<std::shared_ptr<const dice::PackDie>>;

    /// With an empty path, it has only the built-in packs.
    PackLibrary(std::filesystem::path pack_folder, Events& events);

    const std::filesystem::path& folder() const { return folder_; }
    const packs::Packs& all() const { return packs_; }
    /// For `dice::Context::packs`.
    const std::vector<std::shared_ptr<const dice::Pack>>& notation() const { return notation_; }
    /// One for each name: those in the folder, then the built-in ones, and last those of the damage types.
    const Styles& styles() const { return styles_; }
    /// Those of the packs in the folder, one for each name.
    const Dice& dice() const { return dice_; }

    /// Reads the folder again if a file in it has come, gone or changed, and then publishes `Topic::packs`.
    void refresh();

    // The editors keep their work in one pack of the folder, and change no other.

    bool is_own(const scene::Style& style) const;
    bool is_own(const dice::PackDie& die) const;
    /// Adds it, or replaces the user's own of that name.
    Status save(const scene::Style& style);
    Status save(const dice::PackDie& die, const std::map<std::string, scene::SharedArtwork>& pictures);
    Status remove(const scene::Style& style);
    Status remove(const dice::PackDie& die);

private:
    void load();
    std::filesystem::path own_file() const { return folder_ / "my-dice.json"; }
    const packs::LoadedPack* own_pack() const;
    Status change_own_pack(const std::function<void(packs::LoadedPack&, Dice&)>& change);

    std::filesystem::path folder_;
    Events& events_;
    std::string listing_; ///< The names, sizes and times of the folder's files, when it was last read.
    packs::Packs packs_;
    std::vector<std::shared_ptr<const dice::Pack>> notation_;
    Styles styles_;
    Dice dice_;
};

} // namespace diecast::game
