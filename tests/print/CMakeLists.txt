diecast_tests(print diecast::print third_party::gio)
target_sources(test_print PRIVATE ../gui/harness/private_desktop.cpp)
