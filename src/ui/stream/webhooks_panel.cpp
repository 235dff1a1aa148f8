#include "ui/stream/webhooks_panel.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace diecast::ui {
namespace {

std::string destination_of(bool secret, const std::vector<discord::Channel>& channels) {
    if (secret)
        return "Your next roll is secret: only you see it, and nothing is posted.";
    std::vector<std::string_view> names;
    for (const discord::Channel& channel : channels) {
        if (channel.on && !channel.gone)
            names.push_back(channel.name);
    }
    if (names.empty())
        return "Your next roll goes to the table, and to no webhook.";
    return fmt::format("Your next roll goes to the table and, when its dice rest, to Discord: {}.",
                       fmt::join(names, ", "));
}

void draw_status(UiContext& ui, const discord::Channel& channel) {
    const std::string sent = channel.delivered > 0 ? fmt::format("  ·  {} posted", channel.delivered) : "";
    const bool failed = !channel.failure.empty();
    paragraph(ui, "channel-status", failed ? channel.failure : channel.masked_address + sent,
              {Font::small, failed ? palette::bad : palette::faint});
}

} // namespace

void WebhooksPanel::draw(UiContext& ui, discord::Channels& channels, bool& secret_switch,
                         bool formula_is_secret) {
    const std::vector<discord::Channel> all = channels.all();
    heading(ui, "Where rolls go");
    const std::array<std::string, 2> audiences{"Game master", "The table"};
    if (const auto picked = chips(ui, "channel-audience", audiences, secret_switch ? 0 : 1, audiences.size()))
        secret_switch = *picked == 0;
    space(ui);
    paragraph(ui, "channel-destination", destination_of(secret_switch || formula_is_secret, all),
              {Font::small, palette::muted});
    space(ui);
    for (const discord::Channel& channel : all)
        draw_channel(ui, channels, channel);
    if (adding_) {
        draw_form(ui, channels);
    } else if (button(ui, next_row(ui), "channel-new", "Add a Discord webhook", ButtonKind::plain,
                      Icon::plus)) {
        adding_ = true;
        ui.wanted_focus = "channel-name";
    }
}

void WebhooksPanel::draw_channel(UiContext& ui, discord::Channels& channels,
                                 const discord::Channel& channel) {
    const NamedRow named{channel.name};
    if (toggle(ui, next_row(ui, 30), "channel-on", channel.name, channel.on) != channel.on)
        channels.set_on(channel.name, !channel.on);
    draw_status(ui, channel);
    space(ui, 6);

    Box row = next_row(ui, 30);
    const bool sure = removal_.asked(channel.name);
    const Box remove = row.cut_right(ui.px(76));
    row.cut_right(ui.px(6));
    const Box test = row.cut_right(ui.px(56));
    row.cut_right(ui.px(6));
    const std::array<std::string, 2> styles{"Verbose", "Brief"};
    if (const auto picked = dropdown(ui, row, "channel-style", styles, channel.verbose ? 0 : 1))
        channels.set_verbose(channel.name, *picked == 0);
    if (button(ui, test, "channel-test", "Test", channel.gone ? ButtonKind::disabled : ButtonKind::plain))
        channels.test(channel.name);
    if (removal_.given(channel.name, draw_button(ui, remove, "channel-remove", sure ? "Sure?" : "Remove",
                                                 sure ? ButtonKind::primary : ButtonKind::plain)))
        channels.remove(channel.name);
    space(ui, 12);
}

void WebhooksPanel::draw_form(UiContext& ui, discord::Channels& channels) {
    if (text_field(ui, next_row(ui), "channel-name", name_, {.hint = "A name, such as Party"}).entered)
        ui.wanted_focus = "channel-address";
    space(ui, 4);
    const bool entered = text_field(ui, next_row(ui), "channel-address", address_,
                                    {.hint = "Paste the webhook's URL", .masked = true})
                             .entered;
    space(ui, 4);
    Box row = next_row(ui);
    const Box cancel = row.cut_right(ui.px(84));
    row.cut_right(ui.px(gap));
    if (button(ui, row, "channel-add", "Add", ButtonKind::primary) || entered) {
        if (const Status added = channels.add(name_, address_))
            close_form();
        else
            refusal_ = added.error().message;
    }
    if (button(ui, cancel, "channel-cancel", "Cancel"))
        close_form();
    space(ui);
    paragraph(ui, "channel-advice",
              refusal_.empty() ? "In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL."
                               : refusal_,
              {Font::small, refusal_.empty() ? palette::muted : palette::bad});
}

void WebhooksPanel::close_form() {
    adding_ = false;
    name_.clear();
    address_.clear();
    refusal_.clear();
}

} // namespace diecast::ui
