# The Debian packages diecast and libdiecast-dev; see scripts/package.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/deb-layout.cmake)
set(CPACK_PACKAGE_CONTACT "The Diecast project")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "3D dice table for tabletop games")

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME diecast)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
"Type a formula, and the dice tumble into a tray and land on the result.
Diecast also works out exact odds, puts the dice over a stream and on players'
phones, rolls inside Markdown notes, and keeps AD&D characters.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# Pango, libepoxy and GLFW load these while running, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
    "fonts-inter, fonts-blankenburg, fonts-crosextra-caladea, fonts-kaushanscript, fonts-play, \
libegl1, libgl1, libgl1-mesa-dri, libxcursor1, libxi6, libxinerama1, libxrandr2")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "ca-certificates, cups-client, hicolor-icon-theme, speech-dispatcher")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "ffmpeg, fonts-noto-cjk, fonts-noto-color-emoji, fonts-noto-core")

set(CPACK_DEBIAN_ENGINE_PACKAGE_NAME libdiecast-dev)
set(CPACK_DEBIAN_ENGINE_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_ENGINE_DESCRIPTION
"This package holds the engine, for C++20 programs: static libraries, headers
and a CMake package for dice formulas and their odds, rolls inside Markdown
notes, and AD&D characters. It needs no graphics library.")
set(CPACK_DEBIAN_ENGINE_PACKAGE_DEPENDS "libfmt-dev, libsodium-dev, pkgconf | pkg-config")
set(CPACK_DEBIAN_ENGINE_PACKAGE_RECOMMENDS "libcmark-gfm-dev, libcmark-gfm-extensions-dev, libglib2.0-dev, libyaml-cpp-dev")

include(CPack)
