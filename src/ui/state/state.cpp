#include "ui/state/state.hpp"

#include <algorithm>
#include <chrono>

namespace diecast::ui {
namespace {

std::int64_t milliseconds_since_1970() {
    const auto elapsed = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(elapsed).count();
}

store::Occasion occasion_of(const table::Origin& origin) {
    return {.time = milliseconds_since_1970(),
            .player = origin.player,
            .secret = origin.secret,
            .staged = origin.staged};
}

} // namespace

State::State(const Options& options, Listeners listeners)
    : listeners_(std::move(listeners)),
      data_folder_(options.data_folder),
      store_(options.data_folder),
      saved_(load_preferences(store_)),
      journal_(store_),
      presets_(store_),
      numbers_(store_),
      players_(store_),
      looks_(options.data_folder.empty() ? "" : options.data_folder / "themes"),
      luck_(options),
      table_({.chance = &luck_,
              .throw_seed = options.seed ? *options.seed : dice::Random::from_system().bits(),
              .keep =
                  [this](const dice::Outcome& outcome, const table::Origin& origin) {
                      return journal_.keep(outcome, occasion_of(origin));
                  },
              .wake = listeners_.wake}),
      font_option_(options.font_change),
      still_for_this_run_(options.reduced_motion) {
    preferences = saved_;
    preferences.rules = options.rules.value_or(preferences.rules);
    preferences.fullscreen = preferences.fullscreen || options.fullscreen;
    preferences.monitor = options.monitor.value_or(preferences.monitor);
    if (!options.formula.empty())
        preferences.formula = options.formula;
    for (const std::string& problem : looks_.themes().problems)
        report(problem);
    if (const Status loaded = looks_.load_image(preferences.surface_image); !loaded)
        report(loaded.error().message);
}

bool State::advance(double now, const scene::View& view) {
    const bool mistake_was_shown = mistake() != nullptr;
    const std::size_t notices_before = notices.size();
    now_ = now;
    view_ = view;
    configure_table();
    if (std::exchange(plan_ahead_, false) && draft_.parsed())
        table_.expect(*draft_.parsed());

    const auto odds_before =
        std::exchange(odds_, draft().parsed() ? table_.odds_of(*draft_.parsed()) : nullptr);

    const std::vector<table::Event> events = table_.advance(now);
    for (const table::Event& event : events)
        std::visit([this](const auto& happened) { handle(happened); }, event);

    save_preferences(store_, preferences, saved_);
    saved_ = preferences;
    for (const std::string& problem : store_.take_problems())
        report(problem);
    return !events.empty() || odds_ != odds_before || notices.size() != notices_before ||
           (mistake() != nullptr) != mistake_was_shown;
}

std::optional<double> State::next_change() const {
    if (table_.busy())
        return now_;
    const std::optional<double> due = draft_.mistake_due();
    return due > now_ ? std::min(*due, table_.clears_at().value_or(*due)) : table_.clears_at();
}

scene::Scene State::scene() const {
    // Where there is an audience window, that is the screen which lies flat.
    return scene_for(view_, preferences.four_sides && !preferences.audience,
                     {.audience = masking(), .still = reduced_motion()});
}

scene::Scene State::audience_scene(const scene::View& view) const {
    return scene_for(view, preferences.four_sides, {.audience = true, .still = audience_is_still()});
}

scene::Scene State::scene_for(scene::View view, bool four_sided, table::Viewer viewer) const {
    view.four_sided = four_sided;
    scene::Scene scene{view, looks_.theme(preferences), table_.frame(viewer), table_.card(viewer)};
    scene.theme.colour = table_.colour().value_or(scene.theme.colour);
    if (preferences.high_contrast)
        scene.panel = scene::Colour{0};
    if (scene.card && !preferences.verbose)
        scene.card->detail.clear();
    return scene;
}

const Draft& State::draft() {
    if (draft_.read(preferences.formula, preferences.rules, now_, numbers_.all()))
        plan_ahead_ = true;
    return draft_;
}

bool State::check_formula() {
    const Result<dice::Formula>& formula = draft().parsed();
    draft_.judge(formula ? Status{Done{}} : formula.error());
    return static_cast<bool>(formula);
}

void State::set_formula(std::string formula, dice::Rules rules) {
    preferences.formula = std::move(formula);
    preferences.rules = rules;
    ++formula_revision_;
}

std::optional<double> State::total_rolled_from_box() const {
    const table::Roll* roll = table_.shown();
    const bool same = roll != nullptr && !(roll->origin.secret && masking()) && draft_.parsed() &&
                      roll->outcome.formula == preferences.formula &&
                      roll->outcome.rules == preferences.rules;
    return same ? std::optional{roll->outcome.total} : std::nullopt;
}

bool State::roll(std::optional<glm::vec2> direction) {
    if (!check_formula())
        return false;
    configure_table();
    const Player* player = players_.current();
    const table::Origin origin = origin_of(player ? player->name : "", preferences.secret, luck_.staged());
    const Status status = table_.roll({*draft_.parsed(), direction, origin});
    luck_.forget_faces();
    draft_.judge(status);
    plan_ahead_ = true;
    return static_cast<bool>(status);
}

bool State::roll_again() {
    if (const table::Roll* roll = shown())
        set_formula(roll->outcome.formula, roll->outcome.rules);
    return roll();
}

void State::replay(const store::Entry& entry, bool revealing) {
    Result<dice::Outcome> outcome = outcome_of(entry);
    if (!outcome) {
        report(outcome.error().message);
        return;
    }
    const store::Occasion& occasion = entry.occasion;
    table_.replay({entry.id, *std::move(outcome),
                   origin_of(occasion.player, occasion.secret && !occasion.revealed, occasion.staged), true,
                   revealing});
}

void State::reveal(store::Entry entry) {
    journal_.reveal(entry.id);
    entry.occasion.revealed = true;
    replay(entry, true);
}

table::Origin State::origin_of(std::string_view player, bool secret, bool staged) const {
    const Player* known = players_.named(player);
    return {std::string(player), known ? std::optional(known->colour) : std::nullopt, secret, staged};
}

void State::set_reduced_motion(Motion motion) {
    still_for_this_run_ = false;
    preferences.reduced_motion = motion;
}

bool State::audience_is_still() const {
    return preferences.audience_motion ? reduces(*preferences.audience_motion) : reduced_motion();
}

int State::font_change() const {
    return std::clamp(preferences.font_change + font_option_, font_change_range.least,
                      font_change_range.most);
}

void State::set_surface_image(const std::filesystem::path& path) {
    std::error_code ignored;
    if (const Status loaded = looks_.load_image(path); !loaded)
        report(loaded.error().message);
    else
        preferences.surface_image = std::filesystem::absolute(path, ignored).string();
}

void State::report(const std::string& problem) {
    if (std::ranges::find(notices, problem) == notices.end())
        notices.push_back(problem);
    if (listeners_.problem)
        listeners_.problem(problem);
}

void State::configure_table() {
    scene::View shaped_for = tray_view.value_or(view_);
    shaped_for.four_sided = preferences.four_sides;
    const table::Settings settings{.motion =
                                       !reduced_motion() || (preferences.audience && !audience_is_still()),
                                   .tidy = preferences.tidy,
                                   .most_dice = static_cast<std::size_t>(preferences.most_dice),
                                   .die_size = preferences.die_size,
                                   .speed = preferences.speed,
                                   .clear_after = preferences.clear_after,
                                   .aspect = scene::tray_aspect(shaped_for)};
    if (settings == configured_)
        return;
    configured_ = settings;
    table_.configure(settings);
    plan_ahead_ = true;
}

void State::handle(const table::Hit& hit) const {
    if (listeners_.hit && !preferences.muted)
        listeners_.hit(hit, looks_.theme(preferences), preferences.volume);
}

void State::handle(const table::Announced& announced) {
    const table::Roll& roll = announced.roll;
    const store::Occasion occasion = roll.replayed ? occasion_of(roll.origin) : journal_.announce().occasion;
    if (listeners_.announced && !announced.silently)
        listeners_.announced(roll.outcome, occasion);
}

} // namespace diecast::ui
