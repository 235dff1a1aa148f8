#include "platform/system.hpp"

#include "diecast/text/paths.hpp"

#include <algorithm>
#include <cctype>

namespace diecast::platform {

std::filesystem::path data_folder(const std::filesystem::path& chosen) {
    if (!chosen.empty())
        return chosen;
    if (const auto own = environment("DIECAST_HOME"))
        return *own;
    return usual_data_folder();
}

std::filesystem::path typed_path(std::string text) {
    text = text::fit_for_path(std::move(text));
    const char* const space = " \t\r\n";
    text.erase(text.find_last_not_of(space) + 1);
    text.erase(0, text.find_first_not_of(space));
    if (text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\''))
        text = text.substr(1, text.size() - 2);
    const char separator = std::filesystem::path::preferred_separator;
    if (text.starts_with("~/") || text.starts_with(std::string{'~', separator}))
        return home_folder() / text.substr(2);
    return text;
}

LanIdentity lan_identity() {
    LanIdentity identity;
    std::string name = machine_name();
    std::ranges::transform(name, name.begin(),
                           [](unsigned char byte) { return static_cast<char>(std::tolower(byte)); });
    if (!name.empty())
        identity.names = {name, name.substr(0, name.find('.')) + ".local"};

    const std::vector<LanAddress> addresses = lan_addresses();
    for (const LanAddress& address : addresses)
        identity.names.push_back(address.text);
    const auto rank = [](const LanAddress& address) {
        return std::pair{address.connected, address.is_physical};
    };
    if (!addresses.empty())
        identity.address = std::ranges::max_element(addresses, {}, rank)->text;
    return identity;
}

} // namespace diecast::platform
