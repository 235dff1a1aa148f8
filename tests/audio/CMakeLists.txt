diecast_tests(audio diecast::audio diecast::table third_party::sdl)
