// Prints the message that a page would be sent for the throw of `diecast throw FORMULA --seed SEED --size
// WxH`, so that a page's picture can be compared with that command's. Usage: seeded_throw FORMULA SEED WIDTH
// HEIGHT THEME
#include "diecast/dice/chance.hpp"
#include "diecast/dice/roll.hpp"
#include "packs/styling.hpp"
#include "scene/camera.hpp"
#include "scene/playback.hpp"
#include "scene/throw.hpp"
#include "server/pages/messages.hpp"
#include "themes/theme_files.hpp"

#include <cstdio>

namespace {

std::string messages_for(const std::vector<std::string>& arguments) {
    using namespace diecast;
    const std::uint64_t seed = std::stoull(arguments.at(2));
    const auto view = scene::View::whole({std::stoi(arguments.at(3)), std::stoi(arguments.at(4))});
    const scene::Theme theme = *themes::load_themes().find(arguments.at(5));

    auto faces = dice::Random::from_seed(seed);
    const dice::Outcome outcome = *dice::roll(*dice::parse(arguments.at(1)), faces);
    const physics::Tray tray =
        physics::tray_for(scene::count_pieces(outcome).first_wave, scene::tray_aspect(view));
    const auto thrown = std::make_shared<const scene::Throw>(
        scene::plan_throw(outcome, tray, dice::Random::from_seed(~seed).bits(),
                          packs::styling_of(outcome, packs::load_packs())));

    pages::GeneratedAssets assets;
    const table::Began began{.thrown = thrown, .row = scene::row_frame(thrown->pieces, tray)};
    const pages::Json both{{"look", pages::look_of(theme, assets)},
                           {"tray", pages::tray_of(tray, theme)},
                           {"throw", pages::throw_message(began, theme, assets)}};
    return base::json_text(both);
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): the test that runs this reports the abort.
int main(int count, char** words) {
    return std::puts(messages_for({words, words + count}).c_str()) < 0 ? 1 : 0;
}
