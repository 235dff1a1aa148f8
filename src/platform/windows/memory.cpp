#include "platform/memory.hpp"

#include <malloc.h>

namespace diecast::platform {

void release_free_memory() {
    _heapmin();
}

} // namespace diecast::platform
