#include "host/notes/shelf.hpp"

#include <utility>

namespace diecast::host {

Shelf::Shelf(std::filesystem::path folder, const std::function<void()>& wake)
    : folder_(std::move(folder)),
      wake_(wake),
      watch_(folder_,
             [this] {
                 stale_ = true;
                 wake_();
             }),
      background_(wake) {
    index();
}

bool Shelf::advance() {
    background_.finish();
    if (background_.idle() && stale_.exchange(false))
        index();
    return std::exchange(looked_, false);
}

void Shelf::index() {
    background_.post([this, earlier = vault_]() -> Background::Finish {
        const auto cancelled = [this] { return closing_.load(); };
        const auto progress = [this](std::size_t done, std::size_t total) {
            constexpr std::size_t notes_per_frame = 128;
            total_ = total;
            if (done_.exchange(done) / notes_per_frame != done / notes_per_frame)
                wake_();
        };
        return [this, vault = earlier ? notes::Vault::reindex(earlier, {}, cancelled)
                                      : notes::Vault::index(folder_, progress, cancelled)] {
            vault_ = vault ? *vault : nullptr;
            problem_ = vault ? "" : vault.error().message;
            looked_ = true;
        };
    });
}

} // namespace diecast::host
