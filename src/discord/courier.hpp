// Posts lines to webhooks, on a thread of its own.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace diecast::discord {

/// What became of one message.
struct Receipt {
    std::string address;
    std::size_t delivered = 0; ///< Lines.
    std::string failure;
    bool gone = false;
};

/// Each address gets its lines in order, and a slow one holds up no other. Lines that have to wait are joined
/// into one message, so that a busy table stays within Discord's rate.
class Courier {
public:
    static constexpr std::size_t most_waiting = 200; ///< Lines, for each address.

    /// `wake` is called on the courier's thread when there is a receipt.
    explicit Courier(std::function<void()> wake);
    Courier(const Courier&) = delete;
    Courier& operator=(const Courier&) = delete;
    /// Goes on for a second at most.
    ~Courier();

    /// False if too many are waiting.
    bool post(const std::string& address, std::string line);
    /// Drops the lines that are waiting.
    void cancel(const std::string& address);
    std::vector<Receipt> take_receipts();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace diecast::discord
