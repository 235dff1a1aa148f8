diecast_tests(verify diecast::host)
