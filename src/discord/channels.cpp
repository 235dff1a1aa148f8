#include "discord/channels.hpp"

#include "base/json.hpp"
#include "diecast/text/text.hpp"
#include "discord/message.hpp"
#include "discord/webhook_sender.hpp"
#include "game/game.hpp"
#include "store/store.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace diecast::discord {
namespace {

constexpr std::string_view setting_key = "discord.webhooks";
constexpr std::size_t longest_name = 40;
constexpr const char* gone_advice = "Discord no longer accepts its address. Add it again with a new one.";

using game::same_name;

template <typename Webhooks>
auto* named(Webhooks& webhooks, std::string_view name) {
    const auto found = std::ranges::find_if(
        webhooks, [&](const auto& webhook) { return same_name(webhook.channel.name, name); });
    return found == webhooks.end() ? nullptr : &*found;
}

Status check_name(const std::string& name) {
    if (name.empty())
        return Error{"Give the webhook a name, such as Party."};
    // Without a slash, an address that was pasted in the wrong box cannot come onto the screen.
    if (name.find_first_of(",/") != std::string::npos)
        return Error{"A webhook's name may have no comma or slash in it."};
    if (name.size() > longest_name)
        return Error{fmt::format("A webhook's name may be {} bytes long at most.", longest_name)};
    if (same_name(name, "gm") || same_name(name, "table"))
        return Error{fmt::format("'{}' is a channel of Diecast's own. Choose another name.", name)};
    return Done{};
}

bool is_wanted(const Channel& channel, const game::Roll& roll) {
    const auto names_it = [&](const std::string& name) { return same_name(name, channel.name); };
    return channel.on && (!roll.channels || std::ranges::any_of(*roll.channels, names_it));
}

} // namespace

Channels::Channels(Parts parts)
    : parts_(std::move(parts)),
      posted_hash_(parts_.verified.hash()),
      posted_seal_(parts_.verified.seal()),
      subscription_(parts_.events.subscribe(game::Audience::everyone, [this](const game::Event& event) {
          if (const auto* announced = std::get_if<game::Announced>(&event);
              announced != nullptr && announced->roll)
              announce(*announced->roll);
      })) {
    load();
}

Channels::~Channels() = default;

bool Channels::advance() {
    post_hash();
    // The seal is posted here and not on its event, which comes before the last roll is announced.
    post_if_new(posted_seal_, parts_.verified.seal(), "The verified game has ended. The seal of its log is");
    const std::vector<DeliveryReport> reports =
        sender_ ? sender_->take_reports() : std::vector<DeliveryReport>{};
    for (const DeliveryReport& report : reports) {
        const auto webhook = std::ranges::find(webhooks_, report.address, &Webhook::address);
        if (webhook == webhooks_.end())
            continue;
        webhook->channel.delivered += report.delivered;
        set_failure(*webhook, report.gone ? gone_advice : report.failure);
        if (report.gone)
            mark_gone(report.address);
    }
    return !reports.empty();
}

void Channels::mark_gone(const std::string& address) {
    const platform::FolderLock lock = parts_.store.lock();
    load();
    for (Webhook& webhook : webhooks_)
        webhook.channel.gone = webhook.channel.gone || webhook.address == address;
    save();
}

std::vector<Channel> Channels::all() const {
    std::vector<Channel> channels;
    std::ranges::transform(webhooks_, std::back_inserter(channels), &Webhook::channel);
    return channels;
}

Status Channels::ready(std::string_view name) const {
    const Webhook* webhook = named(webhooks_, name);
    if (!check_name(text::tidied(name)))
        return Error{"That is not the name of a webhook. Add one on the Stream page, and give its name."};
    if (!webhook)
        return Error{
            fmt::format("There is no webhook called '{}'. Add it on the Stream page.", text::tidied(name))};
    if (webhook->channel.gone)
        return Error{fmt::format("The webhook '{}' is gone: {}", webhook->channel.name, gone_advice)};
    if (!webhook->channel.on)
        return Error{
            fmt::format("The webhook '{}' is off. Turn it on on the Stream page.", webhook->channel.name)};
    return Done{};
}

Status Channels::add(std::string_view name, std::string_view address) {
    if (Status good = check_name(text::tidied(name)); !good)
        return good;
    const Result<Address> checked = checked_address(text::tidied(address));
    if (!checked)
        return checked.error();
    const platform::FolderLock lock = parts_.store.lock();
    load();
    Webhook* webhook = named(webhooks_, name);
    if (const auto twin = std::ranges::find(webhooks_, checked->url, &Webhook::address);
        twin != webhooks_.end() && &*twin != webhook)
        return Error{fmt::format("The webhook '{}' already has that address.", twin->channel.name)};
    if (webhook && !webhook->channel.gone)
        return Error{fmt::format("There is already a webhook called '{}'.", webhook->channel.name)};
    if (!webhook && webhooks_.size() >= most_channels)
        return Error{fmt::format("There may be {} webhooks at most.", most_channels)};
    (webhook ? *webhook : webhooks_.emplace_back()) =
        Webhook{Channel{text::tidied(name), checked->masked}, checked->url};
    save();
    return Done{};
}

void Channels::remove(std::string_view name) {
    const platform::FolderLock lock = parts_.store.lock();
    load();
    const Webhook* webhook = named(webhooks_, name);
    if (!webhook)
        return;
    if (sender_)
        sender_->cancel(webhook->address);
    webhooks_.erase(webhooks_.begin() + (webhook - webhooks_.data()));
    save();
}

void Channels::set_on(std::string_view name, bool on) {
    const platform::FolderLock lock = parts_.store.lock();
    load();
    Webhook* webhook = named(webhooks_, name);
    if (!webhook)
        return;
    webhook->channel.on = on;
    if (sender_ && !on)
        sender_->cancel(webhook->address);
    save();
}

void Channels::set_verbose(std::string_view name, bool verbose) {
    const platform::FolderLock lock = parts_.store.lock();
    load();
    if (Webhook* webhook = named(webhooks_, name))
        webhook->channel.verbose = verbose;
    save();
}

void Channels::test(std::string_view name) {
    if (Webhook* webhook = named(webhooks_, name))
        post(*webhook, "Diecast can post rolls here.");
}

void Channels::load() {
    const std::vector<Webhook> before = std::exchange(webhooks_, {});
    for (const base::Json& stored : store::json_setting(parts_.store, setting_key)) {
        const Result<Address> address = checked_address(base::member<std::string>(stored, "address"));
        if (!address)
            continue;
        const auto known = std::ranges::find(before, address->url, &Webhook::address);
        const Channel earlier = known == before.end() ? Channel{} : known->channel;
        const bool gone = base::member(stored, "gone", false);
        webhooks_.push_back({{.name = base::member<std::string>(stored, "name"),
                              .masked_address = address->masked,
                              .on = base::member(stored, "on", true),
                              .verbose = base::member(stored, "verbose", true),
                              .gone = gone,
                              .failure = gone ? gone_advice : earlier.failure,
                              .delivered = earlier.delivered},
                             address->url});
    }
}

void Channels::save() {
    base::Json list = base::Json::array();
    for (const auto& [channel, address] : webhooks_)
        list.push_back({{"name", channel.name},
                        {"address", address},
                        {"on", channel.on},
                        {"verbose", channel.verbose},
                        {"gone", channel.gone}});
    store::save_settings_durably(parts_.store, {{setting_key, base::json_text(list)}});
}

void Channels::announce(const game::Roll& roll) {
    if (roll.showing == game::Roll::Showing::replay)
        return;
    post_hash(); // It must come before the game's first roll.
    for (Webhook& webhook : webhooks_) {
        if (is_wanted(webhook.channel, roll))
            post(webhook, line_for(roll, webhook.channel.verbose));
    }
}

/// Discord dates each message, so these prove when a hash and a seal were published.
void Channels::post_if_new(std::string& posted, const std::string& hash, std::string_view words) {
    if (std::exchange(posted, hash) == hash || hash.empty())
        return;
    for (Webhook& webhook : webhooks_) {
        if (webhook.channel.on)
            post(webhook, fmt::format("{} `{}`", words, hash));
    }
}

void Channels::post_hash() {
    post_if_new(posted_hash_, parts_.verified.hash(), "A verified game begins. The hash of its secret is");
}

void Channels::post(Webhook& webhook, std::string line) {
    if (webhook.channel.gone)
        return;
    if (!sender_)
        sender_ = std::make_unique<WebhookSender>(parts_.wake);
    if (!sender_->post(webhook.address, std::move(line)))
        set_failure(webhook, "Too many rolls were waiting for Discord, so some were not posted.");
}

/// An empty failure is a success. The user is told once, however many posts fail alike.
void Channels::set_failure(Webhook& webhook, const std::string& failure) const {
    if (std::exchange(webhook.channel.failure, failure) != failure && !failure.empty())
        parts_.report(fmt::format("Webhook '{}': {}", webhook.channel.name, failure));
}

Channels::Parts parts_of(game::Game& game) {
    return {game.store, game.events, game.verified, game.wake,
            [&game](const std::string& problem) { game.report(problem); }};
}

} // namespace diecast::discord
