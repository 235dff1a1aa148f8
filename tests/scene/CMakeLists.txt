diecast_tests(scene diecast::scene physics_testing)
