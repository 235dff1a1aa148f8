# The icon and the version of diecast.exe. scripts/package-windows puts the package together.
set(pictures "")
foreach(size 16 24 32 48 64 256)
    set(drawing ${PROJECT_SOURCE_DIR}/packaging/diecast$<$<EQUAL:${size},16>:-16>.svg)
    add_custom_command(OUTPUT ${size}.png
        COMMAND rsvg-convert --width ${size} --height ${size} --output ${size}.png ${drawing}
        DEPENDS ${drawing}
        VERBATIM)
    list(APPEND pictures ${size}.png)
endforeach()
list(POP_BACK pictures largest)
add_custom_command(OUTPUT diecast.ico
    COMMAND icotool --create --output diecast.ico ${pictures} --raw ${largest}
    DEPENDS ${pictures} ${largest}
    VERBATIM)

configure_file(diecast.rc.in diecast.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/diecast.rc PROPERTIES
    OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/diecast.ico)
add_library(diecast_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/diecast.rc)
target_link_libraries(diecast PRIVATE diecast_resources)
