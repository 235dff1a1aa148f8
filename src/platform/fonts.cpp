#include "platform/fonts.hpp"

#include "diecast/text/paths.hpp"

#include <fontconfig/fontconfig.h>

namespace diecast::platform {

void prepare_fonts() {
    configure_system_fonts();
    const std::filesystem::path folder = own_fonts_folder();
    if (std::error_code ignored; folder.has_root_directory() && text::has_text_form(folder) &&
                                 std::filesystem::is_directory(folder, ignored))
        FcConfigAppFontAddDir(nullptr, reinterpret_cast<const FcChar8*>(folder.string().c_str()));
}

} // namespace diecast::platform
