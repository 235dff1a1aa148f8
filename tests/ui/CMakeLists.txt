diecast_tests(ui diecast::ui)
