#include "typeset/coverage.hpp"

#include "typeset/layout.hpp"

namespace diecast::typeset {

bool is_installed(scene::Typeface typeface) {
    const Context context(Medium::label, typeface);
    const Owned<PangoFont, void> font(
        pango_context_load_font(context.get(), pango_context_get_font_description(context.get())),
        g_object_unref);
    if (!font)
        return false;
    const Owned<PangoFontDescription> found(pango_font_describe(font.get()), pango_font_description_free);
    const char* family = pango_font_description_get_family(found.get());
    return family != nullptr && family == scene::font_of(typeface).family;
}

bool can_show(std::string_view text) {
    const Context context(Medium::label);
    return pango_layout_get_unknown_glyphs_count(Layout(context, text, {.size = 12}).get()) == 0;
}

} // namespace diecast::typeset
