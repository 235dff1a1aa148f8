diecast_library(server
    PUBLIC diecast::discord diecast::game diecast::notebook
    PRIVATE diecast::assets diecast::engraving diecast::audio diecast::platform Boost::headers Threads::Threads fmt::fmt third_party::curl
        third_party::sodium third_party::stb)
diecast_compile_alone(http_server.cpp)
if(WIN32)
    target_link_libraries(diecast_server PRIVATE mswsock) # For Boost.Asio.
endif()
