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

# The bridges that are pages are served as they are. The others are installed from a zip, which holds the bridge's own
# folder, the link that all share, and at its top the manifest.
set(bridges ${CMAKE_CURRENT_SOURCE_DIR}/bridges)
file(GLOB pages CONFIGURE_DEPENDS bridges/*.js bridges/*.css bridges/beyond20/*.js bridges/twitch/*.js bridges/*/page.html)
list(APPEND files ${pages} ${bridges}/foundry/module.json)
foreach(manifest foundry/module.json roll20/manifest.json)
    cmake_path(GET manifest PARENT_PATH name)
    cmake_path(GET manifest FILENAME top)
    file(GLOB own CONFIGURE_DEPENDS RELATIVE ${bridges} bridges/${name}/*)
    list(FILTER own EXCLUDE REGEX "\\.d\\.ts$|/${top}$")
    list(TRANSFORM own PREPEND ${bridges}/ OUTPUT_VARIABLE sources)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/zipped/${name})
    file(MAKE_DIRECTORY ${folder}/${name})
    add_custom_command(OUTPUT ${folder}/diecast-${name}.zip
        COMMAND ${CMAKE_COMMAND} -E copy ${bridges}/${manifest} ${bridges}/link.js ${bridges}/page.css .
        COMMAND ${CMAKE_COMMAND} -E copy ${sources} ${name}
        COMMAND ${CMAKE_COMMAND} -E tar cf diecast-${name}.zip --format=zip --mtime=2026-01-01 ${top} link.js page.css ${own}
        DEPENDS ${sources} ${bridges}/${manifest} ${bridges}/link.js ${bridges}/page.css
        WORKING_DIRECTORY ${folder}
        VERBATIM)
    list(APPEND files ${folder}/diecast-${name}.zip)
endforeach()

add_custom_command(OUTPUT files.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
add_library(diecast_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/files.cpp)
diecast_compile_alone(${CMAKE_CURRENT_BINARY_DIR}/files.cpp)
add_library(diecast::assets ALIAS diecast_assets)
target_include_directories(diecast_assets PUBLIC ${PROJECT_SOURCE_DIR})
