#pragma once

#include "game/preferences.hpp"
#include "themes/theme_files.hpp"

namespace diecast::game {

/// The themes on offer, and what the user's choices make of them.
class ThemeLibrary {
public:
    explicit ThemeLibrary(std::filesystem::path theme_folder);

    const std::filesystem::path& folder() const { return folder_; }
    const themes::Themes& themes() const { return themes_; }

    /// Reads the folder again if a file in it has come, gone or changed.
    void refresh();

    /// Chooses a theme, and drops the user's earlier choices that would hide it.
    void choose(const std::string& name, Preferences& preferences);
    /// Chooses what the floor is made of, and drops a picture that would hide it.
    void choose(scene::Surface surface, Preferences& preferences);

    /// The chosen theme as its file has it, or the default if it is gone.
    const scene::Theme& chosen(const Preferences& preferences) const;
    /// The chosen theme, with the user's colours, surface, picture, rim and card. Its own picture is decoded
    /// when it is first needed, and only the latest is kept.
    scene::Theme theme(const Preferences& preferences) const;

    /// Reads the picture for the table's surface, or forgets it if `path` is empty. A failure changes
    /// nothing.
    Status load_image(const std::filesystem::path& path);

    /// Reads the card's logo, or takes it away if `path` is empty. A failure changes nothing.
    Status choose_card_logo(const std::filesystem::path& path, Preferences& preferences);

    /// Why a theme's picture or the logo could not be decoded, if one could not since the last call.
    std::optional<std::string> take_problem() { return std::exchange(cached_.problem, {}); }

private:
    struct CachedPicture {
        std::filesystem::path file;
        std::shared_ptr<const scene::Image> image;
        std::optional<std::string> problem;
    };

    std::shared_ptr<const scene::Image> picture(const std::filesystem::path& file) const;
    scene::SharedArtwork card_logo(const std::string& file) const;
    void drop_image(Preferences& preferences);

    std::filesystem::path folder_;
    std::string listing_; ///< The names, sizes and times of the folder's files, when it was last read.
    mutable CachedPicture cached_;
    mutable std::pair<std::string, scene::SharedArtwork> logo_; ///< With its file.
    themes::Themes themes_;
    std::shared_ptr<const scene::Image> image_;
};

} // namespace diecast::game
