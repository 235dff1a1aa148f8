// diecast throw: roll and simulate, with no window.
#include "audio/soundtrack.hpp"
#include "base/numbers.hpp"
#include "cli/clip.hpp"
#include "cli/command.hpp"
#include "cli/rolling.hpp"
#include "diecast/dice/chance.hpp"
#include "packs/styling.hpp"
#include "platform/headless.hpp"
#include "render/renderer.hpp"
#include "scene/playback.hpp"
#include "themes/theme_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace diecast::cli {
namespace {

struct ThrowOptions {
    RollOptions roll;
    Text size;
    Text png;
    Text clip;
    Text theme;
    Text style;
    std::optional<double> at; ///< Seconds into the throw, for the picture.
    bool transparent = false;
};

struct Thrown {
    dice::Outcome outcome;
    scene::Styling styling;
    scene::Throw recording;
};

Result<scene::View> view_of(const std::string& text) {
    constexpr int least = 64;
    constexpr int most = 8192;
    const std::size_t cross = text.find_first_of("xX");
    const glm::ivec2 size{base::parse_number<int>(text.substr(0, cross)).value_or(0),
                          base::parse_number<int>(text.substr(cross + 1)).value_or(0)};
    if (cross == std::string::npos || std::min(size.x, size.y) < least || std::max(size.x, size.y) > most)
        return Error{fmt::format("--size takes a width and a height from {} to {}, as in 1280x720, not '{}'.",
                                 least, most, text)};
    return scene::View::whole(size);
}

Words theme_names() {
    Words names;
    for (const scene::Theme& theme : themes::load_themes().all)
        names.push_back(theme.name);
    return names;
}

Result<scene::Theme> theme_of(const Text& name) {
    const themes::Themes themes = themes::load_themes();
    if (!name)
        return themes.all.front();
    if (const scene::Theme* theme = themes.find(*name))
        return *theme;
    if (std::filesystem::path(*name).has_extension()) {
        std::vector<std::string> warnings;
        const auto theme = themes::read_theme(*name, warnings);
        for (const std::string& warning : warnings)
            warn(warning);
        return theme ? theme
                     : Error{fmt::format("The theme {} cannot be used. {}", *name, theme.error().message)};
    }
    return Error{fmt::format("There is no theme named '{}'. Choose {}, or a .json file.", *name,
                             fmt::join(theme_names(), ", "))};
}

Words style_names(const packs::Packs& packs) {
    Words names;
    for (const packs::LoadedPack& pack : packs.all) {
        for (const auto& style : pack.styles)
            names.push_back(style->name);
    }
    return names;
}

Status check_style(const Text& name, const packs::Packs& packs) {
    if (!name || packs.style(*name))
        return Done{};
    return Error{fmt::format("There is no style named '{}'. Choose {}, or add a pack with --pack FILE.",
                             *name, fmt::join(style_names(packs), ", "))};
}

Result<scene::Throw> throw_dice(const dice::Outcome& outcome, const scene::Styling& styling,
                                const scene::View& view, std::uint64_t seed) {
    const std::size_t count = scene::count_pieces(outcome).first_wave;
    if (count > scene::most_thrown_dice) {
        return Error{
            fmt::format("That is {} dice, and at most {} can be thrown at once. 'diecast roll' takes more.",
                        count, scene::most_thrown_dice)};
    }
    return scene::plan_throw(outcome, physics::tray_for(count, scene::tray_aspect(view)), seed, styling);
}

scene::Scene at_moment(scene::Scene scene, const Thrown& thrown, float seconds) {
    scene.frame = scene::with_style(scene::frame_at(thrown.recording, seconds), scene.theme.dice);
    scene.card = seconds < thrown.recording.seconds
                     ? scene::card_in_flight(thrown.outcome)
                     : scene::card_at_rest(thrown.outcome, thrown.recording, thrown.styling);
    return scene;
}

Status write_picture(render::Renderer& renderer, scene::Scene scene, const std::string& path) {
    // A transparent picture is for pasting dice into something else.
    if (scene.transparent)
        scene.card.reset();
    const auto image = renderer.picture(scene);
    return image ? scene::write_png(*image, path) : image.error();
}

Status write_files(const scene::Scene& scene, const Thrown& thrown, const ThrowOptions& options) {
    constexpr float seconds_to_read_result = 1.5f;
    const auto context = platform::Headless::create();
    if (!context)
        return context.error();
    auto renderer = render::Renderer::create();
    if (!renderer)
        return renderer.error();
    const float end = scene::still_after(thrown.recording);
    if (options.png) {
        const scene::Scene still = at_moment(scene, thrown, static_cast<float>(options.at.value_or(end)));
        if (Status written = write_picture(*renderer, still, *options.png); !written)
            return written;
    }
    if (!options.clip)
        return Done{};
    const auto picture_at = [&](float seconds) {
        return renderer->picture(at_moment(scene, thrown, seconds));
    };
    const float length = end + seconds_to_read_result;
    return write_clip(
        {scene.view.size, length, picture_at, audio::soundtrack(thrown.recording, scene, length)},
        *options.clip);
}

Exit run_throw(const ThrowOptions& options) {
    const auto view = view_of(options.size.value_or("1280x720"));
    if (!view)
        return refuse(view.error());
    const auto theme = theme_of(options.theme);
    if (!theme)
        return refuse(theme.error());
    const auto loaded = packs_of(options.roll);
    if (!loaded)
        return refuse(loaded.error());
    if (const Status known = check_style(options.style, *loaded); !known)
        return refuse(known.error());
    const auto seed = seed_of(options.roll);
    if (!seed)
        return refuse(seed.error());
    if (options.clip) {
        if (const Status named = check_clip_name(*options.clip); !named)
            return refuse(named.error());
        if (const Status encoder = check_encoder(); !encoder)
            return fail(encoder.error().message);
    }

    // The flights have a stream of their own, so that a seed gives the same faces here as in `roll`.
    dice::Random flights = *seed ? dice::Random::from_seed(~**seed) : dice::Random::from_system();
    std::optional<Thrown> last;
    const Exit exit = for_each_roll(options.roll, [&](const dice::Outcome& outcome, const RollWords& words) {
        const scene::Styling styling =
            packs::styling_of(outcome, *loaded, {.player = options.style.value_or("")});
        auto recording = throw_dice(outcome, styling, *view, flights.bits());
        if (!recording)
            return refuse(recording.error());
        last = {outcome, styling, *std::move(recording)};
        const std::string line = options.roll.json
                                     ? scene::to_json(outcome, last->recording, *view, theme->dice.name)
                                     : roll_line(outcome, words, options.roll);
        return print(line + '\n') ? Exit::done : Exit::failed;
    });
    if (exit != Exit::done || (!options.png && !options.clip))
        return exit;
    const Status written =
        write_files({.view = *view, .theme = *theme, .transparent = options.transparent}, *last, options);
    return written ? Exit::done : fail(written.error().message);
}

} // namespace

Command throw_command() {
    const auto typed = std::make_shared<ThrowOptions>();
    const Options own{
        option("--size", &typed->size, {"1280x720"}, "Of the view, in pixels"),
        option("--png", &typed->png, a_file(), "Write a picture of the last throw"),
        option("--clip", &typed->clip, a_file(), "Write the last throw as .webm, .gif or .apng"),
        option("--theme", &typed->theme, {"NAME", Paths::files, theme_names},
               "A built-in theme, or a theme file"),
        option("--style", &typed->style,
               {"NAME", Paths::none, [] { return style_names(packs::load_packs()); }},
               "Of the dice that no label gives one"),
        flag("--transparent", typed->transparent, "Draw only the dice and their shadows"),
        option("--at", Bounded<double>{&typed->at, 0, 600}, {"SECONDS"},
               "Take the picture this far into the throw")
            .needing("--png")};
    return {.name = "throw",
            .summary = "Roll and simulate, with no window",
            .options = joined(roll_options(typed->roll), own),
            .examples = {{"diecast throw 2d20kh1 + 5 --png dice.png"},
                         {"diecast throw 8d6 --theme glass --size 1920x1080 --png dice.png"},
                         {"diecast throw 'd20 + 2d6[fire]' --style Andromeda --png dice.png"},
                         {"diecast throw 4d6dl1 --transparent --size 320x180 --clip dice.gif"},
                         {"diecast throw d% --faces=100 --json", "where each die lands"}},
            .run = running(run_throw, typed)};
}

} // namespace diecast::cli
