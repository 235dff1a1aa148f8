diecast_tests(notes diecast::notes)
