#include "server/client.hpp"

#include "base/json.hpp"
#include "base/url.hpp"
#include "server/settings.hpp"
#include "store/store.hpp"

#include <algorithm>
#include <span>

namespace diecast::server {
namespace {

constexpr std::string_view running_tables_key = "server_contact";
/// A table that is killed never unregisters, so the list needs a limit.
constexpr std::size_t most_running_tables = 8;

void save_running_tables(store::Store& store, std::span<const RunningTable> tables) {
    base::Json list = base::Json::array();
    for (const auto& [port, token] : tables.last(std::min(tables.size(), most_running_tables)))
        list.push_back({{"port", port}, {"token", token}});
    store::save_json_setting(store, running_tables_key, list);
}

std::size_t append_to_body(const char* bytes, std::size_t size, std::size_t count, void* body) {
    static_cast<std::string*>(body)->append(bytes, size * count);
    return size * count;
}

} // namespace

std::vector<RunningTable> running_tables(store::Store& store) {
    std::vector<RunningTable> tables;
    for (const base::Json& table : store::json_setting(store, running_tables_key)) {
        if (const auto port = base::member<std::uint16_t>(table, "port"); port != 0)
            tables.push_back({port, base::member<std::string>(table, "token")});
    }
    return tables;
}

void register_table(store::Store& store, const RunningTable& table) {
    std::vector<RunningTable> tables = running_tables(store);
    std::erase_if(tables, [&](const RunningTable& earlier) { return earlier.port == table.port; });
    tables.push_back(table);
    save_running_tables(store, tables);
}

void unregister_table(store::Store& store, const RunningTable& table) {
    std::vector<RunningTable> tables = running_tables(store);
    if (std::erase(tables, table) > 0)
        save_running_tables(store, tables);
}

RunningTable find_running_table(store::Store& store) {
    if (const std::vector<RunningTable> tables = running_tables(store); !tables.empty())
        return tables.back();
    return {load_settings(store).port, stored_token(store, Role::control).value_or("")};
}

Result<Response> post(const RunningTable& table, const std::string& path, const std::string& json,
                      long most_seconds) {
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl{curl_easy_init(), curl_easy_cleanup};
    if (!curl)
        return Error{"libcurl could not start"};
    base::Url url;
    if (!url.set(CURLUPART_URL, "http://127.0.0.1:" + std::to_string(table.port)) ||
        !url.set(CURLUPART_PATH, path) ||
        !url.set(CURLUPART_QUERY, "token=" + base::percent_encoded(table.token)))
        return Error{curl_easy_strerror(CURLE_URL_MALFORMAT)};
    Response response;
    curl_easy_setopt(curl.get(), CURLOPT_URL, url.get(CURLUPART_URL).c_str());
    curl_easy_setopt(curl.get(), CURLOPT_PROXY, "");
    curl_easy_setopt(curl.get(), CURLOPT_TIMEOUT, most_seconds);
    curl_easy_setopt(curl.get(), CURLOPT_POSTFIELDS, json.c_str());
    curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, append_to_body);
    curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, &response.body);
    if (const CURLcode result = curl_easy_perform(curl.get()); result != CURLE_OK)
        return Error{curl_easy_strerror(result)};
    long code = 0;
    curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &code);
    response.code = static_cast<Code>(code);
    return response;
}

} // namespace diecast::server
