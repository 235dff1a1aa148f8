// The window's loop. The service runs on a second thread, so the table's clock and the server go on however
// long a display keeps this one waiting. This thread takes the service's lock to handle an event, and to lay
// out a frame and take its scenes. It lets go before any call that can wait for the display.
#include "ui/run.hpp"

#include "audio/cues.hpp"
#include "audio/speaker.hpp"
#include "platform/clock.hpp"
#include "platform/desktop.hpp"
#include "platform/memory.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"
#include "ui/controls.hpp"
#include "ui/outputs.hpp"
#include "ui/windows/window_set.hpp"

#include <atomic>
#include <cstdio>
#include <thread>

namespace diecast::ui {
namespace {

constexpr glm::ivec2 panel_window_size{1280, 720};
/// How long a formula from the command line waits to learn whether it may tumble. After that, it lies still.
constexpr double longest_wait_for_desktop_seconds = 0.25;
/// How often the speaker is asked whether a cue has ended, so that it can rest.
constexpr double cue_check_seconds = 0.25;

void print_warning(const std::string& problem) {
    platform::write_text(stderr, "warning: " + problem + '\n');
}

void print_result(const std::string& line) {
    platform::write_text(stdout, line + '\n');
    std::fflush(stdout);
}

/// Takes input and draws, but only when there is something new to draw.
class Loop {
public:
    Loop(Window& window, render::Renderer renderer, audio::Speaker& speaker,
         const platform::MotionSetting& motion, const Options& options)
        : window_(window),
          renderer_(std::move(renderer)),
          speaker_(speaker),
          motion_(motion),
          service_({.data_folder = options.data_folder, .seed = options.seed, .faces = options.faces},
                   options.server, Desktop::wake),
          game_(service_.game),
          changes_(follow_changes()),
          outputs_(subscribe_outputs(game_, outputs())),
          landings_(follow_landings()),
          screen_(game_.preferences, options),
          box_(game_, service_.notebook, screen_, options),
          windows_(window, service_, screen_),
          controls_(window, service_, screen_, box_),
          first_roll_waits_(!options.formula.empty()) {
        if (!service_.server.problem().empty())
            game_.report(service_.server.problem());
        // A typo on the command line should not be complained of in every later run.
        if (options.monitor && std::cmp_greater(*options.monitor, Desktop::monitor_names().size()))
            game_.preferences.monitor = 0;
        for (const std::filesystem::path& path : options.to_open)
            controls_.open(path);
        if (first_roll_waits_)
            motion_.wait(longest_wait_for_desktop_seconds);
        measure_window();
        advance();
    }

    void run() {
        // As a local, the thread is stopped and joined before any member that it calls is destroyed.
        const std::jthread service_thread{[this](const std::stop_token& stop) {
            const std::stop_callback on_stop{stop, [this] { service_.stop(); }};
            service_.run();
        }};
        if (first_roll_waits_)
            make_first_roll();
        while (true) {
            const double next_frame = platform::steady_seconds() + windows_.frame_seconds();
            take_input();
            if (controls_.closing())
                break;
            wait(next_frame, show_frame());
        }
        const auto lock = service_.lock();
        advance(); // Saves what the last input changed.
    }

private:
    game::Subscription follow_changes() {
        std::ranges::for_each(game_.notices, print_warning);
        return game_.events.subscribe(game::Audience::game_master, [this](const game::Event& event) {
            if (std::holds_alternative<table::Hit>(event))
                return;
            if (const auto* problem = std::get_if<game::Problem>(&event))
                print_warning(problem->message);
            changed_ = true;
            Desktop::wake();
        });
    }

    /// Anyone in the room may hear a cue, so it comes from the dice that everyone sees.
    game::Subscription follow_landings() {
        return game_.events.subscribe(game::Audience::everyone, [this](const game::Event& event) {
            const auto* announced = std::get_if<game::Announced>(&event);
            if (announced == nullptr)
                return;
            const std::vector<table::ActiveRoll>& rolls = game_.table.active();
            if (const auto roll = std::ranges::find(rolls, announced->id, &table::ActiveRoll::id);
                roll != rolls.end())
                std::ranges::for_each(roll->criticals(), [this](dice::Critical each) { play_cue(each); });
        });
    }

    void play_cue(dice::Critical critical) {
        speaker_.set_volume(game_.preferences.muted ? 0 : game_.preferences.volume);
        speaker_.play(critical, cues_.of(critical));
    }

    /// Follows the preferences, and plays the sound of a new trial. Needs the lock.
    void update_cues() {
        const game::Preferences& preferences = game_.preferences;
        audio::CueChoices choices{game::effects_of(preferences), preferences.critical_sound,
                                  preferences.fumble_sound};
        if (choices != cues_.choices()) {
            cues_ = audio::Cues{std::move(choices)};
            for (const std::string& problem : cues_.problems())
                game_.report(problem);
        }
        if (const auto& trial = game_.table.trial();
            trial && std::exchange(trial_heard_, trial->number) != trial->number)
            play_cue(trial->critical);
    }

    Outputs outputs() {
        return {.play =
                    [this](const table::Hit& hit, const scene::Theme& theme, float volume) {
                        speaker_.set_volume(volume);
                        speaker_.play(hit.impact, hit.pan, hit.age, theme, hit.material);
                    },
                .print = print_result,
                .say = [this](std::string words) { voice_.say(std::move(words)); }};
    }

    /// The clock waits for no frame, so the shaders are compiled first, or the throw would be missed.
    void make_first_roll() {
        auto lock = service_.lock();
        if (game_.views.screens_move || game_.views.overlay_moves) {
            lock.unlock();
            show_frame();
            lock.lock();
        }
        advance();
        box_.roll();
        first_roll_waits_ = false;
        changed_ = true;
    }

    void wait(double next_frame, bool drew) {
        if (!busy_)
            fine_timers_.reset();
        else if (!fine_timers_)
            fine_timers_.emplace();
        // Where a swap does not wait for the display, this alone limits the frame rate.
        if (drew)
            std::this_thread::sleep_for(
                std::chrono::duration<double>{next_frame - platform::steady_seconds()});
        // Some of GLFW's calls gather events as they go. Under Wayland a swap does too, and GLFW 3.3 would
        // hand those over and go on waiting.
        const bool may_have_input = drew || !window_.input().empty() || window_.closing();
        const std::optional<double> due = may_have_input ? 0 : earlier(due_, windows_.due());
        Desktop::wait_for_events(due ? std::optional{std::max(*due, next_frame)} : std::nullopt);
    }

    void take_input() {
        if (!window_.input().empty()) {
            // The layout and the table's clock are right before any input asks something of them.
            measure_window();
            const auto lock = service_.lock();
            advance();
        }
        while (const std::optional<Input> input = window_.input().pop())
            handle(*input);
        if (window_.closing() && ask_to_close())
            window_.stay_open();
    }

    void handle(const Input& input) {
        Clipboard& clipboard = controls_.clipboard();
        if (is_paste(input))
            clipboard.pasted = Desktop::clipboard();
        {
            const auto lock = service_.lock();
            // An earlier event of this batch may have landed a roll that this one is about.
            if (game_.rolls.busy())
                service_.advance(platform::steady_seconds());
            controls_.handle(input);
            windows_.describe_views(controls_.view());
            changed_ = true;
        }
        if (const std::optional<std::string> copied = std::exchange(clipboard.copied, std::nullopt))
            Desktop::set_clipboard(*copied);
    }

    bool ask_to_close() {
        const auto lock = service_.lock();
        changed_ = true;
        return controls_.ask_to_close();
    }

    void measure_window() {
        minimised_ = window_.minimised();
        if (!minimised_)
            size_ = window_.size();
        content_scale_ = window_.content_scale();
    }

    /// Needs the lock.
    void advance() {
        const bool reduced = motion_.reduced();
        if (std::exchange(screen_.desktop.reduces_motion, reduced) != reduced)
            changed_ = true;
        report(voice_.take_problem());
        update_cues();
        const double now = platform::steady_seconds();
        service_.advance(now);
        if (controls_.advance(now))
            changed_ = true;
        controls_.set_layout(lay_out(size_, content_scale_, screen_.font_change(), controls_.wide()));
        windows_.describe_views(controls_.view());
        service_.advance(now); // Shapes the empty tray for those views.
        // The service's thread sleeps until the time that it last saw.
        const std::optional<double> due = game_.table.animating() ? std::nullopt : game_.table.next_change();
        if (std::exchange(table_due_, due) != due)
            game_.wake();
    }

    void report(const std::optional<std::string>& problem) {
        if (!problem)
            return;
        const auto lock = service_.lock();
        game_.report(*problem);
    }

    /// Takes every window's scene. Gives the panel's, and lays out its controls, if it must be drawn again.
    std::optional<scene::Scene> prepare_frame() {
        const auto lock = service_.lock();
        advance();
        const bool was_busy = std::exchange(busy_, game_.rolls.busy() || game_.table.animating());
        if (busy_ != was_busy)
            changed_ = true;
        may_have_compiled_ = may_have_compiled_ || busy_;
        if (!busy_ && changed_)
            expected_styles_ = game_.expected_styles();
        moving_ = busy_ && !screen_.reduced_motion();
        due_ = earlier(game_.next_change(), controls_.next_change());
        speaker_.set_volume(game_.preferences.muted ? 0 : game_.preferences.volume);
        if (busy_)
            speaker_.wake();
        else if (!speaker_.rest())
            due_ = earlier(due_, platform::steady_seconds() + cue_check_seconds);
        windows_.take_scenes();
        if (minimised_)
            return std::nullopt;
        scene::Scene scene = game_.scene_for(controls_.view(), screen_.panel_viewer());
        if (const auto& trial = game_.table.trial())
            scene = trial->shown_in(std::move(scene), screen_.panel_viewer());
        const bool changed = changed_.exchange(false);
        if (!changed && !renderer_.outdated(scene, moving_))
            return std::nullopt;
        controls_.lay_out_frame(scene, changed);
        return scene;
    }

    /// Gives true if any window was drawn.
    bool show_frame() {
        if (windows_.update())
            changed_ = true;
        measure_window();
        std::optional<scene::Scene> scene = prepare_frame();

        const double start = platform::steady_seconds();
        const bool drew_others = windows_.draw();
        const bool drew_panel = scene.has_value();
        if (scene) {
            renderer_.draw(*std::move(scene), moving_);
            controls_.draw();
            window_.present(!drew_others);
            controls_.write_dump(busy_ || first_roll_waits_);
        }
        const double seconds = platform::steady_seconds() - start;
        renderer_.measure(seconds);
        windows_.measure(seconds);
        report(renderer_.take_problem());
        report(windows_.take_problem());
        if (!busy_) {
            renderer_.warm_up_shaders(expected_styles_);
            windows_.warm_up_shaders(expected_styles_);
            // Compiling a shader leaves megabytes of the heap free, but resident.
            if (std::exchange(may_have_compiled_, false))
                platform::release_free_memory();
        }
        return drew_others || drew_panel;
    }

    Window& window_;
    SceneRenderer renderer_;
    audio::Speaker& speaker_;
    const platform::MotionSetting& motion_;
    audio::Cues cues_;
    int trial_heard_ = 0;
    std::vector<scene::Style> expected_styles_;
    bool may_have_compiled_ = true;
    std::optional<platform::FineTimers> fine_timers_;
    platform::Voice voice_{Desktop::wake};
    std::atomic<bool> changed_ = true; ///< The panel has more to show than when it was last laid out.

    server::Service service_;
    game::Game& game_;
    game::Subscription changes_;
    game::Subscription outputs_;
    game::Subscription landings_;
    ScreenState screen_;
    FormulaBox box_;
    WindowSet windows_;
    Controls controls_;
    bool first_roll_waits_;

    // The window as it was last measured, for use while the lock is held.
    glm::ivec2 size_ = panel_window_size;
    float content_scale_ = 1;
    bool minimised_ = false;
    // The game as it was last seen, for use while it is not.
    bool busy_ = false;
    bool moving_ = false;
    std::optional<double> due_;
    std::optional<double> table_due_;
};

} // namespace

Status run(const Options& options) {
    audio::Speaker speaker = audio::Speaker::open();
    const auto desktop = Desktop::connect();
    if (!desktop)
        return desktop.error();
    // The desktop answers while the window is being made.
    const platform::MotionSetting motion{Desktop::wake};
    Result<Window> window = Window::open("Diecast", panel_window_size);
    if (!window)
        return window.error();
    Result<render::Renderer> renderer = render::Renderer::create();
    if (!renderer)
        return renderer.error();
    Loop{*window, *std::move(renderer), speaker, motion, options}.run();
    return Done{};
}

} // namespace diecast::ui
