#pragma once

#include "gui/harness/process.hpp"

namespace diecast::testing {

/// An X server of its own, with a keyboard and a mouse.
class Screen {
public:
    Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen() { server_.stop(); }

    /// What a program needs to open its windows here, and nowhere else.
    Words environment() const;

    /// Runs xdotool, and gives what it prints.
    std::string xdotool(Words arguments) const;

    /// Equal for equal pictures.
    std::size_t pixels() const;

private:
    Process server_;
    std::string display_;
};

} // namespace diecast::testing
