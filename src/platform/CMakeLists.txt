# The sources here are the same on every system. Those of linux/ or windows/ complete them.
diecast_library(platform PUBLIC diecast::dice PRIVATE diecast::text Threads::Threads third_party::fontconfig third_party::pango)
get_target_property(sources diecast_platform SOURCES)

if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/linux/[^/]+$|/launcher\\.cpp$")
    diecast_compile_alone(windows/clock.cpp windows/network.cpp)
    target_link_libraries(diecast_platform PRIVATE glfw third_party::compat
        gdi32 iphlpapi ole32 sapi shell32 uuid winmm winspool ws2_32)
    # windows/clock.cpp takes the place of std::chrono::steady_clock::now.
    target_link_options(diecast_platform INTERFACE LINKER:--wrap=_ZNSt6chrono3_V212steady_clock3nowEv)
    # Every program that links the library gets the manifest.
    target_sources(diecast_platform INTERFACE windows/manifest.rc)

    add_executable(diecast_launcher windows/launcher.cpp windows/manifest.rc)
    set_target_properties(diecast_launcher PROPERTIES
        OUTPUT_NAME diecast SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    diecast_warnings(diecast_launcher)
else()
    list(FILTER sources EXCLUDE REGEX "/windows/[^/]+$")
    diecast_compile_alone(linux/click_through.cpp)
    target_link_libraries(diecast_platform PRIVATE
        diecast::base third_party::epoxy third_party::gio third_party::x11 ${CMAKE_DL_LIBS})
endif()
set_target_properties(diecast_platform PROPERTIES SOURCES "${sources}")
