file(GLOB files CONFIGURE_DEPENDS campaign/*.md themes/*.json packs/* web/*.html web/*.css web/*.js web/*.svg ${PROJECT_SOURCE_DIR}/shaders/*)
list(APPEND files ${PROJECT_SOURCE_DIR}/docs/notation.md)
foreach(weight Regular SemiBold Bold)
    configure_file(${DIECAST_INTER_FOLDER}/Inter-${weight}.otf inter/Inter-${weight}.otf COPYONLY)
    list(APPEND files ${CMAKE_CURRENT_BINARY_DIR}/inter/Inter-${weight}.otf)
endforeach()
foreach(font IN LISTS diecast_fonts)
    cmake_path(GET font FILENAME name)
    configure_file(${font} typefaces/${name} COPYONLY)
    list(APPEND files ${CMAKE_CURRENT_BINARY_DIR}/typefaces/${name})
endforeach()

add_custom_command(OUTPUT files.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
add_library(diecast_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/files.cpp)
diecast_compile_alone(${CMAKE_CURRENT_BINARY_DIR}/files.cpp)
add_library(diecast::assets ALIAS diecast_assets)
target_include_directories(diecast_assets PUBLIC ${PROJECT_SOURCE_DIR})
