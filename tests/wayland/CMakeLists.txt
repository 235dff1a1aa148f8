if(LINUX)
    foreach(way native xwayland)
        add_test(NAME wayland_${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window $<TARGET_FILE:diecast> ${way}
            ${CMAKE_CURRENT_BINARY_DIR})
        set_tests_properties(wayland_${way} PROPERTIES TIMEOUT 600)
    endforeach()
endif()
