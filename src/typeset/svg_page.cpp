#include "typeset/svg_page.hpp"

#include "typeset/svg_values.hpp"

#include <glm/glm.hpp>

#include <algorithm>

namespace diecast::typeset::svg {

Page page_of(const Element& root) {
    const auto side_of = [&](std::string_view name) {
        const std::string_view text = root.get(name, "auto");
        return text == "auto" || text.ends_with("em") || text.ends_with("ex") ? 0 : length_of(text, 0);
    };
    glm::dvec2 size{side_of("width"), side_of("height")};
    std::vector<double> box = numbers_in(root.get("viewBox"));
    if (box.size() != 4)
        box = {0, 0, size.x, size.y};
    const glm::dvec2 view{box[2], box[3]};
    if (std::min(size.x, size.y) <= 0)
        size = view;
    if (std::min({view.x, view.y, size.x, size.y}) < 1e-3)
        refuse("no size", "give it a viewBox");
    size = glm::max(size / std::max(size.x, size.y) * page_side, 1.0);

    const auto fit_has = [fit = root.get("preserveAspectRatio")](const char* word) {
        return fit.find(word) != std::string_view::npos;
    };
    const auto share = [&](const char* min, const char* max) {
        if (fit_has(min))
            return 0.0;
        return fit_has(max) ? 1 : 0.5;
    };
    glm::dvec2 scale = size / view;
    if (!fit_has("none"))
        scale = glm::dvec2{fit_has("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y)};
    const glm::dvec2 corner =
        (size - scale * view) * glm::dvec2{share("xMin", "xMax"), share("YMin", "YMax")} -
        scale * glm::dvec2{box[0], box[1]};
    return {size, view, matrix(scale.x, 0, 0, scale.y, corner.x, corner.y)};
}

} // namespace diecast::typeset::svg
