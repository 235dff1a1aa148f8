// What a browser is sent: the pages and their files, with their content policy, or a page that says why not.
#pragma once

#include "server/http.hpp"
#include "server/pages/feed.hpp"
#include "server/pages/style_previews.hpp"

namespace diecast::server {

/// A picture of nothing. A page of another origin can tell whether it loads, and so whether the table is up
/// and takes its token, though it can read no reply.
inline constexpr std::string_view ready_path = "/overlay/ready.svg";

/// For a request that has passed the origin policy and has the token that it needs.
Response file_response(const Request& request, pages::Feed& feed, pages::StylePreviews& previews);

/// A refusal in the form that suits what was asked for, with the same status. For the overlay it is a page
/// that draws nothing, since it lies over a video. For the phones' page it is one to read.
Response refusal_for(const Request& request, Response refused);

} // namespace diecast::server
