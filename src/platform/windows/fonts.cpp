// Windows has no Fontconfig of its own, so the whole configuration is here, and no file or variable changes
// it.
#include "platform/fonts.hpp"

#include "platform/system.hpp"

#include <fontconfig/fontconfig.h>

#include <cstdlib>

namespace diecast::platform {
namespace {

/// A character that none of the named families has is taken from any font that has it.
constexpr const char* font_rules = R"(<fontconfig>
<dir>WINDOWSFONTDIR</dir>
<dir>WINDOWSUSERFONTDIR</dir>
<cachedir>LOCAL_APPDATA_FONTCONFIG_CACHE</cachedir>
<config><rescan><int>0</int></rescan></config>

<!-- A font of bitmaps would be drawn at its own size. -->
<selectfont><rejectfont>
  <pattern><patelt name="outline"><bool>false</bool></patelt></pattern>
</rejectfont></selectfont>

<alias><family>monospace</family><prefer>
  <family>Consolas</family><family>Courier New</family><family>sans-serif</family>
</prefer></alias>
<alias><family>emoji</family><prefer><family>Segoe UI Emoji</family></prefer></alias>
<alias><family>sans-serif</family><prefer>
  <family>Inter</family><family>Segoe UI</family><family>Segoe UI Symbol</family>
  <family>Microsoft YaHei</family><family>Microsoft JhengHei</family><family>Yu Gothic</family>
  <family>Malgun Gothic</family><family>Nirmala UI</family><family>Leelawadee UI</family><family>Ebrima</family>
</prefer></alias>

<!-- A family with no italic or no bold face is slanted or thickened. -->
<match target="font">
  <test name="slant"><const>roman</const></test>
  <test target="pattern" name="slant" compare="more"><const>roman</const></test>
  <edit name="matrix"><times>
    <name>matrix</name>
    <matrix><double>1</double><double>0.18</double><double>0</double><double>1</double></matrix>
  </times></edit>
</match>
<match target="font">
  <test name="weight" compare="less"><const>demibold</const></test>
  <test target="pattern" name="weight" compare="more"><const>demibold</const></test>
  <edit name="embolden"><bool>true</bool></edit>
</match>
</fontconfig>)";

} // namespace

void configure_system_fonts() {
    _putenv_s("PANGOCAIRO_BACKEND", "fc");
    FcConfig* config = FcConfigCreate();
    FcConfigParseAndLoadFromMemory(config, reinterpret_cast<const FcChar8*>(font_rules), FcTrue);
    FcConfigSetCurrent(config);
    FcConfigDestroy(config); // The current one has a reference of its own.
}

std::filesystem::path own_fonts_folder() {
    return program_folder() / "fonts";
}

} // namespace diecast::platform
