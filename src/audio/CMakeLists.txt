diecast_library(audio PUBLIC diecast::scene PRIVATE diecast::platform third_party::openal Threads::Threads)
