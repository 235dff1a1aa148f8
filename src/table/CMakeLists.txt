diecast_library(table PUBLIC diecast::scene PRIVATE diecast::text fmt::fmt Threads::Threads)
