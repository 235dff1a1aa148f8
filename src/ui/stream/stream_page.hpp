// The Stream page.
#pragma once

#include "ui/roll/formula_box.hpp"
#include "ui/screen_state.hpp"
#include "ui/stream/bridges_panel.hpp"
#include "ui/stream/server_panels.hpp"
#include "ui/stream/verified_panel.hpp"
#include "ui/stream/webhooks_panel.hpp"
#include "ui/widgets/context.hpp"

namespace diecast::ui {

/// The page for streaming and for rolling from elsewhere.
class StreamPage {
public:
    StreamPage(game::Game& game, server::ServerController& server, ScreenState& screen, const FormulaBox& box)
        : preferences_(game.preferences),
          players_(game.players),
          verified_game_(game.verified),
          server_(server),
          screen_(screen),
          box_(box),
          bridges_(server, game.presets, screen, box) {}

    /// Takes the rest of the page. Gives true if the user asks for the list of players.
    bool draw(UiContext& ui);

    /// Hides every token that was asked for.
    void conceal();

private:
    enum class Part : std::uint8_t { obs, players, bridges, apps, network };

    void choose_part(UiContext& ui);
    void draw_obs(UiContext& ui);
    bool draw_players(UiContext& ui);
    void draw_apps(UiContext& ui);

    /// All that can show a token, a code or a secret formula.
    struct Revealing {
        AddressRows watch{ButtonKind::plain};
        AddressRows control;
        BridgesPanel::Revealing bridge;
        PhonesPanel phones;
        std::string script_formula = "1d20";
    };

    game::Preferences& preferences_;
    game::Players& players_;
    game::VerifiedGame& verified_game_;
    server::ServerController& server_;
    const ScreenState& screen_;
    const FormulaBox& box_;
    Part part_ = Part::obs;
    Revealing revealing_;
    server::ObsSource source_ = server::ObsSource::overlay;
    ObsFileRows file_;
    BridgesPanel bridges_;
    NetworkPanel network_;
    VerifiedPanel verified_;
    WebhooksPanel webhooks_;
    bool was_masking_ = false;
};

} // namespace diecast::ui
