#include "server/pages/assets.hpp"

#include "assets/assets.hpp"
#include "engraving/atlas.hpp"
#include "scene/badges.hpp"
#include "scene/mesh.hpp"
#include "scene/shading.hpp"

#include <fmt/format.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>

namespace diecast::pages {
namespace {

/// More than one roll can name. There must be a limit, since each number on a disc has an atlas of its own.
constexpr std::size_t most_offers = 1000;
/// Files are cached so that each is made once for all viewers.
constexpr std::size_t most_bytes_cached = 16U << 20U;
constexpr auto for_ever = std::numeric_limits<std::uint64_t>::max();

void append_to_string(void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
}

File jpeg_file(const scene::Image& image) {
    File file{"image/jpeg", {}};
    stbi_write_jpg_to_func(append_to_string, &file.bytes, image.width, image.height, 4, image.bytes.data(),
                           88);
    return file;
}

File json_file(const Json& json) {
    return {"application/json", base::json_text(json)};
}

File solid_file(const solids::Solid& solid, scene::Edges edges) {
    const scene::Mesh mesh = scene::die_mesh(solid, /*coarse=*/false, edges);
    const scene::SolidShading shading = scene::shading_of(solid);
    return json_file({{"vertices", packed(mesh.vertices)},
                      {"triangles", packed(mesh.triangles)},
                      {"uniforms",
                       {{"planes", flat_list(shading.planes)},
                        {"plane_count", shading.planes.size()},
                        {"radii", list(shading.radii)},
                        {"margin", shading.margin},
                        {"read_height", shading.read_height},
                        {"crowded", shading.crowded},
                        {"blank_in_air", shading.blank_in_air},
                        {"corners", flat_list(solid.vertices)},
                        {"corner_count", solid.vertices.size()},
                        {"rest_height", solid.rest_height}}}});
}

File shadow_file() {
    const scene::ShadowMesh mesh = scene::shadow_mesh();
    return json_file({{"vertices", packed(mesh.spokes)},
                      {"triangles", packed(mesh.triangles)},
                      {"uniforms", Json::object()}});
}

File sound_file(const scene::Timbre& timbre) {
    return json_file({{"rate", scene::samples_per_second}, {"samples", packed(scene::synthesise(timbre))}});
}

/// A name for some bytes that is safe in an address.
std::string digest(std::string_view bytes) {
    return fmt::format("{:x}", std::hash<std::string_view>{}(bytes));
}

} // namespace

File png_file(const scene::Image& image) {
    File file{"image/png", {}};
    stbi_write_png_to_func(append_to_string, &file.bytes, image.width, image.height, 4, image.bytes.data(),
                           0);
    return file;
}

std::optional<File> built_in_file(std::string_view path) {
    struct Mount {
        std::string_view address; ///< What a path begins with.
        std::string_view folder;  ///< The folder of the assets that it maps to.
        std::string_view ending;
        std::string_view content_type;
    };
    constexpr std::array<Mount, 7> mounts{{{"/web/", "web/", ".js", "text/javascript; charset=utf-8"},
                                           {"/web/", "web/", ".css", "text/css; charset=utf-8"},
                                           {"/web/", "web/", ".svg", "image/svg+xml"},
                                           {"/web/inter/", "inter/", ".otf", "font/otf"},
                                           {"/web/typefaces/", "typefaces/", ".otf", "font/otf"},
                                           {"/web/typefaces/", "typefaces/", ".ttf", "font/ttf"},
                                           {"/web/shaders/", "shaders/", "", "text/plain; charset=utf-8"}}};
    if (path == "/overlay" || path == "/play")
        return File{"text/html; charset=utf-8", std::string(assets::file(fmt::format("web{}.html", path)))};
    for (const Mount& mount : mounts) {
        if (!path.starts_with(mount.address) || !path.ends_with(mount.ending))
            continue;
        const std::string name = fmt::format("{}{}", mount.folder, path.substr(mount.address.size()));
        const auto all = assets::all();
        if (const auto found = std::ranges::find(all, name, &assets::File::name); found != all.end())
            return File{std::string(mount.content_type), std::string(found->bytes)};
    }
    return std::nullopt;
}

Json style_json(const scene::DieInFrame& die) {
    const scene::Instance instance = scene::instance_of(die);
    const scene::StyleShading shading = scene::shading_of(die.style);
    return {{"material", scene::variant_of(die.style)},
            {"uniforms",
             {{"second_colour", list(shading.second_colour)},
              {"roughness", rounded(shading.roughness)},
              {"sharp", rounded(shading.sharp)},
              {"clearness", rounded(shading.clearness)}}},
            {"body", list(glm::vec3(instance.body))},
            {"ink", list(glm::vec3(instance.ink))},
            {"glow", list(glm::vec3(instance.glow))}};
}

GeneratedAssets::GeneratedAssets() {
    add("shadow", shadow_file);
    for (const int sides : {20, 6, 8, 10, 12, 4, 100}) {
        for (scene::DieFaces& faces : scene::faces_for({.high = sides}))
            usual_.push_back(offer(std::make_shared<const scene::DieFaces>(std::move(faces)), {}));
    }
    for (auto& [path, usual] : offers_)
        usual.last_offered = for_ever;
}

Json GeneratedAssets::offer(const std::shared_ptr<const scene::DieFaces>& faces, const scene::Style& style) {
    const solids::Solid* solid = faces->solid;
    const scene::Edges edges = style.edges;
    const std::string name = digest(engraving::atlas_key(*faces, style));
    // One engraving gives both files, so the one that was not asked for is cached too.
    const auto make = [this, faces, style, name](bool print) {
        engraving::Atlas atlas = engraving::engrave(*faces, style, glyphs_);
        if (atlas.print.bytes.empty())
            atlas.print = scene::Image::blank(1, 1);
        if (const auto other = offers_.find((print ? "atlas/" : "print/") + name); other != offers_.end())
            other->second.made = png_file(print ? atlas.engraving : atlas.print);
        return png_file(print ? atlas.print : atlas.engraving);
    };
    Json model =
        Json::array({add(fmt::format("solid/{}{}", solid->name, edges == scene::Edges::sharp ? "-sharp" : ""),
                         [solid, edges] { return solid_file(*solid, edges); }),
                     add("atlas/" + name, [make] { return make(false); })});
    if (engraving::may_have_print(*faces, style))
        model.push_back(add("print/" + name, [make] { return make(true); }));
    return model;
}

std::string GeneratedAssets::offer(const std::shared_ptr<const scene::Image>& surface) {
    if (surface_.lock() != surface) {
        offers_.erase(surface_path_);
        surface_ = surface;
        surface_path_ = "surface/" +
                        digest({reinterpret_cast<const char*>(surface->bytes.data()), surface->bytes.size()});
    }
    return add(surface_path_,
               [surface] { return scene::is_logo(*surface) ? png_file(*surface) : jpeg_file(*surface); });
}

std::string GeneratedAssets::offer(const scene::Timbre& timbre) {
    return add(fmt::format("sound/{}-{}-{}-{:d}", static_cast<int>(timbre.die),
                           static_cast<int>(timbre.floor), static_cast<int>(timbre.struck), timbre.hard),
               [timbre] { return sound_file(timbre); });
}

std::string GeneratedAssets::offer_badge(const std::string& text) {
    return add("badge/" + digest(text),
               [this, text] { return png_file(scene::badge_picture(text, glyphs_)); });
}

std::string GeneratedAssets::add(std::string path, std::function<File()> make) {
    Offer& offer = offers_.try_emplace(path, Offer{std::move(make)}).first->second;
    offer.last_offered = std::max(offer.last_offered, ++count_);
    if (offers_.size() > most_offers)
        offers_.erase(std::ranges::min_element(offers_, {},
                                               [](const auto& entry) { return entry.second.last_offered; }));
    return path;
}

std::optional<File> GeneratedAssets::file(std::string_view path) {
    const auto found = offers_.find(path);
    if (found == offers_.end())
        return std::nullopt;
    Offer& wanted = found->second;
    if (wanted.made)
        return wanted.made;
    std::size_t cached = 0;
    for (auto& [name, other] : offers_) {
        cached += other.made ? other.made->bytes.size() : 0;
        if (cached > most_bytes_cached)
            other.made.reset();
    }
    return wanted.made = wanted.make();
}

} // namespace diecast::pages
