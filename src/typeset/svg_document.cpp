#include "typeset/svg_document.hpp"

#include "typeset/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace diecast::typeset::svg {
namespace {

constexpr int most_tags = 5000;
/// Bytes of selectors and declarations, counted for each element that they are tried on.
constexpr std::size_t most_style_work = 8'000'000;

struct Reading {
    std::deque<Element>& elements;
    std::vector<Element*> open;
    std::string style_sheet;
    bool is_too_deep = false;
};

void open_element(GMarkupParseContext* /*context*/, const char* tag, const char** names, const char** values,
                  void* data, GError** /*error*/) {
    auto& reading = *static_cast<Reading*>(data);
    const std::string_view name = tag;
    Element& element = reading.elements.emplace_back();
    element.name = name.starts_with("svg:") ? name.substr(4) : name;
    for (std::size_t i = 0; names[i]; ++i)
        element.properties[std::string_view(names[i]).ends_with(":href") ? "href" : names[i]] =
            trimmed(values[i]);
    if (!reading.open.empty()) {
        element.parent = reading.open.back();
        reading.open.back()->children.push_back(&element);
    }
    reading.open.push_back(&element);
    reading.is_too_deep = reading.is_too_deep || std::ssize(reading.open) > most_depth;
}

void close_element(GMarkupParseContext* /*context*/, const char* /*tag*/, void* data, GError** /*error*/) {
    std::vector<Element*>& open = static_cast<Reading*>(data)->open;
    const bool has_text = open.back()->has_text;
    open.pop_back();
    if (has_text && !open.empty())
        open.back()->has_text = true;
}

void add_text(GMarkupParseContext* /*context*/, const char* text, gsize size, void* data,
              GError** /*error*/) {
    auto& reading = *static_cast<Reading*>(data);
    if (reading.open.empty() || trimmed({text, size}).empty())
        return;
    reading.open.back()->has_text = true;
    if (reading.open.back()->name == "style")
        reading.style_sheet.append(text, size);
}

/// Takes what comes before the first `mark`, and the mark, off the front of `text`.
std::string_view take_until(std::string_view& text, std::string_view mark) {
    const std::string_view taken = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(taken.size() + mark.size(), text.size()));
    return taken;
}

std::string without(std::string_view text, std::string_view from, std::string_view to) {
    std::string kept;
    while (!text.empty()) {
        kept += take_until(text, from);
        take_until(text, to);
    }
    return kept;
}

struct Rule {
    std::string_view selector;
    std::string_view declarations;

    int specificity() const {
        return selector.starts_with('#') ? 2 : static_cast<int>(selector.starts_with('.'));
    }

    bool selects(const Element& element) const {
        if (!selector.starts_with('.'))
            return selector.starts_with('#') ? selector.substr(1) == element.get("id")
                                             : selector == element.name;
        for (std::string_view classes = element.get("class"); !classes.empty();) {
            if (take_until(classes, " ") == selector.substr(1))
                return true;
        }
        return false;
    }
};

std::vector<Rule> rules_in(std::string_view sheet) {
    std::vector<Rule> rules;
    while (!trimmed(sheet).empty()) {
        std::string_view selectors = trimmed(take_until(sheet, "{"));
        const std::string_view declarations = take_until(sheet, "}");
        while (!selectors.empty() && selectors != "@font-face") {
            const std::string_view selector = trimmed(take_until(selectors, ","));
            if (selector.find_first_of("@*:[>+~\\ \t\r\n") != std::string_view::npos ||
                selector.find_first_of(".#", 1) != std::string_view::npos ||
                declarations.find('!') != std::string_view::npos)
                refuse("a style sheet with more than plain classes", "export it with inline styles");
            rules.push_back({selector, declarations});
        }
    }
    std::ranges::stable_sort(rules, {}, &Rule::specificity);
    return rules;
}

void declare(Element& element, std::string_view declarations) {
    while (!declarations.empty()) {
        std::string_view declaration = take_until(declarations, ";");
        const std::string name(trimmed(take_until(declaration, ":")));
        const std::string_view value = trimmed(take_until(declaration, "!"));
        // Figma follows each colour with the same one in a wider gamut.
        if (!value.empty() && !value.starts_with("color("))
            element.properties[name] = value;
    }
}

} // namespace

void refuse(std::string_view what, std::string_view way_out) {
    throw Refusal(fmt::format("it has {}, which cannot be drawn; {}{}save it as PNG", what, way_out,
                              way_out.empty() ? "" : ", or "));
}

std::string_view Element::get(std::string_view property, std::string_view otherwise) const {
    const auto found = properties.find(property);
    return found == properties.end() || found->second == "inherit" ? otherwise : found->second;
}

Document::Document(std::string_view bytes) {
    if (bytes.find("<svg") == std::string_view::npos)
        throw Refusal("it is not an SVG, PNG, JPEG or BMP file");
    if (std::ranges::count(bytes, '<') > most_tags)
        throw Refusal("it has over 5,000 tags");
    // GLib reads only UTF-8 with no byte order mark, and not the entities in which Illustrator keeps
    // namespaces.
    const std::string xml = without(bytes.substr(bytes.find('<')), "&ns_", ";");
    const Owned<char, void> text(g_utf8_make_valid(xml.data(), std::ssize(xml)), g_free);
    Reading reading{.elements = elements_};
    const GMarkupParser handlers{
        .start_element = open_element, .end_element = close_element, .text = add_text};
    const Owned<GMarkupParseContext> parser(
        g_markup_parse_context_new(&handlers, G_MARKUP_TREAT_CDATA_AS_TEXT, &reading, nullptr),
        g_markup_parse_context_free);
    if (g_markup_parse_context_parse(parser.get(), text.get(), -1, nullptr) == 0 ||
        g_markup_parse_context_end_parse(parser.get(), nullptr) == 0)
        throw Refusal("it is damaged or cut short");
    if (elements_.empty() || root().name != "svg")
        throw Refusal("it is not an SVG, PNG, JPEG or BMP file");
    if (reading.is_too_deep)
        refuse("groups over 60 deep", "ungroup them");

    const std::string sheet = without(reading.style_sheet, "/*", "*/");
    const std::vector<Rule> rules = rules_in(sheet);
    std::size_t work = 0;
    for (Element& element : elements_) {
        for (const Rule& rule : rules) {
            const bool selected = rule.selects(element);
            work += 1 + element.get("class").size() + (selected ? rule.declarations.size() : 0);
            if (work > most_style_work)
                refuse("too long a style sheet", "export it with inline styles");
            if (selected)
                declare(element, rule.declarations);
        }
        declare(element, without(element.get("style"), "/*", "*/"));
        by_id_.try_emplace(element.get("id"), &element);
    }
}

const Element& Document::target(std::string_view reference) const {
    const std::string_view before = take_until(reference, "#");
    const auto found = by_id_.find(reference.substr(0, reference.find_first_of("'\")")));
    if (found == by_id_.end() || found->first.empty() ||
        !(before.empty() || before == "url(" || before == "url('" || before == "url(\""))
        refuse("a link to something that is not in the file");
    return *found->second;
}

} // namespace diecast::typeset::svg
