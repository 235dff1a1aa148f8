#include "ui/stream/address_rows.hpp"

#include "ui/widgets/choices.hpp"
#include "ui/widgets/page.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

std::string without_secrets(std::string address) {
    constexpr std::string_view name = "?token=";
    if (const std::size_t found = address.find(name); found != std::string::npos) {
        const std::size_t start = found + name.size();
        address.replace(start, std::min(address.find('&', start), address.size()) - start, "•••");
    }
    return address;
}

void draw_framed(UiContext& ui, const char* id, std::string_view text, Colour colour) {
    const Box page = rest_of_page();
    const float indent = ui.px(9);
    space(ui, 7);
    ImGui::Indent(indent);
    paragraph(ui, id, text, {Font::small, colour}, {.width = page.width() - 2 * indent});
    ImGui::Unindent(indent);
    space(ui, 7);
    outline(ui, {page.min, {page.max.x, ImGui::GetCursorScreenPos().y}}, palette::track);
}

} // namespace

void CopyButton::draw(UiContext& ui, const Box& box, server::ServerController& server,
                      const std::string& text) {
    const bool copied = server.running() && copied_ == text;
    const char* first_step = server.on() ? "Try the server again" : "Turn the server on";
    const char* second_step = copied ? "Copied" : label_;
    if (!button(ui, box, id_, server.running() ? second_step : first_step, copied ? ButtonKind::plain : kind_,
                copied ? Icon::tick : Icon::none))
        return;
    if (server.running())
        ui.clipboard.copied = copied_ = text;
    else
        server.set_on(true);
}

void AddressRows::draw(UiContext& ui, server::ServerController& server, const std::string& address,
                       bool masking) {
    Box row = next_row(ui, 32);
    const Box aside = row.cut_right(ui.px(76));
    row.cut_right(ui.px(6));
    copy_.draw(ui, row, server, address);

    const Interaction show = draw_button(ui, aside, "show-token", shown_ ? "Hide" : "Show",
                                         masking ? ButtonKind::disabled : ButtonKind::plain);
    if (!shown_)
        hint(ui, aside, show, masking ? not_in_full_screen : "Whoever sees its token can use this address");
    shown_ = shown_ != show.pressed;
    space(ui, 6);
    // The address comes last, as its height changes, and no button should move from under the pointer.
    draw_framed(ui, "address", shown_ && !masking ? address : without_secrets(address),
                server.running() ? palette::text : palette::faint);
    space(ui, 10);
}

void ObsFileRows::draw(UiContext& ui, server::ServerController& server, server::ObsSource source) {
    const std::string path = server.obs_file(source).string();
    if (server.running() && path.empty()) {
        advice(ui, "obs-file", "The data folder cannot be written, so use the address below.", palette::gold);
        return;
    }
    copy_.draw(ui, next_row(ui, 32), server, path);
    if (server.running()) {
        space(ui, 6);
        draw_framed(ui, "obs-file", path, palette::text);
    }
    space(ui, 10);
}

} // namespace diecast::ui
