diecast_tests(physics physics_testing Threads::Threads)
