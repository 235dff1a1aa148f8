#include "store/pictures.hpp"

#include <glib.h>

namespace diecast::store {

void keep_picture(Store& store, std::string_view digest, std::string_view bytes) {
    const auto known =
        store.query("SELECT 1 FROM pictures WHERE digest = ?", {digest}, [](const Row&) { return 1; });
    if (!known.empty() || store.save_target() != SaveTarget::database)
        return;
    const std::unique_ptr<char, decltype(&g_free)> encoded{
        g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free};
    store.run("INSERT OR IGNORE INTO pictures VALUES (?, ?)", {digest, std::string_view{encoded.get()}});
}

std::optional<std::string> kept_picture(Store& store, std::string_view digest) {
    auto found = store.query("SELECT base64 FROM pictures WHERE digest = ?", {digest},
                             [](const Row& row) { return std::string{row.text(0)}; });
    if (found.empty() || found.front().size() < 2)
        return std::nullopt;
    gsize size = 0;
    g_base64_decode_inplace(found.front().data(), &size);
    found.front().resize(size);
    return std::move(found.front());
}

} // namespace diecast::store
