#include "cli/throw.hpp"

#include "cli/roll.hpp"
#include "diecast/dice/chance.hpp"
#include "render/headless.hpp"
#include "render/renderer.hpp"
#include "scene/playback.hpp"
#include "scene/throw_json.hpp"

#include <fmt/format.h>

#include <charconv>

namespace diecast::cli {
namespace {

struct Thrown {
    dice::Outcome outcome;
    scene::Throw recording;
};

Result<scene::View> view_of(const std::string& text) {
    constexpr int least = 64;
    constexpr int most = 8192;
    glm::ivec2 size{0};
    const char* end = text.data() + text.size();
    const char* cross = std::from_chars(text.data(), end, size.x).ptr;
    const bool read = (*cross == 'x' || *cross == 'X') && std::from_chars(cross + 1, end, size.y).ptr == end;
    if (!read || std::min(size.x, size.y) < least || std::max(size.x, size.y) > most)
        return Error{fmt::format("--size takes a width and a height from {} to {}, as in 1280x720, not '{}'.",
                                 least, most, text)};
    return scene::View::whole(size);
}

Result<scene::Theme> theme_of(const std::optional<std::string>& name) {
    const scene::Themes themes = scene::load_themes();
    if (!name)
        return themes.all.front();
    if (const scene::Theme* theme = themes.find(*name))
        return *theme;
    if (std::filesystem::path(*name).has_extension()) {
        const auto theme = scene::read_theme(*name);
        return theme ? theme
                     : Error{fmt::format("The theme {} cannot be used. {}", *name, theme.error().message)};
    }
    std::string names;
    for (const scene::Theme& theme : themes.all)
        names += theme.name + ", ";
    return Error{fmt::format("There is no theme named '{}'. Choose {}or a .json file.", *name, names)};
}

Result<scene::Throw> throw_dice(const dice::Outcome& outcome, const scene::View& view, std::uint64_t seed) {
    const std::size_t count = scene::count_pieces(outcome).first_wave;
    if (count > scene::most_thrown_dice) {
        return Error{
            fmt::format("That is {} dice, and at most {} can be thrown at once. 'diecast roll' takes more.",
                        count, scene::most_thrown_dice)};
    }
    return scene::plan_throw(outcome, physics::tray_for(count, scene::tray_aspect(view)), seed);
}

Status write_picture(scene::Scene scene, const Thrown& thrown, const ThrowOptions& options) {
    const auto seconds = static_cast<float>(options.at.value_or(scene::still_after(thrown.recording)));
    scene.frame = scene::frame_at(thrown.recording, seconds);
    // With no table behind it, the card's pale text could not be read.
    if (!scene.transparent) {
        scene.card = seconds < thrown.recording.seconds
                         ? scene::card_in_flight(thrown.outcome)
                         : scene::card_at_rest(thrown.outcome, thrown.recording);
    }
    const auto context = render::Headless::create();
    if (!context)
        return context.error();
    auto renderer = render::Renderer::create();
    if (!renderer)
        return renderer.error();
    const auto image = renderer->picture(scene);
    return image ? scene::write_png(*image, *options.png) : image.error();
}

} // namespace

Exit run_throw(const ThrowOptions& options) {
    const auto view = view_of(options.size.value_or("1280x720"));
    if (!view)
        return refuse(view.error());
    const auto theme = theme_of(options.theme);
    if (!theme)
        return refuse(theme.error());
    const auto seed = seed_of(options.roll);
    if (!seed)
        return refuse(seed.error());

    // The flights have a stream of their own, so that a seed gives the same faces here as in `roll`.
    dice::Random flights = *seed ? dice::Random::from_seed(~**seed) : dice::Random::from_system();
    std::optional<Thrown> last;
    const Exit exit = for_each_roll(options.roll, [&](const dice::Outcome& outcome) {
        auto recording = throw_dice(outcome, *view, flights.bits());
        if (!recording)
            return refuse(recording.error());
        last = {outcome, *std::move(recording)};
        const std::string line = options.roll.json ? scene::to_json(outcome, last->recording, *view)
                                                   : roll_line(outcome, options.roll);
        return print(line + '\n') ? Exit::done : Exit::failed;
    });
    if (exit != Exit::done || !options.png)
        return exit;
    const Status written =
        write_picture({.view = *view, .theme = *theme, .transparent = options.transparent}, *last, options);
    return written ? Exit::done : fail(written.error().message);
}

} // namespace diecast::cli
