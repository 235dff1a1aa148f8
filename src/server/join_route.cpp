#include "server/join_route.hpp"

#include "base/json.hpp"
#include "base/secrets.hpp"
#include "diecast/text/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::server {
namespace {

/// A repeat is given the key, so an id that could be guessed, such as a counter, counts as none.
std::string unguessable_id(const ApiCall& call) {
    constexpr std::size_t shortest = 16;
    constexpr std::size_t longest = 200;
    const std::string id = call.fields.text("request_id").value_or("");
    return id.size() >= shortest && id.size() <= longest ? id : "";
}

/// People type a code in groups, as in "123 456".
std::string typed_code(const ApiCall& call) {
    std::string code = text::folded(text::tidied(call.fields.text("code").value_or("")));
    std::erase_if(code, [](char byte) { return byte == ' ' || byte == '-'; });
    return code;
}

Response joined_as(const game::Player& player) {
    return json_response({{"key", player.key},
                          {"name", player.name},
                          {"colour", scene::to_hex(player.colour)},
                          {"code", player.code()},
                          {"style", player.style}});
}

Response taken_refusal(std::string_view why, Code code = Code::bad_request) {
    return json_response({{"error", why}, {"taken", true}}, code);
}

} // namespace

Response JoinRoute::join(const ApiCall& call) {
    const auto field = [&](std::string_view name) { return call.fields.text(name).value_or(""); };
    const std::string name = text::tidied(field("name"));
    // A slip in the name must not make a second player of someone who is coming back.
    if (!typed_code(call).empty() && !call.player && players_.holder_of(name) == nullptr)
        return refusal(Code::bad_request,
                       "No player has that name. Check its spelling, or join without a code.");
    const Result<std::string> style = style_of(call, packs_);
    if (!style)
        return refusal(style.error());
    Result<game::Player> player = players_.join(name, field("colour"), field("key"), unguessable_id(call));
    if (!player) {
        const game::Player* holder = players_.holder_of(name, field("key"));
        return holder ? reclaim(call, *holder, player.error()) : refusal(player.error());
    }
    if (call.player && call.player->key == player->key)
        keep_phrase(*call.player, player->name);
    if (call.fields.list("style")) { // Unlike `text`, this tells an empty field from a missing one.
        players_.set_style(player->name, *style);
        player->style = *style;
    }
    return joined_as(*player);
}

/// For a name that is taken, perhaps by the one who asks.
Response JoinRoute::reclaim(const ApiCall& call, const game::Player& holder, const Error& taken) {
    if (const std::string id = unguessable_id(call); !id.empty() && base::same_secret(id, holder.request_id))
        return joined_as(holder);
    const std::string code = typed_code(call);
    if (code.empty() || holder.key.empty())
        return taken_refusal(taken.message);
    if (!guesses_.spend(holder.key, call.now, 0)) {
        Response response =
            taken_refusal("Too many wrong codes were tried for that name. Wait a minute, or ask "
                          "the game master to free it.",
                          Code::too_many);
        response.headers.emplace_back("Retry-After", "60");
        return response;
    }
    if (base::same_secret(code, holder.code()))
        return joined_as(holder);
    guesses_.charge(holder.key, call.now, 1);
    return taken_refusal(fmt::format(
        "That is not the code for {}. The game master can tell you it, or free the name.", holder.name));
}

/// A verified game knows players by name, and would take a second phrase under the new one.
void JoinRoute::keep_phrase(const game::Player& before, const std::string& new_name) {
    const auto is_theirs = [&](const auto& phrase) { return game::same_name(phrase.player, before.name); };
    if (before.name != new_name && before.former.game != verified_.hash() &&
        std::ranges::any_of(verified_.phrases(), is_theirs))
        players_.set_former_name(new_name, {verified_.hash(), before.name});
}

Response JoinRoute::release(const ApiCall& call) {
    const std::optional<std::string> name = call.fields.text("name");
    if (!name)
        return refusal(Code::bad_request, "Say whose name to free, as in name=Ann.");
    const Result<game::Player> player = players_.release(*name);
    return player ? json_response({{"released", player->name}})
                  : refusal(Code::not_found, player.error().message);
}

} // namespace diecast::server
