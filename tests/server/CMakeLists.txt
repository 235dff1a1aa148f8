diecast_tests(server diecast::server diecast::platform third_party::curl)
add_dependencies(test_server diecast)
target_compile_definitions(test_server PRIVATE DIECAST_PROGRAM="${diecast_program}")
