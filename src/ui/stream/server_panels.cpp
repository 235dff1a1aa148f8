#include "ui/stream/server_panels.hpp"

#include "base/numbers.hpp"
#include "diecast/text/text.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"

#include <qrcodegen.hpp>

#include <algorithm>
#include <utility>

namespace diecast::ui {
namespace {

/// The light border that ISO 18004 asks for, in modules.
constexpr float quiet_zone = 4;
constexpr float largest_side = 230;

/// One rectangle for each run of dark modules.
void draw_modules(const UiContext& ui, Box strip, const std::vector<bool>& row) {
    const float module = strip.height();
    for (auto start = row.begin(); start != row.end();) {
        const auto end = std::find(start, row.end(), !*start);
        const Box run = strip.cut_left(module * static_cast<float>(end - start));
        if (*start)
            fill(ui, run, palette::hex(0x000000), 0);
        start = end;
    }
}

Status set_port(server::ServerController& server, const std::string& typed) {
    const std::uint16_t port = base::parse_number<std::uint16_t>(text::tidied(typed)).value_or(0);
    if (port == 0)
        return Error{"A port is a whole number from 1 to 65535."};
    server.set_port(port);
    return Done{};
}

void draw_lan_switch(UiContext& ui, server::ServerController& server) {
    const bool lan = toggle(ui, next_row(ui, 32), "lan", "Open to the local network", server.lan());
    if (lan != server.lan())
        server.set_lan(lan);
}

} // namespace

void QrCode::draw(UiContext& ui, const char* id, const std::string& text) {
    if (text != text_)
        encode(text);
    if (rows_.empty()) {
        advice(ui, id, "The address is too long for a QR code.", palette::bad);
        return;
    }
    // Modules are whole pixels, so that none is blurred.
    const float modules = static_cast<float>(rows_.size()) + 2 * quiet_zone;
    const float room = std::min(rest_of_page().width(), ui.px(largest_side));
    const float module = std::max(1.f, std::floor(room / modules));
    const float side = module * modules;
    const Box row = next_row(ui, side / ui.scale);
    const Box paper = Box::at({std::round(row.centre().x - side / 2), row.min.y}, {side, side});
    ui.dump.add(id, "QR code");
    fill(ui, paper, palette::hex(0xffffff));
    Box rest = paper.inset(quiet_zone * module, quiet_zone * module);
    for (const std::vector<bool>& modules_in_row : rows_)
        draw_modules(ui, rest.cut_top(module), modules_in_row);
}

void QrCode::encode(const std::string& text) {
    text_ = text;
    try {
        // A code on a screen needs little error correction, and less of it makes the modules larger.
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

void SettingBox::draw(UiContext& ui, const Box& box, const char* id, const char* hint,
                      const std::string& in_force, const std::function<Status(const std::string&)>& apply) {
    const bool replaced = std::exchange(shown_, in_force) != in_force;
    if (replaced)
        text_ = in_force;
    const FieldState typing =
        text_field(ui, box, id, text_, {.hint = hint, .wrong = !refusal_.empty(), .replaced = replaced});
    const bool left = std::exchange(editing_, typing.editing) && !typing.editing;
    if (typing.entered || left) {
        const Status status = text_ == in_force ? Done{} : apply(text_);
        refusal_ = status ? "" : status.error().message;
        if (status)
            shown_.reset();
    }
    space(ui, 6);
    if (!refusal_.empty())
        advice(ui, "refusal", refusal_, palette::bad);
}

void NetworkPanel::draw(UiContext& ui, server::ServerController& server) {
    draw_reach(ui, server);
    heading(ui, "Tokens");
    advice(ui, "token-advice", "Renew one that others have seen. Its old address stops working at once.");
    draw_renewal(ui, server, server::Role::watch, "Watching (OBS)");
    draw_renewal(ui, server, server::Role::play, "Playing (phones)");
    draw_renewal(ui, server, server::Role::control, "Control (scripts)");
    draw_renewal(ui, server, server::Role::bridge, "Bridges");
}

void NetworkPanel::draw_reach(UiContext& ui, server::ServerController& server) {
    heading(ui, "Who can connect");
    draw_lan_switch(ui, server);
    space(ui, 4);
    Box row = next_row(ui, 32);
    const Box box = row.cut_right(ui.px(92));
    draw_text(ui, row, "Port", {.colour = palette::muted});
    port_.draw(ui, box, "port", "Port", std::to_string(server.port()),
               [&](const std::string& typed) { return set_port(server, typed); });

    draw_text(ui, next_row(ui, 28), "Public address", {.colour = palette::muted});
    public_address_.draw(ui, next_row(ui, 32), "public-address", "https://dice.example.org",
                         server.public_address(),
                         [&](const std::string& typed) { return server.set_public_address(typed); });
    advice(ui, "tunnel-advice",
           "For players elsewhere: point a tunnel at this port, and give its address here.");
}

void NetworkPanel::draw_renewal(UiContext& ui, server::ServerController& server, server::Role role,
                                std::string_view name) {
    Box row = next_row(ui).inset(0, ui.px(3));
    const Box box = row.cut_right(ui.px(92));
    draw_text(ui, row, name, {.colour = palette::muted});
    const bool asked = renewal_.asked(role);
    const char* at_rest = renewed_ == role ? "Renewed" : "Renew";
    ImGui::PushID(static_cast<int>(role));
    const Interaction state = draw_button(ui, box, "renew", asked ? "Confirm" : at_rest,
                                          asked ? ButtonKind::primary : ButtonKind::plain);
    ImGui::PopID();
    if (renewal_.given(role, state)) {
        server.renew(role);
        renewed_ = role;
    }
}

bool PhonesPanel::draw(UiContext& ui, server::ServerController& server, const game::Players& players,
                       bool masking) {
    heading(ui, "Roll from a phone");
    draw_lan_switch(ui, server);
    if (!server.lan() && server.public_address().empty())
        advice(ui, "unreachable",
               "Phones cannot reach the server until this is on, or it has a public address.", palette::gold);
    space(ui, 4);
    const std::string address = choose_address(ui, server);
    draw_code(ui, server.running(), address);
    address_.draw(ui, server, address, masking);

    const auto joined =
        std::ranges::count_if(players.all(), [](const game::Player& player) { return !player.key.empty(); });
    advice(ui, "phone-advice",
           joined == 0 ? "No phone has joined yet." : counted(joined, "phone") + " joined so far.");
    const bool wants_players = button(ui, next_row(ui, 32), "manage-players",
                                      "Players and codes, in Settings", ButtonKind::plain, Icon::person);
    space(ui);
    return wants_players;
}

std::string PhonesPanel::choose_address(UiContext& ui, const server::ServerController& server) {
    const server::Addresses addresses = server.addresses();
    if (!server.lan() || server.public_address().empty())
        return addresses.of(server::Role::play);
    const std::array<std::string, 2> names{"On this network", "Elsewhere"};
    const auto chosen = static_cast<std::size_t>(reach_.value_or(addresses.usual_reach()));
    if (const auto picked = chips(ui, "phone-reach", names, chosen, names.size()))
        reach_ = static_cast<server::Reach>(*picked);
    space(ui);
    return addresses.phone(reach_.value_or(addresses.usual_reach()));
}

/// This is offered even in full screen, where the players at the table can scan it.
void PhonesPanel::draw_code(UiContext& ui, bool running, const std::string& address) {
    code_shown_ = code_shown_ && running;
    const Box row = next_row(ui, 32);
    const Interaction state =
        draw_button(ui, row, "show-code", code_shown_ ? "Hide the QR code" : "Show the QR code",
                    running ? ButtonKind::plain : ButtonKind::disabled);
    if (!code_shown_)
        hint(ui, row, state,
             running ? "Whoever sees it can join, so keep it off the stream" : "Turn the server on first");
    code_shown_ = code_shown_ != state.pressed;
    space(ui);
    if (code_shown_) {
        code_.draw(ui, "qr-code", address);
        if (state.pressed && ImGui::GetItemRectMax().y > ImGui::GetIO().DisplaySize.y)
            ImGui::SetScrollHereY(1);
        space(ui);
    }
}

} // namespace diecast::ui
