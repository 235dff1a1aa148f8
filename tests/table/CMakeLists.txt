diecast_tests(table diecast::table)
