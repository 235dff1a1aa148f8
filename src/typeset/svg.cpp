#include "typeset/svg.hpp"

#include "typeset/layout.hpp"
#include "typeset/svg_document.hpp"
#include "typeset/svg_values.hpp"

#include <SDL_image.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

namespace diecast::typeset {
namespace svg {
namespace {

/// Shapes are placed on a page whose longer side is this long, so that no check depends on the size drawn.
constexpr double page_side = 1024;
/// The reader holds coordinates in 22 bits.
constexpr double furthest = 500 * page_side;

/// What is drawn is counted, since `use` can multiply it. The worst that passes takes a few seconds.
constexpr int most_depth = 60;
constexpr int most_elements = 10'000;
constexpr int most_shapes = 1000;
constexpr int most_layers = 60;
constexpr double most_crossings = 4e8;
constexpr double most_bytes_read = 8e6;

constexpr std::array inherited_properties{"clip-rule",      "color",           "fill",
                                          "fill-opacity",   "fill-rule",       "marker",
                                          "marker-end",     "marker-mid",      "marker-start",
                                          "paint-order",    "stroke",          "stroke-dasharray",
                                          "stroke-linecap", "stroke-linejoin", "stroke-miterlimit",
                                          "stroke-opacity", "stroke-width",    "visibility"};

/// These are drawn only through a reference, or never.
constexpr std::array unseen_elements{
    "clipPath", "defs",    "desc",           "filter", "font",  "linearGradient", "marker", "mask",
    "metadata", "pattern", "radialGradient", "script", "style", "symbol",         "title",  "view"};

bool is_set(std::string_view value) {
    return !value.empty() && value != "none" && value != "normal";
}

double opacity_of(std::string_view text) {
    return std::clamp(length_of(text, 1), 0.0, 1.0);
}

std::string matrix_text(const glm::dmat3& m) {
    return fmt::format("matrix({:.8g} {:.8g} {:.8g} {:.8g} {:.8g} {:.8g})", m[0].x, m[0].y, m[1].x, m[1].y,
                       m[2].x, m[2].y);
}

std::string colour_text(glm::dvec4 colour) {
    const glm::ivec4 bytes = glm::round(255.0 * colour);
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

/// A value that is not a number fails this too.
void check_reach(const glm::dmat3& m, double reach, double most = furthest) {
    if (const double extent =
            (glm::length(m[0]) + glm::length(m[1])) * std::max(reach, 1.0) + glm::length(m[2]);
        std::isnan(extent) || extent > most)
        refuse("a shape far larger than its page");
}

/// What an element takes from those round it.
struct Scope {
    glm::dmat3 to_page{1};
    std::map<std::string_view, std::string_view> properties;
    int depth = 0;
    bool is_clip = false; ///< Only the outlines of shapes count.

    std::string_view get(std::string_view name, std::string_view otherwise = {}) const {
        const auto found = properties.find(name);
        return found == properties.end() ? otherwise : found->second;
    }
    glm::dvec4 colour(std::string_view text) const {
        return colour_of(text == "currentColor" || text == "currentcolor" ? get("color", "black") : text);
    }
};

/// Shapes gather as text, and are drawn together when something must go over them.
class Layer {
public:
    Layer(glm::ivec2 size, glm::dvec2 page) : page_(page), image_(scene::Image::blank(size.x, size.y)) {}

    void add(std::string_view shape) { shapes_ += shape; }

    void add(const scene::Image& image, double opacity = 1, const scene::Image* clip = nullptr) {
        draw_shapes();
        blend(image, opacity, clip);
    }

    const scene::Image& image() {
        draw_shapes();
        return image_;
    }

private:
    void blend(const scene::Image& top, double opacity, const scene::Image* clip) {
        for (std::size_t i = 0; i < top.bytes.size(); i += 4) {
            const double share = clip ? opacity * clip->bytes[i + 3] / 255 : opacity;
            const double rest = 1 - share * top.bytes[i + 3] / 255;
            for (std::size_t j = i; rest < 1 && j < i + 4; ++j)
                image_.bytes[j] = static_cast<std::uint8_t>(
                    std::min(255L, std::lround(share * top.bytes[j] + rest * image_.bytes[j])));
        }
    }

    void draw_shapes() {
        if (shapes_.empty())
            return;
        const glm::ivec2 size{image_.width, image_.height};
        const std::string text = fmt::format(
            R"(<svg width="{}" height="{}" viewBox="0 0 {:.8g} {:.8g}" preserveAspectRatio="none">{}</svg>)",
            size.x, size.y, page_.x, page_.y, std::exchange(shapes_, {}));
        const Owned<SDL_RWops> source(SDL_RWFromConstMem(text.data(), static_cast<int>(text.size())),
                                      SDL_FreeRW);
        const Owned<SDL_Surface> drawn(IMG_LoadSVG_RW(source.get()), SDL_FreeSurface);
        if (!drawn)
            throw Refusal(SDL_GetError());
        blend(scene::resampled(static_cast<const std::uint8_t*>(drawn->pixels), {drawn->w, drawn->h}, size),
              1, nullptr);
    }

    glm::dvec2 page_;
    scene::Image image_;
    std::string shapes_;
};

class Painter {
public:
    Painter(const Document& document, int side) : document_(document) {
        const Element& root = document.root();
        const auto side_of = [&](std::string_view name) {
            const std::string_view text = root.get(name, "auto");
            return text == "auto" || text.ends_with("em") || text.ends_with("ex") ? 0 : length_of(text, 0);
        };
        glm::dvec2 size{side_of("width"), side_of("height")};
        std::vector<double> box = numbers_in(root.get("viewBox"));
        if (box.size() != 4)
            box = {0, 0, size.x, size.y};
        view_ = {box[2], box[3]};
        if (std::min(size.x, size.y) <= 0)
            size = view_;
        if (std::min({view_.x, view_.y, size.x, size.y}) < 1e-3)
            refuse("no size", "give it a viewBox");
        page_ = glm::max(size / std::max(size.x, size.y) * page_side, 1.0);
        pixels_ = glm::max(glm::ivec2(glm::round(page_ / page_side * static_cast<double>(side))), 1);

        const glm::dvec2 scales = page_ / view_;
        const double scale = std::min(scales.x, scales.y);
        if (const std::string_view fit = root.get("preserveAspectRatio", "xMidYMid");
            (fit == "none" || fit.ends_with("slice")) && std::max(scales.x, scales.y) > 1.02 * scale)
            refuse("a viewBox that is stretched or cropped to fit");
        const glm::dvec2 corner = (page_ - scale * view_) / 2.0 - scale * glm::dvec2{box[0], box[1]};
        to_page_ = matrix(scale, 0, 0, scale, corner.x, corner.y);
    }

    scene::Image picture() {
        Layer layer = new_layer();
        paint(document_.root(), {.to_page = to_page_}, layer);
        return layer.image();
    }

private:
    static void check_limit(double count, double most) {
        if (count > most)
            refuse("too much detail", "simplify it");
    }

    Layer new_layer() {
        check_limit(++layers_, most_layers);
        return {pixels_, page_};
    }

    double diagonal() const { return glm::length(view_) / std::numbers::sqrt2; }

    void count_reading(const Element& element) {
        check_limit(++elements_, most_elements);
        for (const auto& [name, value] : element.properties)
            bytes_read_ += static_cast<double>(name.size() + value.size());
        check_limit(bytes_read_, most_bytes_read);
    }

    Scope scope_of(const Element& element, Scope scope) {
        check_limit(++scope.depth, most_depth);
        count_reading(element);
        for (const auto& [property, what] : {std::pair{"filter", "a filter, such as a blur or a shadow"},
                                             {"mask", "a mask"},
                                             {"mix-blend-mode", "a blend mode"},
                                             {"transform-origin", "a transform-origin"}}) {
            if (is_set(element.get(property)))
                refuse(what, "take that out");
        }
        for (const std::string_view name : inherited_properties) {
            if (const std::string_view value = element.get(name); !value.empty())
                scope.properties[name] = value;
        }
        for (const auto& [name, value] : scope.properties)
            bytes_read_ += static_cast<double>(value.size());
        scope.to_page *= transform_of(element.get("transform"));
        if (element.name == "use")
            scope.to_page *= matrix(1, 0, 0, 1, length_of(element.get("x", "0"), view_.x),
                                    length_of(element.get("y", "0"), view_.y));
        return scope;
    }

    /// The reader knows nothing of clipping, or of a group's opacity, so those are done here with layers.
    void paint(const Element& element, const Scope& outer, Layer& layer) {
        if (element.get("display") == "none")
            return;
        const Scope scope = scope_of(element, outer);
        const double opacity = scope.is_clip ? 1 : opacity_of(element.get("opacity", "1"));
        const bool is_clipped = is_set(element.get("clip-path"));
        const bool is_one_coat = element.children.empty() && element.name != "use" &&
                                 (scope.get("fill") == "none" || scope.get("stroke", "none") == "none");
        if (!is_clipped && (opacity == 1 || is_one_coat)) {
            paint_content(element, scope, opacity, layer);
            return;
        }
        Layer content = new_layer();
        paint_content(element, scope, 1, content);
        if (!is_clipped) {
            layer.add(content.image(), opacity);
            return;
        }
        const Element& path = document_.target(element.get("clip-path"));
        if (path.name != "clipPath" || path.get("clipPathUnits") == "objectBoundingBox")
            refuse("a clip that is relative to its shape", "convert it to paths");
        Layer clip = new_layer();
        paint(path, {.to_page = scope.to_page, .depth = scope.depth, .is_clip = true}, clip);
        layer.add(content.image(), opacity, &clip.image());
    }

    void paint_content(const Element& element, const Scope& scope, double opacity, Layer& layer) {
        const std::string& name = element.name;
        if (name == "use") {
            paint(document_.target(element.get("href")), scope, layer);
        } else if (&element == &document_.root() || name == "g" || name == "a" || name == "switch" ||
                   name == "clipPath" || (name == "symbol" && element.get("viewBox").empty())) {
            for (const Element* child : element.children) {
                check_limit(++elements_, most_elements);
                if (child->name.find(':') != std::string::npos ||
                    child->properties.contains("requiredExtensions") ||
                    std::ranges::count(unseen_elements, child->name) > 0)
                    continue;
                paint(*child, scope, layer);
                if (name == "switch")
                    break;
            }
        } else if (name == "text" || name == "flowRoot") {
            if (element.has_text)
                refuse("text", "convert it to paths");
        } else if (scope.get("visibility", "visible") == "visible") {
            paint_shape(element, scope, opacity, layer);
        }
    }

    Outline outline_of(const Element& shape, double dot) const {
        const std::string& name = shape.name;
        if (name == "path")
            return path_of(shape.get("d"), dot);
        if (name == "polygon" || name == "polyline")
            return path_of(shape.get("points").empty()
                               ? ""
                               : fmt::format("M{}{}", shape.get("points"), name == "polygon" ? "z" : ""),
                           dot);
        if (name == "line")
            return path_of(fmt::format("M{} {} {} {}", length_of(shape.get("x1", "0"), view_.x),
                                       length_of(shape.get("y1", "0"), view_.y),
                                       length_of(shape.get("x2", "0"), view_.x),
                                       length_of(shape.get("y2", "0"), view_.y)),
                           dot);
        if (name == "image")
            refuse("another picture inside it");
        if (name != "rect" && name != "circle" && name != "ellipse")
            refuse(fmt::format("an element <{}>", name), "convert it to paths");
        Outline outline{.markup = name, .numbers = 28};
        for (const auto& [side, whole] : {std::pair{"x", view_.x},
                                          {"cx", view_.x},
                                          {"rx", view_.x},
                                          {"width", view_.x},
                                          {"y", view_.y},
                                          {"cy", view_.y},
                                          {"ry", view_.y},
                                          {"height", view_.y},
                                          {"r", diagonal()}}) {
            if (shape.get(side).empty())
                continue;
            const double length = length_of(shape.get(side), whole);
            outline.markup += fmt::format(R"( {}="{:.8g}")", side, length);
            outline.reach += std::abs(length);
        }
        return outline;
    }

    void paint_shape(const Element& shape, const Scope& scope, double opacity, Layer& layer) {
        const double width = scope.is_clip || scope.get("stroke", "none") == "none"
                                 ? 0
                                 : length_of(scope.get("stroke-width", "1"), diagonal());
        const Outline outline = outline_of(shape, width / 50);
        const double scale = std::sqrt(std::abs(glm::determinant(scope.to_page)));
        if (scale == 0)
            return;
        if (scale < 0.002)
            refuse("a shape that is shrunk too far", "apply its transform");
        check_reach(scope.to_page, outline.reach + width);
        if (std::ranges::any_of(std::array{"marker", "marker-start", "marker-mid", "marker-end"},
                                [&](const char* marker) { return is_set(scope.get(marker)); }))
            refuse("markers, such as arrowheads", "convert its strokes to paths");

        // The reader sorts a shape's edges in quadratic time, and a wide stroke has many at each corner.
        const double edges = static_cast<double>(outline.numbers) * (width > 0 ? 3 + width * scale / 8 : 1);
        check_limit(crossings_ += edges * edges, most_crossings);
        const auto add = [&](const std::string& coat, std::string_view ink, const std::string& manner) {
            check_limit(++shapes_, most_shapes);
            const double alpha = scope.is_clip ? 1 : opacity * opacity_of(scope.get(coat + "-opacity", "1"));
            const bool is_gradient = ink.starts_with("url(");
            const glm::dvec4 colour = is_gradient ? glm::dvec4{1} : scope.colour(ink);
            if (is_gradient)
                layer.add(gradient(document_.target(ink), shape, scope));
            layer.add(fmt::format(R"(<{} transform="{}" {}="{}" opacity="{:.4f}" {}/>)", outline.markup,
                                  matrix_text(scope.to_page), coat,
                                  is_gradient ? fmt::format("url(#{})", shapes_) : colour_text(colour),
                                  alpha * colour.a, manner));
        };
        const std::string_view order = scope.get("paint-order");
        const bool is_stroke_first = order.find("stroke") < order.find("fill");
        if (width > 0 && is_stroke_first)
            add("stroke", scope.get("stroke"), stroke_manner(shape, scope, width));
        if (const std::string_view ink = scope.is_clip ? "black" : scope.get("fill", "black"); ink != "none")
            add("fill", ink,
                scope.get(scope.is_clip ? "clip-rule" : "fill-rule") == "evenodd" ? R"(fill-rule="evenodd")"
                                                                                  : "");
        if (width > 0 && !is_stroke_first)
            add("stroke", scope.get("stroke"), stroke_manner(shape, scope, width));
    }

    static std::string stroke_manner(const Element& shape, const Scope& scope, double width) {
        const std::string_view dashes = scope.get("stroke-dasharray");
        if (is_set(dashes) && dashes.find_first_of("123456789") != std::string_view::npos)
            refuse("a dashed line", "convert its strokes to paths");
        // The reader's pen is always round. These two are equal if the transform keeps it so.
        const glm::dmat2 pen(scope.to_page);
        if (glm::dot(pen[0], pen[0]) + glm::dot(pen[1], pen[1]) >
                1.005 * 2 * std::abs(glm::determinant(pen)) ||
            is_set(shape.get("vector-effect")))
            refuse("a stroke that is stretched, or does not scale", "convert its strokes to paths");
        const std::string_view cap = scope.get("stroke-linecap");
        const std::string_view join = scope.get("stroke-linejoin");
        return fmt::format(
            R"(fill="none" stroke-width="{:.8g}" stroke-linecap="{}" stroke-linejoin="{}" stroke-miterlimit="{:.8g}")",
            width, cap == "round" || cap == "square" ? cap : "butt",
            join == "round" || join == "bevel" ? join : "miter",
            length_of(scope.get("stroke-miterlimit", "4"), 0));
    }

    /// With all that it takes from the gradients that it links to.
    Element merged(const Element& first) {
        Element whole = first;
        for (const Element* link = &first;; link = &document_.target(link->get("href"))) {
            count_reading(*link);
            whole.properties.insert(link->properties.begin(), link->properties.end());
            if (whole.children.empty())
                whole.children = link->children;
            if (link->get("href").empty())
                return whole;
        }
    }

    /// The reader needs a gradient to come before its shape. Its id is the shape's number.
    std::string gradient(const Element& named, const Element& shape, const Scope& scope) {
        const bool is_linear = named.name == "linearGradient";
        if (!is_linear && named.name != "radialGradient")
            refuse("a pattern");
        const Element ramp = merged(named);
        const bool is_relative = ramp.get("gradientUnits") != "userSpaceOnUse";
        const auto point = [&](const char* x, std::string_view usual_x, const char* y,
                               std::string_view usual_y) {
            const glm::dvec2 whole = is_relative ? glm::dvec2{1} : view_;
            return glm::dvec2{length_of(ramp.get(x, usual_x), whole.x),
                              length_of(ramp.get(y, usual_y), whole.y)};
        };
        const glm::dvec2 from = is_linear ? point("x1", "0", "y1", "0") : point("cx", "50%", "cy", "50%");
        const glm::dvec2 to = is_linear ? point("x2", "100%", "y2", "0")
                                        : point("fx", ramp.get("cx", "50%"), "fy", ramp.get("cy", "50%"));
        const double span = is_linear ? glm::distance(from, to)
                                      : length_of(ramp.get("r", "50%"), is_relative ? 1 : diagonal());
        const glm::dmat3 transform = transform_of(ramp.get("gradientTransform"));
        check_reach(scope.to_page * transform, glm::length(from) + span,
                    100 * furthest); // It is held in floats.
        // The reader does not stretch a gradient to its shape's box.
        const bool fits_box =
            shape.name == "circle" || (shape.name == "rect" && shape.get("width") == shape.get("height")) ||
            (is_linear && std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) < 0.02 * span);
        if (span <= 0 || ramp.get("spreadMethod", "pad") != "pad" ||
            (!is_linear &&
             (glm::distance(from, to) > 0.05 * span || length_of(ramp.get("fr", "0"), 1) != 0)) ||
            (is_relative && (!fits_box || transform != glm::dmat3{1})))
            refuse("a gradient that repeats, is off centre or is stretched to its shape");

        const auto place = [&](double length) {
            return is_relative ? fmt::format("{:.8g}%", 100 * length) : fmt::format("{:.8g}", length);
        };
        return fmt::format(
            R"(<{0} id="{1}" gradientUnits="{2}" gradientTransform="{3}" {4}>{5}</{0}>)", ramp.name, shapes_,
            is_relative ? "objectBoundingBox" : "userSpaceOnUse", matrix_text(transform),
            is_linear ? fmt::format(R"(x1="{}" y1="{}" x2="{}" y2="{}")", place(from.x), place(from.y),
                                    place(to.x), place(to.y))
                      : fmt::format(R"(cx="{}" cy="{}" r="{}")", place(from.x), place(from.y), place(span)),
            stops_of(ramp, scope));
    }

    std::string stops_of(const Element& ramp, const Scope& scope) {
        std::string stops;
        std::string last;
        double offset = 0;
        for (const Element* stop : ramp.children) {
            count_reading(*stop);
            if (stop->name != "stop")
                continue;
            offset = std::clamp(length_of(stop->get("offset", "0"), 1), offset, 1.0);
            const glm::dvec4 colour = scope.colour(stop->get("stop-color", "black"));
            last = fmt::format(R"(<stop offset="{:.4f}" stop-color="{}" stop-opacity="{:.4f}"/>)", offset,
                               colour_text(colour), colour.a * opacity_of(stop->get("stop-opacity", "1")));
            stops += last;
        }
        return stops + last; // The reader runs off the end of a gradient that has only one.
    }

    const Document& document_;
    glm::dvec2 view_{};
    glm::dvec2 page_{};
    glm::ivec2 pixels_{};
    glm::dmat3 to_page_{1};
    int elements_ = 0;
    int shapes_ = 0;
    int layers_ = 0;
    double crossings_ = 0;
    double bytes_read_ = 0;
};

} // namespace
} // namespace svg

Result<scene::Image> draw_svg(std::string_view bytes, int side) {
    try {
        const svg::Document document(bytes);
        return svg::Painter(document, side).picture();
    } catch (const svg::Refusal& refusal) {
        return Error{refusal.what()};
    }
}

} // namespace diecast::typeset
