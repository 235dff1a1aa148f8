// A running table and all that it keeps, with no window and no network. Its parts are public, so that a
// client can be handed only those that it uses. One thread uses it at a time.
#pragma once

#include "game/game_choice.hpp"
#include "game/named_numbers.hpp"
#include "game/options.hpp"
#include "game/presets.hpp"
#include "game/roll_service.hpp"
#include "game/theme_library.hpp"
#include "scene/scene.hpp"

#include <atomic>
#include <list>

namespace diecast::game {

/// The screens and pages that show the table.
struct Views {
    // Which of them show motion. While none does, dice rest at once.
    bool screens_move = false;
    bool overlay_moves = false;
    bool pages_move = false;
    scene::View main; ///< The one that trays are shaped for.
};

/// What is shown large. A verified game's hash or seal comes before the newest roll, which still has its tag
/// and its place in the list.
std::optional<scene::Card> large_card(std::optional<scene::Card> newest, const Preferences& preferences,
                                      const VerifiedGame& verified);

class Game {
public:
    /// `on_wake` has `advance` called soon. Any thread may call it.
    explicit Game(const Options& options, std::function<void()> on_wake = [] {});
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() = default;

    /// Applies and saves the preferences, and moves the table on to `now`, in seconds on any steady clock.
    void advance(double now);
    /// When `advance` must next be called, if nothing else happens. It may be in the past.
    std::optional<double> next_change() const;

    /// What the game master's formulas may name. It refers to the game.
    dice::Context context(dice::Rules rules) const {
        return {.rules = rules, .names = numbers.names(), .packs = packs.notation()};
    }
    /// What anyone else's may.
    dice::Context public_context(dice::Rules rules) const {
        return {.rules = rules, .packs = packs.notation()};
    }

    scene::Theme theme() const { return themes.theme(preferences); }
    scene::Scene scene_for(const scene::View& view, table::Viewer viewer) const;
    /// Those of the game master, the players, the kinds of dice and the presets, to be warmed up. A dozen at
    /// most.
    std::vector<scene::Style> expected_styles() const;
    /// An empty path takes the picture away. A failure is reported, and changes nothing.
    void set_surface_image(const std::filesystem::path& path);

    /// Adds to `notices`, and publishes a `Problem`.
    void report(const std::string& problem);

    const std::function<void()> wake;
    const std::filesystem::path data_folder;
    const bool first_run; ///< The data folder had no database.
    store::Store store;
    Events events;
    Preferences preferences; ///< Changes take effect, and are saved, in the next `advance`.
    Views views;
    std::vector<std::string> notices; ///< Problems that the user has yet to dismiss.
    RollHistory history;
    Presets presets;
    NamedNumbers numbers;
    Players players;
    ThemeLibrary themes;
    PackLibrary packs;
    GameChoice games;
    RollStyles styles;
    FaceSource faces;
    dice::Random
        unseen_chance; ///< For dice that are neither shown nor stored, such as a character's hit points.
    VerifiedGame verified;
    OddsWorker odds;
    table::Table table;
    RollService rolls;

private:
    void configure_table();
    void watch(const std::filesystem::path& folder);
    void report_new_file_problems();

    Preferences saved_;
    double now_ = 0;
    std::int64_t outside_changes_ = 0;
    std::vector<std::string> file_problems_; ///< Of the themes and packs, as they were last reported.
    std::atomic<bool> files_changed_ = false;
    std::list<platform::FolderWatch> watches_; ///< Last, since their threads use the members above.
};

} // namespace diecast::game
