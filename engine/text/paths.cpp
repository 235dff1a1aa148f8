#include "diecast/text/paths.hpp"

#include <glib.h>

#include <memory>

namespace diecast::text {

std::string fit_for_path(std::string text) {
    if constexpr (sizeof(std::filesystem::path::value_type) > 1) {
        const std::unique_ptr<gchar, decltype(&g_free)> valid{
            g_utf8_make_valid(text.data(), std::ssize(text)), g_free};
        text = valid.get();
    }
    return text;
}

bool has_text_form(const std::filesystem::path& path) {
    bool in_pair = false;
    for (const auto unit : path.native()) {
        const bool ends_pair = (unit & ~0x3FF) == 0xDC00;
        if (ends_pair != in_pair)
            return false;
        in_pair = (unit & ~0x3FF) == 0xD800;
    }
    return !in_pair;
}

} // namespace diecast::text
