// The files that pages load. Some are built into the program. Those under /web/made/ are generated, by the
// code that also gives the window its meshes, atlases and sounds.
#pragma once

#include "scene/frame.hpp"
#include "scene/glyph.hpp"
#include "scene/sound.hpp"
#include "server/pages/feed.hpp"
#include "server/pages/json.hpp"

#include <functional>
#include <map>

namespace diecast::pages {

/// Alpha is not divided out, since the shaders take each byte as it is here.
File png_file(const scene::Image& image);

/// A page, or one of the scripts, styles, shaders and fonts that are built into the program.
std::optional<File> built_in_file(std::string_view path);

/// The shader inputs of a die that stay the same throughout its throw.
Json style_json(const scene::DieInFrame& die);

/// A file is offered when a message names it, and is generated on its first request. No other path is served,
/// so that a request cannot choose what is engraved.
class GeneratedAssets {
public:
    GeneratedAssets();

    /// A die's model: the paths of its solid, its atlas and any print. Like all here, they are relative to
    /// /web/made/.
    Json offer(const std::shared_ptr<const scene::DieFaces>& faces, const scene::Style& style);
    std::string offer(const std::shared_ptr<const scene::Image>& surface);
    std::string offer(const scene::Timbre& timbre);
    std::string offer_badge(const std::string& text);

    /// Offers any file. `make` is called when it is first requested.
    std::string add(std::string path, std::function<File()> make);

    /// The dice that a page should fetch before any is rolled.
    const Json& usual_models() const { return usual_; }

    std::optional<File> file(std::string_view path);

private:
    struct Offer {
        std::function<File()> make;
        std::optional<File> made;
        std::uint64_t last_offered = 0;
    };

    std::map<std::string, Offer, std::less<>> offers_;
    std::uint64_t count_ = 0;
    std::weak_ptr<const scene::Image> surface_;
    std::string surface_path_;
    Json usual_;
    scene::Glyphs glyphs_;
};

} // namespace diecast::pages
