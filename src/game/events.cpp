#include "game/events.hpp"

#include "game/roll_styles.hpp"

namespace diecast::game {
namespace {

/// An event as everyone may receive it. A new kind of event does not compile until it has a rule here.
struct Redaction {
    using Public = std::optional<Event>;

    Public operator()(const table::Began& began) const { return began; }
    Public operator()(const table::Hit& hit) const { return hit; }
    Public operator()(const table::Left& left) const { return left; }
    Public operator()(const table::Captioned& captioned) const { return captioned; }
    Public operator()(const table::Cleared& cleared) const { return cleared; }

    /// A secret series is announced once, so that its length stays secret.
    Public operator()(Announced announced) const {
        if (!store::is_hidden(announced.roll->info)) {
            reduce_for_everyone(*announced.roll);
            return announced;
        }
        if (!announced.ends_series)
            return std::nullopt;
        return Announced{.id = announced.id, .replayed = announced.replayed};
    }

    /// Even the moment of another change could give a withheld roll away.
    Public operator()(const Changed& changed) const {
        const bool is_public = changed.topic == Topic::verified_game || changed.topic == Topic::game;
        return is_public ? Public{changed} : std::nullopt;
    }

    Public operator()(const Problem& /*problem*/) const { return std::nullopt; }
};

} // namespace

Subscription Events::subscribe(Audience audience, Subscriber subscriber) {
    std::erase_if(subscribers_, [](const auto& each) { return each.second.expired(); });
    auto subscription = std::make_shared<const Subscriber>(std::move(subscriber));
    subscribers_.emplace_back(audience, subscription);
    return subscription;
}

void Events::publish(const Event& event) const {
    const std::optional<Event> redacted = std::visit(Redaction{}, event);
    // The list is copied, because a subscriber may add another.
    for (const auto& [audience, weak] : std::vector{subscribers_}) {
        const Subscription subscriber = weak.lock();
        if (subscriber && audience == Audience::game_master)
            (*subscriber)(event);
        else if (subscriber && redacted)
            (*subscriber)(*redacted);
    }
}

ChangeFlag::ChangeFlag(Events& events, Topic topic)
    : subscription_(events.subscribe(Audience::game_master, [topic, flag = changed_](const Event& event) {
          const auto* changed = std::get_if<Changed>(&event);
          *flag = *flag || (changed != nullptr && changed->topic == topic);
      })) {}

} // namespace diecast::game
