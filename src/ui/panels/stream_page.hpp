#pragma once

#include "ui/panels/channels_panel.hpp"
#include "ui/panels/stream_network.hpp"
#include "ui/panels/stream_phones.hpp"
#include "ui/panels/verified_panel.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// The page for streaming and for rolling from elsewhere.
class StreamPage {
public:
    /// Takes the rest of the page.
    void draw(Kit& kit, State& state);

    /// Hides every token that was asked for.
    void conceal() { revealing_ = {}; }

private:
    enum class Part : std::uint8_t { obs, players, apps, network };

    void choose_part(Kit& kit);
    void draw_obs(Kit& kit, State& state);
    void draw_players(Kit& kit, State& state);
    void draw_apps(Kit& kit, State& state);

    /// All that can show a token.
    struct Revealing {
        AddressRows watch;
        AddressRows control;
        PhonesPanel phones;
    };

    Part part_ = Part::obs;
    Revealing revealing_;
    NetworkPanel network_;
    VerifiedPanel verified_;
    ChannelsPanel channels_;
    bool was_masking_ = false;
};

} // namespace diecast::ui
