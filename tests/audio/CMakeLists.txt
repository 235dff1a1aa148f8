diecast_tests(audio diecast::audio diecast::table)
