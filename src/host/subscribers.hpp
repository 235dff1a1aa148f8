#pragma once

#include "table/table.hpp"

namespace diecast::host {

using Subscriber = std::function<void(const table::Event&)>;

/// Its subscriber is called for as long as it lives.
using Subscription = std::shared_ptr<const Subscriber>;

class Subscribers {
public:
    [[nodiscard]] Subscription add(Subscriber subscriber) {
        std::erase_if(all_, [](const auto& each) { return each.expired(); });
        auto subscription = std::make_shared<const Subscriber>(std::move(subscriber));
        all_.emplace_back(subscription);
        return subscription;
    }

    void tell(const table::Event& event) const {
        // A copy, because a subscriber may add another.
        for (const auto& each : std::vector{all_}) {
            if (const Subscription subscriber = each.lock())
                (*subscriber)(event);
        }
    }

private:
    std::vector<std::weak_ptr<const Subscriber>> all_;
};

} // namespace diecast::host
