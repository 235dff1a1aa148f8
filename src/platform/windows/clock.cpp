// MinGW's steady_clock reads the time of day, which jumps whenever Windows sets it right. Dice would then
// hang in the air, or a connection time out. The linker sends every call of its now() here instead (see
// CMakeLists.txt).
#include "platform/windows/win32.hpp"

#include <chrono>

namespace diecast::platform {

// NOLINTNEXTLINE(misc-use-internal-linkage): the linker gives it to every caller, by the name below.
std::chrono::steady_clock::time_point monotonic_now() noexcept
    asm("__wrap__ZNSt6chrono3_V212steady_clock3nowEv");

std::chrono::steady_clock::time_point monotonic_now() noexcept {
    LARGE_INTEGER ticks{};
    LARGE_INTEGER rate{};
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    const std::chrono::seconds whole{ticks.QuadPart / rate.QuadPart};
    const std::chrono::nanoseconds rest{ticks.QuadPart % rate.QuadPart * std::nano::den / rate.QuadPart};
    return std::chrono::steady_clock::time_point{whole + rest};
}

} // namespace diecast::platform
