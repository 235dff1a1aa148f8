# CPack runs this on the files that it is about to pack, to lay them out as Debian does.
cmake_policy(VERSION 3.25)
set(program ${CPACK_TEMPORARY_DIRECTORY}/program/usr/share)
set(engine ${CPACK_TEMPORARY_DIRECTORY}/engine/usr/share)

# Writes a package's copyright file, with the notices of the Debian packages that were built into it.
function(write_copyright folder)
    set(text "Diecast's source states no licence for Diecast itself.\n\n")
    string(APPEND text "Parts of other works are built into this package. Their notices follow.\n")
    if("libimgui-dev" IN_LIST ARGN)
        string(APPEND text "\nBoost.Asio and Boost.Beast are under the Boost Software License 1.0.\n"
            "Dear ImGui holds the font ProggyClean, Copyright 2004, 2005 Tristan Grimmer,\n"
            "under the same licence as its own.\n")
    endif()
    foreach(package IN LISTS ARGN)
        file(READ /usr/share/doc/${package}/copyright notice)
        string(APPEND text "\n\n======== ${package} ========\n\n${notice}")
    endforeach()
    file(WRITE ${folder}/copyright "${text}")
endfunction()

# Debian wants a changelog in its own format. It has one entry, which points to the project's.
function(write_changelog folder)
    string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
    set(contact "${CPACK_PACKAGE_CONTACT}")
    if(NOT contact MATCHES "<")
        string(APPEND contact " <>")
    endif()
    file(WRITE ${folder}/changelog "diecast (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n"
        "  * See CHANGELOG.md, in /usr/share/doc/diecast.\n\n -- ${contact}  ${date}\n")
    execute_process(COMMAND gzip -9n ${folder}/changelog COMMAND_ERROR_IS_FATAL ANY)
endfunction()

write_changelog(${engine}/doc/libdiecast-dev)
write_changelog(${program}/doc/diecast)
write_copyright(${engine}/doc/libdiecast-dev libfmt-dev nlohmann-json3-dev)
write_copyright(${program}/doc/diecast fonts-inter fonts-blankenburg fonts-crosextra-caladea fonts-kaushanscript fonts-play
    libcli11-dev libfmt-dev libglm-dev libimgui-dev nlohmann-json3-dev)

execute_process(COMMAND gzip -9n ${program}/man/man1/diecast.1 COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${program}/zsh/site-functions ${program}/zsh/vendor-completions)

# dpkg-shlibdeps reads this, and CPack then deletes it. Either of Debian's two builds of GLFW will do.
file(WRITE ${CPACK_TEMPORARY_DIRECTORY}/program/debian/shlibs.local "libglfw 3 libglfw3 (>= 3.3) | libglfw3-wayland (>= 3.3)\n")
