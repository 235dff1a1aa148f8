if(NOT DIECAST_BENCHMARKS)
    return()
endif()

# Makes <name>.cpp the program bench_<name>, linked to the other arguments.
function(diecast_benchmark name)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE fmt::fmt ${ARGN})
    diecast_warnings(bench_${name})
endfunction()

diecast_benchmark(history diecast::store)
diecast_benchmark(notes diecast::notes)
diecast_benchmark(odds diecast::dice)
diecast_benchmark(planning physics_testing)
diecast_benchmark(rolling diecast::dice)
diecast_benchmark(soak physics_testing)
diecast_benchmark(viewers diecast::net)
target_include_directories(bench_viewers PRIVATE ..)
