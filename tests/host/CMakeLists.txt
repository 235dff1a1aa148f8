diecast_tests(host diecast::host)
