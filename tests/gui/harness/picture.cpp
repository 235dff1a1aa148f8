#include "gui/harness/picture.hpp"

#include "compat/catch.hpp"

#include <fstream>
#include <memory>

// Last, as its macros have common names.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace diecast::testing {

/// xwd would not do: it drops the alpha, and mixes windows of different depths in its own way.
Picture::Picture(const Screen& screen, const std::string& window) {
    const std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(screen.display().c_str()),
                                                              XCloseDisplay};
    REQUIRE(display);
    const Window id = window.empty() ? XDefaultRootWindow(display.get()) : std::stoul(window);
    // A window may be resized meanwhile, unless all other programs wait.
    XGrabServer(display.get());
    XWindowAttributes shape{};
    XGetWindowAttributes(display.get(), id, &shape);
    XImage* image = XGetImage(display.get(), id, 0, 0, shape.width, shape.height, AllPlanes, ZPixmap);
    REQUIRE(image);
    width_ = image->width;
    height_ = image->height;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x)
            pixels_.push_back(static_cast<std::uint32_t>(XGetPixel(image, x, y)));
    }
    XDestroyImage(image);
}

std::vector<std::uint32_t> Picture::pixels(const Region& region) const {
    std::vector<std::uint32_t> all;
    for (int y = region.top; y < region.bottom; ++y) {
        for (int x = region.left; x < region.right; ++x)
            all.push_back(pixels_.at(y * width_ + x));
    }
    return all;
}

void Picture::save(const std::filesystem::path& path) const {
    std::ofstream file{path, std::ios::binary};
    file << "P6 " << width_ << ' ' << height_ << " 255\n";
    for (const std::uint32_t pixel : pixels(whole()))
        file << static_cast<char>(pixel >> 16U) << static_cast<char>(pixel >> 8U) << static_cast<char>(pixel);
}

} // namespace diecast::testing
