#pragma once

#include "store/store.hpp"
#include "ui/shell/window.hpp"

namespace diecast::ui {

/// What the user has chosen for a window.
struct Wish {
    bool fullscreen = false;
    int monitor = 0; ///< From 1. 0: wherever it is.

    bool operator==(const Wish&) const = default;
};

/// What to tell the user if the monitor `number` is not among the `count` that there are.
std::optional<std::string> complaint_about_monitor(int number, std::size_t count);

/// Keeps a window where it is wished as monitors come and go, and brings it back there on the next run.
class Placer {
public:
    struct Settings {
        const char* key = "";  ///< Of the setting that holds its place.
        int first_monitor = 0; ///< For a window that has never had a place.
        bool yields = false;   ///< If its monitor goes, it does not fill another in its stead.
    };

    Placer(const Window& window, store::Store& store, const Settings& settings);
    Placer(const Placer&) = delete;
    Placer& operator=(const Placer&) = delete;
    ~Placer();

    /// The first call shows the window. Gives a message if the wish has just proved impossible.
    std::optional<std::string> update(const Wish& wish, const std::vector<Monitor>& monitors);

    /// When `update` must next be called, on the desktop's clock.
    std::optional<double> due() const { return due_; }

    /// Counts the times that `update` has moved the window.
    int moves() const { return moves_; }

    /// Lets a window that has yielded fill the monitor that it is now on.
    void insist() { insisting_ = true; }

private:
    /// `asked`: the user has just turned full screen on or off.
    void follow(const Wish& wish, bool asked);
    void move(const Spot& spot, bool fullscreen);
    void observe();
    void save();

    const Window& window_;
    store::Store& store_;
    Settings settings_;
    std::optional<Placement> home_; ///< Where it was last seen as an ordinary window.
    std::optional<Placement> saved_;
    std::optional<Wish> wish_;
    std::vector<Monitor> monitors_;
    std::optional<Monitor> filled_;
    std::optional<double> due_;
    double moving_until_ = 0;
    int moves_ = 0;
    bool yielded_ = false;
    bool insisting_ = false;
};

} // namespace diecast::ui
