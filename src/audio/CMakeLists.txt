diecast_library(audio PUBLIC diecast::scene
    PRIVATE diecast::platform fmt::fmt third_party::openal third_party::sndfile Threads::Threads)
