diecast_tests(scene diecast::scene)
