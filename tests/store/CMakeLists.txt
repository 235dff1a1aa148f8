diecast_tests(store diecast::store Threads::Threads)
