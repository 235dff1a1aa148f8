// diecast send FORMULA: roll on the running table.
#include "base/json.hpp"
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "cli/rolling.hpp"
#include "diecast/dice/json.hpp"
#include "diecast/dice/wording.hpp"
#include "diecast/text/text.hpp"
#include "server/client.hpp"

#include <fmt/core.h>

#include <set>

namespace diecast::cli {
namespace {

struct SendOptions {
    RollOptions roll;
    ServerOptions server;
    Text data_dir;
    Text player;
    Text label;
    bool secret = false;
};

using base::Json;

server::RunningTable table_for(const SendOptions& options, const server::Overrides& given) {
    server::RunningTable found;
    if (!given.port || !given.control_token) {
        store::Store store{data_folder(options.data_dir), store::Access::read};
        found = server::find_running_table(store);
    }
    return {given.port.value_or(found.port), given.control_token.value_or(found.token)};
}

/// Without `--secret` the request says nothing of secrecy, so that the table's own switch decides.
std::string request_of(const SendOptions& options) {
    Json request{{"formula", formula_text(options.roll)},
                 {"rules", options.roll.rules.value_or("")},
                 {"player", options.player.value_or("")},
                 {"label", options.label.value_or("")},
                 {"from", options.roll.from.value_or("")}};
    if (options.secret)
        request["secret"] = true;
    return base::json_text(request);
}

Exit no_table(std::string_view cause) {
    return fail(fmt::format("No table is serving{}. Turn the server on in the window's Stream page, or start "
                            "'diecast --serve' or 'diecast serve' with the same data folder.",
                            cause));
}

Exit explain(server::Code code, const Json& reply, const std::string& formula) {
    if (code == server::Code::unauthorised || code == server::Code::forbidden)
        return fail(
            "The table did not accept the token. Give its control token with --token, or its --data-dir.");
    Error error{text::printable(reply.at("error").get<std::string>())};
    if (reply.contains("place"))
        error.place = Span{reply["place"].at(0), reply["place"].at(1)};
    const bool is_refused = code == server::Code::bad_request || code == server::Code::too_large;
    return is_refused ? refuse(error, formula) : fail(error.message);
}

Exit show(const Json& reply, const RollOptions& options) {
    std::set<std::string> warned;
    for (const Json& roll : reply.value("rolls", Json::array({reply}))) {
        const Result<dice::Outcome> outcome = dice::outcome_from_json(roll.dump());
        if (!outcome)
            return fail(outcome.error().message);
        for (const std::string& warning : outcome->warnings) {
            if (warned.insert(warning).second)
                warn(text::printable(warning));
        }
        const std::string text = options.brief ? dice::brief_with_verdict(*outcome) : outcome->text;
        print((options.json ? base::json_text(roll) : text::printable(text)) + '\n');
    }
    return Exit::done;
}

Exit run_send(const SendOptions& options) {
    const Result<server::Overrides> given = overrides_of(options.server);
    const Result<dice::Rules> rules = rules_of(options.roll);
    if (!given || !rules)
        return refuse(given ? rules.error() : given.error());
    const std::string formula = formula_text(options.roll);
    if (text::tidied(formula).empty())
        return refuse({"There is nothing to roll. Type a formula, such as 2d6 + 3."});
    const server::RunningTable table = table_for(options, *given);
    if (table.token.empty() && !given->port)
        return no_table("");

    const Result<server::Response> response = server::post(table, "/api/roll", request_of(options));
    if (!response)
        return no_table(fmt::format(" on port {} ({})", table.port, response.error().message));
    const Json reply = base::parse_json(response->body);
    const bool rolled = response->code == server::Code::ok;
    if (!reply.contains(rolled ? "total" : "error"))
        return no_table(fmt::format(" on port {}, where some other program answers", table.port));
    return rolled ? show(reply, options.roll) : explain(response->code, reply, formula);
}

Options send_options(SendOptions& typed) {
    const Options roll{formula_argument(typed.roll),
                       rules_option(typed.roll),
                       option("--player", &typed.player, {"NAME"}, "Whose roll it is"),
                       option("--label", &typed.label, {"TEXT"}, "What it is for"),
                       option("--from", &typed.roll.from, {"NOTE"}, "The note whose fields apply"),
                       flag("--secret", typed.secret, "Hide it from the audience")};
    const Options table{option("--port", &typed.server.port, {"N"}, "The table's port, if it has other data"),
                        option("--token", &typed.server.token, {"TEXT"}, "Its control token"),
                        data_option(typed.data_dir)};
    return joined(joined(roll, output_options(typed.roll)), table);
}

} // namespace

Command send_command() {
    const auto typed = std::make_shared<SendOptions>();
    return {.name = "send",
            .summary = "Roll on the running table",
            .options = send_options(*typed),
            .examples = {{"diecast send 1d20 + 4 --player Ann --label Stealth"},
                         {"diecast send 2d6 --secret --brief"}},
            .remark = "The table must be serving, as after 'diecast --serve' or 'diecast serve'.",
            .run = running(run_send, typed)};
}

} // namespace diecast::cli
