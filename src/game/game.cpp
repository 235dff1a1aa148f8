#include "game/game.hpp"

#include <algorithm>

namespace diecast::game {
namespace {

bool lacks_database(const std::filesystem::path& folder) {
    std::error_code unreadable; // The store reports it.
    return !folder.empty() && !std::filesystem::exists(folder / store::Store::file_name, unreadable) &&
           !unreadable;
}

} // namespace

std::optional<scene::Card> large_card(std::optional<scene::Card> newest, const Preferences& preferences,
                                      const VerifiedGame& verified) {
    if (std::optional<scene::Card> hash_or_seal = verified.card())
        return hash_or_seal;
    if (newest && !preferences.verbose)
        newest->detail.clear();
    return newest;
}

Game::Game(const Options& options, std::function<void()> on_wake)
    : wake(std::move(on_wake)),
      data_folder(options.data_folder),
      first_run(lacks_database(data_folder)),
      store(data_folder),
      preferences(load_preferences(store)),
      history(store, events),
      presets(store, events),
      numbers(store),
      players(store, events),
      themes(data_folder.empty() ? "" : data_folder / "themes"),
      packs(data_folder.empty() ? "" : data_folder / "packs", events),
      games(store, events, packs, presets, first_run),
      styles(store, packs, players, preferences),
      faces(options.seed, options.faces),
      unseen_chance(options.seed ? dice::Random::from_seed(~*options.seed) : dice::Random::from_system()),
      verified(store, events, data_folder / "verified", [this] { return faces.staged(); }),
      odds(wake),
      table(options.seed ? *options.seed : dice::Random::from_system().bits(), wake),
      rolls({faces, verified, history, players, preferences, styles, odds, table, events, wake,
             [this] { configure_table(); }}),
      saved_(preferences) {
    report_new_file_problems();
    watch(themes.folder());
    watch(packs.folder());
    if (const Status loaded = themes.load_image(preferences.surface_image); !loaded)
        report(loaded.error().message);
}

void Game::watch(const std::filesystem::path& folder) {
    if (folder.empty())
        return;
    // It is made so that there is somewhere to drop files. The store reports a data folder that is read-only.
    std::error_code ignored;
    std::filesystem::create_directory(folder, ignored);
    // The first call says only that watching has begun, which can wait for the next `advance`.
    const auto on_change = [this, begun = false]() mutable {
        files_changed_ = true;
        if (std::exchange(begun, true))
            wake();
    };
    watches_.emplace_back(folder, on_change, platform::Watched::all_files);
}

void Game::report_new_file_problems() {
    std::vector<std::string> problems = themes.themes().problems;
    problems.insert(problems.end(), packs.all().problems.begin(), packs.all().problems.end());
    const std::vector<std::string> before = std::exchange(file_problems_, problems);
    for (const std::string& problem : before) {
        if (std::ranges::find(problems, problem) == problems.end())
            std::erase(notices, problem);
    }
    for (const std::string& problem : problems) {
        if (std::ranges::find(before, problem) == before.end())
            report(problem);
    }
}

void Game::advance(double now) {
    now_ = now;
    if (files_changed_.exchange(false)) {
        const std::vector<scene::Theme> before = themes.themes().all;
        themes.refresh();
        if (themes.themes().all != before)
            events.publish(Changed{Topic::themes});
        packs.refresh();
        report_new_file_problems();
    }
    configure_table();
    rolls.advance(now);

    save_preferences(store, preferences, std::exchange(saved_, preferences));
    if (const std::int64_t changes = store.outside_changes();
        std::exchange(outside_changes_, changes) != changes) {
        players.reload();
        styles.reload();
        games.reload();
    }
    if (const auto problem = themes.take_problem())
        report(*problem);
    for (const std::string& problem : store.take_problems())
        report(problem);
}

std::optional<double> Game::next_change() const {
    return rolls.busy() ? now_ : table.next_change();
}

void Game::configure_table() {
    scene::View shaped_for = views.main;
    shaped_for.four_sided = preferences.four_sides;
    shaped_for.with_list = preferences.roll_list;
    table.configure({.motion = views.screens_move || views.overlay_moves || views.pages_move,
                     .tidy = preferences.tidy,
                     .most_dice = static_cast<std::size_t>(preferences.most_dice),
                     .die_size = preferences.die_size,
                     .speed = preferences.speed,
                     .clear_after = preferences.clear_after,
                     .aspect = scene::tray_aspect(shaped_for),
                     .close_ups = preferences.close_ups});
}

scene::Scene Game::scene_for(const scene::View& view, table::Viewer viewer) const {
    scene::Scene scene{view, theme()};
    scene.view.with_list = preferences.roll_list;
    scene.frame = table.frame(viewer, scene.theme.dice);
    table::Captions captions = table.captions(viewer);
    // The game master must be able to read a secret result, which the hash does not wait for.
    const Roll* newest = rolls.current(viewer.audience);
    const bool is_secret = newest != nullptr && store::is_hidden(newest->info);
    scene.card = is_secret && verified.card() ? captions.card
                                              : large_card(std::move(captions.card), preferences, verified);
    scene.tags = std::move(captions.tags);
    scene.list = std::move(captions.list);
    scene.high_contrast = preferences.high_contrast;
    if (preferences.high_contrast)
        scene.panel = scene::Colour{0};
    scene.effects = effects_of(preferences);
    if (const auto [close_up, progress] = table.close_up(viewer); close_up)
        return scene::with_close_up(std::move(scene), *close_up, progress);
    return scene;
}

std::vector<scene::Style> Game::expected_styles() const {
    constexpr std::size_t most = 12;
    std::vector<scene::Style> expected;
    const auto add = [&](const std::string& name) {
        const auto style = name.empty() || expected.size() == most ? nullptr : packs.all().style(name);
        if (style && std::ranges::find(expected, *style) == expected.end())
            expected.push_back(*style);
    };
    add(preferences.style);
    for (const Player& player : players.all())
        add(player.style);
    for (const auto& [kind, style] : styles.kinds())
        add(style);
    for (const store::Preset& preset : presets.all())
        add(preset.style);
    return expected;
}

void Game::set_surface_image(const std::filesystem::path& path) {
    std::error_code ignored;
    if (const Status loaded = themes.load_image(path); !loaded)
        report(loaded.error().message);
    else
        preferences.surface_image = std::filesystem::absolute(path, ignored).string();
}

void Game::report(const std::string& problem) {
    if (std::ranges::find(notices, problem) == notices.end())
        notices.push_back(problem);
    events.publish(Problem{problem});
}

} // namespace diecast::game
