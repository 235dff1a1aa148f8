#include "ui/kit/qr_code.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/form.hpp"

#include <qrcodegen.hpp>

#include <algorithm>

namespace diecast::ui {
namespace {

/// The light border that ISO 18004 asks for, in modules.
constexpr float quiet_zone = 4;
constexpr float largest_side = 230;

/// One rectangle for each run of dark modules.
void draw_row(const Kit& kit, Box strip, const std::vector<bool>& row) {
    const float module = strip.height();
    for (auto start = row.begin(); start != row.end();) {
        const auto end = std::find(start, row.end(), !*start);
        const Box run = strip.cut_left(module * static_cast<float>(end - start));
        if (*start)
            fill(kit, run, palette::hex(0x000000), 0);
        start = end;
    }
}

} // namespace

void QrCode::draw(Kit& kit, const char* id, const std::string& text) {
    if (text != text_)
        encode(text);
    if (rows_.empty()) {
        advice(kit, id, "The address is too long for a QR code.", palette::bad);
        return;
    }
    // Modules are whole pixels, so that none is blurred.
    const float modules = static_cast<float>(rows_.size()) + 2 * quiet_zone;
    const float room = std::min(rest_of_page().width(), kit.px(largest_side));
    const float module = std::max(1.f, std::floor(room / modules));
    const float side = module * modules;
    const Box row = next_row(kit, side / kit.scale);
    const Box paper = Box::at({std::round(row.centre().x - side / 2), row.min.y}, {side, side});
    kit.census.note(id, "QR code");
    fill(kit, paper, palette::hex(0xffffff));
    Box rest = paper.inset(quiet_zone * module, quiet_zone * module);
    for (const std::vector<bool>& modules_in_row : rows_)
        draw_row(kit, rest.cut_top(module), modules_in_row);
}

void QrCode::encode(const std::string& text) {
    text_ = text;
    try {
        // A screen is never torn or smudged, so the fewest and largest modules serve best.
        const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
        rows_.clear();
        for (int y = 0; y < code.getSize(); ++y) {
            std::vector<bool>& row = rows_.emplace_back();
            for (int x = 0; x < code.getSize(); ++x)
                row.push_back(code.getModule(x, y));
        }
    } catch (const qrcodegen::data_too_long&) {
        rows_.clear();
    }
}

} // namespace diecast::ui
