diecast_library(table PUBLIC diecast::scene PRIVATE fmt::fmt Threads::Threads)
