// What a phone needs to draw a style's close-up itself, since the server may have no OpenGL.
#pragma once

#include "server/pages/assets.hpp"

namespace diecast::pages {

/// Its files are kept apart from the feed's, so that browsing styles never pushes out those of a throw.
class StylePreviews {
public:
    /// A recording of one die at rest, with a camera for a square picture and the line that it turns about.
    Json preview_of(const scene::Style& style);

    /// One that a preview has named. The path is relative to /web/made/.
    std::optional<File> file(std::string_view path) { return assets_ ? assets_->file(path) : std::nullopt; }

private:
    std::optional<GeneratedAssets> assets_; ///< Made for the first preview.
};

} // namespace diecast::pages
