#pragma once

namespace diecast::platform {

/// Gives the system the pages of the heap that are free. It takes a few milliseconds.
void release_free_memory();

} // namespace diecast::platform
