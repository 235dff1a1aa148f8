#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace diecast::platform {

/// Speaks through the system's speech service, in the voice that the user has chosen there.
class Voice {
public:
    /// `failed` is called on another thread when there is a problem to take.
    explicit Voice(std::function<void()> failed);
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    /// What the service has not yet been given is not said.
    ~Voice();

    /// Returns at once. Texts are said in order; of a flood, only the last few are.
    void say(std::string text);

    /// Why a text could not be said. A problem is given once, until speech has worked again.
    std::optional<std::string> take_problem();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace diecast::platform
