#include "platform/memory.hpp"

#include <malloc.h>

namespace diecast::platform {

void release_free_memory() {
#ifdef __GLIBC__ // Other C libraries give it back by themselves.
    malloc_trim(0);
#endif
}

} // namespace diecast::platform
