// Timing by the processor, so that other work on the machine counts for little.
#pragma once

#include <ctime>

namespace diecast::bench {

inline double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace diecast::bench
