#include "gui/harness/closing.hpp"

#include <X11/Xlib.h>

#include <memory>
#include <stdexcept>

namespace diecast::testing {

void ask_to_close(const Screen& screen) {
    const std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(screen.display().c_str()),
                                                              XCloseDisplay};
    if (!display)
        throw std::runtime_error{"The screen cannot be reached"};
    XEvent event{};
    event.xclient = {.type = ClientMessage,
                     .window = std::stoul(screen.window("^Diecast$")),
                     .message_type = XInternAtom(display.get(), "WM_PROTOCOLS", False),
                     .format = 32};
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(display.get(), "WM_DELETE_WINDOW", False));
    XSendEvent(display.get(), event.xclient.window, False, NoEventMask, &event);
}

} // namespace diecast::testing
