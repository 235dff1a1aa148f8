#include "server/pages/feed.hpp"

#include "base/json.hpp"
#include "game/game.hpp"
#include "server/pages/assets.hpp"
#include "server/pages/captions.hpp"
#include "server/pages/game_form.hpp"
#include "server/pages/messages.hpp"
#include "store/disclosure.hpp"

#include <chrono>
#include <deque>

namespace diecast::pages {
namespace {

using FeedClock = std::chrono::steady_clock;

/// A phone asks /api/history for any before these.
constexpr std::size_t most_recent = 30;

double seconds_since(FeedClock::time_point then) {
    return std::chrono::duration<double>{FeedClock::now() - then}.count();
}

/// The preferences that pages follow.
struct PageSettings {
    scene::Rect overlay_area; ///< In thousandths of the page.
    bool overlay_sound = false;
    float overlay_seconds = 0;
    bool list = false;
    bool may_amend = false;

    bool operator==(const PageSettings&) const = default;
};

PageSettings page_settings_of(const game::Preferences& preferences) {
    return {game::overlay_view(preferences, {1000, 1000}).free, preferences.overlay_sound,
            preferences.overlay_seconds, preferences.roll_list, preferences.players_may_amend};
}

audio::CueChoices cue_choices_of(const game::Preferences& preferences) {
    return {game::effects_of(preferences), preferences.critical_sound, preferences.fumble_sound};
}

base::Json settings_json(const PageSettings& settings) {
    const scene::Rect& area = settings.overlay_area;
    return {{"overlay",
             {{"area", list(glm::vec4(area.left, area.top, area.width(), area.height()) / 1000.f)},
              {"sound", settings.overlay_sound},
              {"seconds", rounded(settings.overlay_seconds)},
              {"list", settings.list}}},
            {"may_amend", settings.may_amend}};
}

/// A result as the pages list it. An event that came without its roll gives only the id.
base::Json result_summary(const game::Announced& announced) {
    const store::RollInfo info = announced.roll ? announced.roll->info : store::RollInfo{};
    base::Json json{{"id", announced.id},
                    {"player", info.player},
                    {"label", info.label},
                    {"number", info.number},
                    {"parent", info.parent},
                    {"secret", !announced.roll},
                    {"replayed", announced.replayed}};
    if (!announced.roll)
        return json;
    const game::Roll& roll = *announced.roll;
    if (roll.colour)
        json["colour"] = scene::to_hex(*roll.colour);
    scene::Card line = scene::card_at_rest(roll.outcome);
    if (const std::string repeat = info.label + " · "; line.heading.starts_with(repeat))
        line.heading.erase(0, repeat.size());
    scene::add_remark(line, info.amendment);
    scene::add_remark(line, info.staged ? "Staged" : "");
    if (announced.replayed)
        scene::add_remark(line, roll.showing == game::Roll::Showing::reveal ? "Revealed" : "Replay");
    json["line"] = card_of(line);
    return json;
}

/// A roll whose `throw` was sent, kept for a viewer who comes later.
struct RollOnTable {
    table::Began began;
    base::Json message;
    bool has_left = false;
};

/// The table's clock, as the latest throw gave it.
struct ClockReading {
    double clock = 0;
    float speed = 1;
    FeedClock::time_point taken = FeedClock::now();
};

} // namespace

class Feed::State {
public:
    explicit State(Parts parts)
        : parts_(std::move(parts)),
          theme_(parts_.themes.theme(parts_.preferences)),
          settings_(page_settings_of(parts_.preferences)),
          cues_(cue_choices_of(parts_.preferences)),
          tray_(parts_.tray()),
          subscription_(parts_.events.subscribe(game::Audience::everyone, [this](const game::Event& event) {
              std::visit([this](const auto& happened) { this->on(happened); }, event);
          })) {}

    std::vector<std::string> take_messages() {
        send_changed_settings();
        if (std::exchange(verified_changed_, false))
            unsent_.push_back(parts_.verified.state_json());
        // The card also follows the verified game and the preferences, of which the table tells nothing.
        send_captions(base::Json::object());
        return std::exchange(unsent_, {});
    }

    std::vector<std::string> greeting() {
        base::Json hello{{"type", "hello"},
                         {"recent", recent_},
                         {"age", seconds_since(last_shown_)},
                         {"card", card_ ? card_of(*card_) : base::Json()},
                         {"tags", tags_of(captioned_)},
                         {"game", game_form_of(parts_.games.chosen())},
                         {"effects", effects_of(cues_, assets_)},
                         {"close_up", close_up_of(captioned_.close_up)},
                         {"still_close_up", close_up_of(captioned_.still_close_up)},
                         {"list", list_of(captioned_.captions.list)}};
        hello.update(settings_json(settings_));
        hello.update(scene_json());
        return {base::json_text(hello), parts_.verified.state_json()};
    }

    std::optional<File> generated_file(std::string_view path) { return assets_.file(path); }

private:
    static void on(const table::Hit& /*hit*/) {} // A throw's message has its sounds.
    static void on(const game::Problem& /*problem*/) {}

    void on(const game::Changed& changed) {
        verified_changed_ = verified_changed_ || changed.topic == game::Topic::verified_game;
        if (changed.topic == game::Topic::game)
            send({{"type", "settings"}, {"game", game_form_of(parts_.games.chosen())}});
    }

    void on(const table::Began& began) {
        send_leaves();
        if (began.fleeting)
            return;
        reading_ = {began.clock, began.speed};
        last_shown_ = FeedClock::now();
        on_table_.push_back({began, throw_message(began, theme_, assets_)});
        base::Json message = on_table_.back().message;
        message.update(changed_tray(began.row.tray));
        send(message);
    }

    /// A roll leaves only for another, which comes once it is planned. The `leave` waits for that, or held
    /// dice would vanish in between.
    void on(const table::Left& left) {
        for (RollOnTable& roll : on_table_)
            roll.has_left = roll.has_left || roll.began.id == left.id;
    }

    void on(const table::Cleared& /*cleared*/) {
        on_table_.clear();
        send({{"type", "clear"}});
    }

    void on(const table::Captioned& captioned) {
        base::Json changes = changed_tray(captioned.tray);
        if (captioned.captions.tags != captioned_.captions.tags ||
            captioned.still_tags != captioned_.still_tags)
            changes["tags"] = tags_of(captioned);
        if (captioned.captions.list != captioned_.captions.list)
            changes["list"] = list_of(captioned.captions.list);
        if (captioned.close_up != captioned_.close_up)
            changes["close_up"] = close_up_of(captioned.close_up);
        if (captioned.still_close_up != captioned_.still_close_up)
            changes["still_close_up"] = close_up_of(captioned.still_close_up);
        captioned_ = captioned;
        send_captions(std::move(changes));
    }

    void on(const game::Announced& announced) {
        if (recent_.size() == most_recent)
            recent_.pop_front();
        base::Json message{{"type", "result"}};
        message.update(recent_.emplace_back(result_summary(announced)));
        if (announced.roll)
            message["roll"] = store::outcome_json(announced.roll->outcome, announced.roll->info);
        send(message);
    }

    void send(const base::Json& message) { unsent_.push_back(base::json_text(message)); }

    void send_leaves() {
        for (const RollOnTable& roll : on_table_) {
            if (roll.has_left)
                send({{"type", "leave"}, {"id", roll.began.id}});
        }
        std::erase_if(on_table_, [](const RollOnTable& roll) { return roll.has_left; });
    }

    /// The fields that tell of a new tray, if this is one. Dice that have left may not fit it, so they go.
    base::Json changed_tray(physics::Tray tray) {
        if (std::exchange(tray_, tray) == tray)
            return base::Json::object();
        send_leaves();
        return {{"tray", tray_of(tray, theme_)}};
    }

    /// Adds the card if that has changed. Sends nothing if nothing has.
    void send_captions(base::Json changes) {
        if (auto card = game::large_card(captioned_.captions.card, parts_.preferences, parts_.verified);
            card != card_) {
            card_ = std::move(card);
            changes["card"] = card_ ? card_of(*card_) : base::Json();
            last_shown_ = card_ ? FeedClock::now() : last_shown_;
        }
        if (changes.empty())
            return;
        changes["type"] = "captions";
        send(changes);
    }

    void send_changed_settings() {
        base::Json json = base::Json::object();
        if (const PageSettings settings = page_settings_of(parts_.preferences); settings != settings_) {
            settings_ = settings;
            json = settings_json(settings);
        }
        if (audio::CueChoices choices = cue_choices_of(parts_.preferences); choices != cues_.choices()) {
            cues_ = audio::Cues{std::move(choices)};
            json["effects"] = effects_of(cues_, assets_);
        }
        if (scene::Theme theme = parts_.themes.theme(parts_.preferences); theme != theme_) {
            theme_ = std::move(theme);
            for (RollOnTable& roll : on_table_)
                roll.message = throw_message(roll.began, theme_, assets_);
            json.update(scene_json());
            json["tags"] = tags_of(captioned_); // They tell which of the throws have landed.
        }
        if (json.empty())
            return;
        json["type"] = "settings";
        send(json);
    }

    base::Json scene_json() {
        base::Json throws = base::Json::array();
        for (const RollOnTable& roll : on_table_)
            throws.push_back(roll.message);
        const double clock = reading_.clock + seconds_since(reading_.taken) * reading_.speed;
        return {{"look", look_of(theme_, assets_)},
                {"tray", tray_of(tray_, theme_)},
                {"table", {{"throws", throws}, {"clock", clock}, {"speed", rounded(reading_.speed)}}}};
    }

    Parts parts_;
    GeneratedAssets assets_;

    // What the viewers have been told.
    scene::Theme theme_;
    PageSettings settings_;
    audio::Cues cues_;
    physics::Tray tray_;
    std::vector<RollOnTable> on_table_; ///< Oldest first.
    ClockReading reading_;
    table::Captioned captioned_;
    std::optional<scene::Card> card_;
    FeedClock::time_point last_shown_ = FeedClock::now(); ///< A throw or a card, for the overlay's timer.
    std::deque<base::Json> recent_;

    std::vector<std::string> unsent_;
    bool verified_changed_ = false;
    game::Subscription subscription_;
};

Feed::Feed(Parts parts) : state_(std::make_unique<State>(std::move(parts))) {}
Feed::~Feed() = default;

std::vector<std::string> Feed::take_messages() {
    return state_->take_messages();
}

std::vector<std::string> Feed::greeting() {
    return state_->greeting();
}

std::optional<File> Feed::file(std::string_view path) {
    constexpr std::string_view made = "/web/made/";
    return path.starts_with(made) ? state_->generated_file(path.substr(made.size())) : built_in_file(path);
}

Feed::Parts parts_of(game::Game& game) {
    return {game.events, game.preferences,
            game.themes, game.verified,
            game.games,  [&table = game.table] { return table.frame({game::Audience::everyone}).tray; }};
}

} // namespace diecast::pages
