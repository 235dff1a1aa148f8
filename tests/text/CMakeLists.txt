diecast_tests(text diecast::text)
