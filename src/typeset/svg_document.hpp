// The elements of an SVG file, with its style sheets applied.
#pragma once

#include "diecast/text/text.hpp"

#include <deque>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace diecast::typeset::svg {

/// Of elements in elements, and of references to references.
constexpr int most_depth = 60;

/// Why a file is not drawn. It is thrown from any depth of the file, and `draw_svg` makes it an error.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws a refusal: "it has `what`, which cannot be drawn; `way_out`, or save it as PNG".
[[noreturn]] void refuse(std::string_view what, std::string_view way_out = {});

using text::trimmed;

struct Element {
    std::string name;
    std::map<std::string, std::string, std::less<>> properties; ///< Attributes and styles alike.
    const Element* parent = nullptr;
    std::vector<const Element*> children;
    bool has_text = false; ///< In itself or further down.

    std::string_view get(std::string_view property, std::string_view otherwise = {}) const;
};

class Document {
public:
    explicit Document(std::string_view bytes);

    const Element& root() const { return elements_.front(); }
    /// The element that "#id" or "url(#id)" names. Nothing outside the file is ever followed.
    const Element& target(std::string_view reference) const;

private:
    std::deque<Element> elements_;
    std::map<std::string_view, const Element*> by_id_;
};

} // namespace diecast::typeset::svg
