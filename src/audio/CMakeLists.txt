diecast_library(audio PUBLIC diecast::scene
    PRIVATE diecast::platform fmt::fmt third_party::sdl third_party::sndfile Threads::Threads)
