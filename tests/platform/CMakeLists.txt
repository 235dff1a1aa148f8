diecast_tests(platform diecast::platform)
