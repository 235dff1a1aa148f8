diecast_tests(typeset diecast::typeset)
