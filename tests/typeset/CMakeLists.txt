diecast_tests(typeset diecast::platform diecast::typeset)
