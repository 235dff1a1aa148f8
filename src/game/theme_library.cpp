#include "game/theme_library.hpp"

#include "game/folder_listing.hpp"
#include "scene/shading.hpp"
#include "typeset/artwork.hpp"

#include <fmt/core.h>

namespace diecast::game {

ThemeLibrary::ThemeLibrary(std::filesystem::path theme_folder)
    : folder_(std::move(theme_folder)),
      listing_(listing_of(folder_)),
      themes_(themes::load_themes(folder_)) {}

void ThemeLibrary::refresh() {
    if (const std::string listing = listing_of(folder_); std::exchange(listing_, listing) == listing)
        return;
    themes_ = themes::load_themes(folder_);
    cached_ = {};
}

void ThemeLibrary::choose(const std::string& name, Preferences& preferences) {
    preferences.theme = name;
    preferences.accent.reset();
    preferences.surface.reset();
    if (!image_ || !scene::is_logo(*image_) || !chosen(preferences).surface_file.empty())
        drop_image(preferences);
}

void ThemeLibrary::choose(scene::Surface surface, Preferences& preferences) {
    // A theme's own surface keeps its own colour.
    const scene::Theme& own = chosen(preferences);
    preferences.surface =
        surface == own.surface && own.surface_file.empty() ? std::nullopt : std::optional{surface};
    if (!image_ || !scene::is_logo(*image_))
        drop_image(preferences);
}

void ThemeLibrary::drop_image(Preferences& preferences) {
    image_.reset();
    preferences.surface_image.clear();
}

const scene::Theme& ThemeLibrary::chosen(const Preferences& preferences) const {
    const scene::Theme* found = themes_.find(preferences.theme);
    return found ? *found : themes_.all.front();
}

scene::Theme ThemeLibrary::theme(const Preferences& preferences) const {
    scene::Theme theme = chosen(preferences);
    theme.dice.colour = preferences.accent.value_or(theme.dice.colour);
    if (preferences.surface) {
        theme.surface = *preferences.surface;
        theme.surface_colour = scene::usual_colour(theme.surface);
    }
    if (image_)
        theme.surface_image = image_;
    else if (!preferences.surface && !theme.surface_file.empty())
        theme.surface_image = picture(theme.surface_file);
    if (preferences.rim && std::exchange(theme.rim, *preferences.rim) != *preferences.rim)
        theme.rim_colour.reset();
    const auto replace = [](std::optional<scene::Colour>& colour,
                            const std::optional<scene::Colour>& chosen) {
        colour = chosen ? chosen : colour;
    };
    replace(theme.rim_colour, preferences.rim_colour);
    replace(theme.card.plate, preferences.card_plate);
    replace(theme.card.text, preferences.card_text);
    replace(theme.card.accent, preferences.card_accent);
    theme.card.typeface = preferences.card_typeface.value_or(theme.card.typeface);
    theme.card.logo = card_logo(preferences.card_logo);
    return theme;
}

scene::SharedArtwork ThemeLibrary::card_logo(const std::string& file) const {
    if (file != logo_.first) {
        const Result<scene::SharedArtwork> logo =
            file.empty() ? scene::SharedArtwork{} : typeset::read_artwork(file);
        logo_ = {file, logo ? *logo : nullptr};
        if (!logo)
            cached_.problem = logo.error().message;
    }
    return logo_.second;
}

Status ThemeLibrary::choose_card_logo(const std::filesystem::path& path, Preferences& preferences) {
    const Result<scene::SharedArtwork> logo =
        path.empty() ? scene::SharedArtwork{} : typeset::read_artwork(path);
    if (!logo)
        return logo.error();
    // Reading checks only the header, and a logo that is damaged further on would vanish without a word.
    if (const auto drawn = *logo ? typeset::draw_artwork(**logo, 1) : scene::Image{}; !drawn)
        return Error{fmt::format("Cannot read the picture {}: {}.", path.string(), drawn.error().message)};
    std::error_code ignored;
    preferences.card_logo = std::filesystem::absolute(path, ignored).string();
    logo_ = {preferences.card_logo, *logo};
    return Done{};
}

std::shared_ptr<const scene::Image> ThemeLibrary::picture(const std::filesystem::path& file) const {
    if (file != cached_.file) {
        cached_ = {file};
        if (Result<scene::Image> image = scene::read_image(file))
            cached_.image = std::make_shared<const scene::Image>(*std::move(image));
        else
            cached_.problem = image.error().message;
    }
    return cached_.image;
}

Status ThemeLibrary::load_image(const std::filesystem::path& path) {
    if (path.empty()) {
        image_.reset();
        return Done{};
    }
    Result<scene::Image> image = scene::read_image(path);
    if (!image)
        return image.error();
    image_ = std::make_shared<const scene::Image>(*std::move(image));
    return Done{};
}

} // namespace diecast::game
