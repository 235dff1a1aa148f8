#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace diecast::notes {

/// The tags that `parse` finds, but quicker: it stops after the last paragraph that could hold one.
std::vector<std::string> tags_in(std::string_view text);

} // namespace diecast::notes
