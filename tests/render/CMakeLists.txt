diecast_tests(render diecast::render third_party::pango)
