#include "ui/state/state.hpp"

#include <algorithm>
#include <chrono>

namespace diecast::ui {
namespace {

std::int64_t milliseconds_since_1970() {
    const auto elapsed = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(elapsed).count();
}

} // namespace

State::State(const Options& options, Listeners listeners)
    : listeners_(std::move(listeners)),
      store_(options.data_folder),
      saved_(load_preferences(store_)),
      journal_(store_),
      presets_(store_),
      looks_(options.data_folder.empty() ? "" : options.data_folder / "themes"),
      luck_(options),
      table_({.chance = &luck_,
              .throw_seed = options.seed ? *options.seed : dice::Random::from_system().bits(),
              .keep = [this](const dice::Outcome& outcome) { return keep(outcome); },
              .wake = listeners_.wake}),
      still_for_this_run_(options.reduced_motion) {
    preferences = saved_;
    preferences.rules = options.rules.value_or(preferences.rules);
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
    return due > now_ ? due : std::nullopt;
}

scene::Scene State::scene() const {
    return {view_, looks_.theme(preferences), table_.frame(), table_.card()};
}

const Draft& State::draft() {
    if (draft_.read(preferences.formula, preferences.rules, now_))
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
    const bool same = roll && draft_.parsed() && roll->outcome.formula == preferences.formula &&
                      roll->outcome.rules == preferences.rules;
    return same ? std::optional{roll->outcome.total} : std::nullopt;
}

bool State::roll(std::optional<glm::vec2> direction) {
    if (!check_formula())
        return false;
    configure_table();
    const Status status = table_.roll({*draft_.parsed(), direction});
    luck_.forget_faces();
    draft_.judge(status);
    plan_ahead_ = true;
    return static_cast<bool>(status);
}

void State::set_reduced_motion(bool reduced) {
    still_for_this_run_ = false;
    preferences.reduced_motion = reduced;
    if (reduced)
        table_.skip();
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
    const table::Settings settings{.motion = !reduced_motion(),
                                   .tidy = preferences.tidy,
                                   .most_dice = static_cast<std::size_t>(preferences.most_dice),
                                   .die_size = preferences.die_size,
                                   .speed = preferences.speed,
                                   .aspect = scene::tray_aspect(view_)};
    if (settings == configured_)
        return;
    configured_ = settings;
    table_.configure(settings);
    plan_ahead_ = true;
}

std::int64_t State::keep(const dice::Outcome& outcome) {
    return journal_.keep(outcome, {.time = milliseconds_since_1970(), .staged = luck_.staged()});
}

void State::handle(const table::Hit& hit) const {
    if (listeners_.hit && !preferences.muted)
        listeners_.hit(hit, looks_.theme(preferences), preferences.volume);
}

void State::handle(const table::Announced& announced) {
    const store::Entry& entry = journal_.announce();
    if (listeners_.announced)
        listeners_.announced(announced.roll.outcome, entry.occasion);
}

} // namespace diecast::ui
