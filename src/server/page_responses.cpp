#include "server/page_responses.hpp"

#include "base/json.hpp"
#include "diecast/text/text.hpp"

#include <fmt/core.h>

namespace diecast::server {
namespace {

constexpr std::string_view blank_refusal_page = R"(<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>Diecast: {}</title></head>
<body></body>
</html>
)";

constexpr std::string_view readable_refusal_page = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Diecast</title>
<style>body {{ font: 1.1rem/1.5 system-ui, sans-serif; max-width: 28rem; margin: 15vh auto; padding: 0 1.5rem }}</style>
</head>
<body><h1>This link does not open the table</h1><p>{}</p></body>
</html>
)";

std::string html_escaped(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        if (byte == '<' || byte == '&')
            escaped += byte == '<' ? "&lt;" : "&amp;";
        else
            escaped += byte;
    }
    return escaped;
}

std::string content_policy(const Request& request) {
    // OBS adds its Custom CSS as an inline style, which may name fonts and pictures from anywhere.
    constexpr std::string_view for_custom_css = "; style-src 'self' 'unsafe-inline' https:; font-src 'self' "
                                                "data: https:; img-src 'self' data: https:";
    // Older Safaris do not count a WebSocket as 'self'. The origin policy has checked the Host.
    return fmt::format("default-src 'self'; connect-src 'self' ws://{0} wss://{0}; object-src 'none'; "
                       "base-uri 'none'; form-action 'self'; frame-ancestors 'self'{1}",
                       request.host, path_of(request.target) == "/overlay" ? for_custom_css : "");
}

} // namespace

Response file_response(const Request& request, pages::Feed& feed, pages::StylePreviews& previews) {
    const std::string_view path = path_of(request.target);
    if (path == ready_path)
        return {.body = R"(<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>)",
                .content_type = "image/svg+xml"};
    const bool is_plain =
        path.find("/.") == std::string_view::npos && path.find("//") == std::string_view::npos;
    std::optional<pages::File> found = is_plain ? feed.file(path) : std::nullopt;
    if (constexpr std::string_view made = "/web/made/"; !found && path.starts_with(made))
        found = previews.file(path.substr(made.size()));
    if (!found)
        return refusal(Code::not_found, "There is no such file.");
    return {.body = std::move(found->bytes),
            .content_type = std::move(found->content_type),
            .headers = {{"Content-Security-Policy", content_policy(request)},
                        {"Referrer-Policy", "same-origin"}}};
}

Response refusal_for(const Request& request, Response refused) {
    // A slip such as /Overlay/ or /overlay&token= was meant for the same place.
    const std::string path = text::folded(path_of(request.target));
    const bool is_overlay = path.starts_with("/overlay");
    if (!is_overlay && !path.starts_with("/play"))
        return refused;
    const std::string why = html_escaped(base::member<std::string>(base::parse_json(refused.body), "error"));
    const bool needs_token = refused.code == Code::unauthorised;
    refused.body = is_overlay
                       ? fmt::format(blank_refusal_page, why)
                       : fmt::format(readable_refusal_page,
                                     needs_token ? "It is incomplete, or has been renewed. Ask the game "
                                                   "master for the link, or scan the QR code again."
                                                 : why);
    refused.content_type = "text/html; charset=utf-8";
    refused.headers.emplace_back("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
    if (refused.code == Code::too_many) // OBS never loads a page again by itself.
        refused.headers.emplace_back("Refresh", "2");
    return refused;
}

} // namespace diecast::server
