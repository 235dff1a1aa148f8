diecast_tests(solids diecast::solids)
