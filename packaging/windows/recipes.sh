# shellcheck shell=bash disable=SC2034,SC2154 # The variables are shared with build-libraries, which sources this file.
# How each library is built for Windows. A recipe, build_NAME, runs in the library's unpacked source, and runs again
# when its own text changes. What computes is built with -O2, and the rest with -O1.

libraries=()
declare -A origin package licence_file copyleft dependencies

# Declares a library: NAME ORIGIN:PACKAGE[:LICENCE_FILE] LGPL|- DEPENDENCY...
# A library under the LGPL must be built as a DLL, so that users can replace it. The origins are:
#   debian      a source package, with Debian's patches
#   upstream    only the upstream tarball of a source package
#   binary      a package that Debian builds for MinGW-w64
#   installed   the headers of a package that scripts/setup installs
#   own         nothing but the recipe
library() {
    libraries+=("$1")
    IFS=: read -r "origin[$1]" "package[$1]" "licence_file[$1]" <<<"$2"
    copyleft[$1]=$3
    dependencies[$1]=${*:4}
}

# GCC 15 takes C for C23, and stops at what older compilers only warned of.
old_c=(-std=gnu11 -fpermissive -w)

cc() { "$target-gcc" "${old_c[@]}" -I"$prefix/include" "$@"; }
cxx() { "$target-g++" -w -I"$prefix/include" "$@"; }

# Installs the folder's object files as libNAME.a.
archive() {
    rm -f "$prefix/lib/lib$1.a"
    "$target-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

# Links the folder's object files as libNAME.dll. The other arguments go to the linker.
dll() {
    "$target-g++" -shared -static-libgcc -static-libstdc++ -o "$prefix/bin/lib$1.dll" \
        -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" ./*.o -L"$prefix/lib" "${@:2}"
}

# Installs headers in a folder of PREFIX/include.
headers() { install -D -m 644 -t "$prefix/include/$1" "${@:2}"; }

# Writes a pkg-config module for the library that is being built: MODULE CFLAGS LIBS [REQUIRES]
# The project does not ask pkg-config for static linking, so LIBS names all that a static library needs.
module() {
    cat >"$prefix/lib/pkgconfig/$1.pc" <<END
Name: $1
Description: $name
Version: $(version_of "$name")
Cflags: -I$prefix/include $2
Libs: -L$prefix/lib $3
Requires: ${4:-}
END
}

# Makes a CMake package of a folder in /usr/include: FOLDER PACKAGE TARGET
header_package() {
    local folder=$prefix/lib/cmake/$2
    ln -sfn "/usr/include/$1" "$prefix/include/$1"
    mkdir -p "$folder"
    cat >"$folder/$2Config.cmake" <<END
if(NOT TARGET $3)
    add_library($3 INTERFACE IMPORTED)
    set_target_properties($3 PROPERTIES INTERFACE_INCLUDE_DIRECTORIES $prefix/include)
endif()
END
    cat >"$folder/$2ConfigVersion.cmake" <<END
set(PACKAGE_VERSION $(version_of "$name"))
if(PACKAGE_VERSION VERSION_GREATER_EQUAL PACKAGE_FIND_VERSION)
    set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
END
}

with_cmake() {
    cmake -S . -B _build -G Ninja --toolchain "$work/toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' -DCMAKE_C_FLAGS="${old_c[*]}" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    ninja -C _build -j1 install
}

with_meson() {
    meson setup _build --cross-file "$work/meson.ini" --prefix "$prefix" --libdir lib --buildtype plain -Doptimization=1 \
        --wrap-mode nodownload "$@"
    ninja -C _build -j1 install
}

configure() {
    ./configure --host="$target" --prefix="$prefix" --disable-dependency-tracking CC="$target-gcc -static-libgcc" \
        CFLAGS="-O1 ${old_c[*]}" CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" "$@"
}

# Text. It comes first, since it holds the longest chain of dependencies.

library zlib binary:libz-mingw-w64-dev -
build_zlib() {
    headers . "usr/$target"/include/*.h
    cp "usr/$target/lib/libz.a" "$prefix/lib"
    module zlib '' -lz
}

# GLib cannot be built without gettext. These functions have its interface, and translate nothing.
library intl own -
build_intl() {
    local signature result format
    printf '#include <locale.h>\n#ifndef LC_MESSAGES\n#define LC_MESSAGES 1729\n#endif\n' >libintl.h
    while IFS='|' read -r signature result format; do
        echo "char *$signature ${format:+__attribute__((format_arg($format)))};" >>libintl.h
        echo "char *$signature { return (char *)($result); }" >>intl.c
    done <<'END'
gettext(const char *text)|text|1
dgettext(const char *domain, const char *text)|text|2
dcgettext(const char *domain, const char *text, int category)|text|2
ngettext(const char *one, const char *many, unsigned long n)|n == 1 ? one : many|1
dngettext(const char *domain, const char *one, const char *many, unsigned long n)|n == 1 ? one : many|2
textdomain(const char *domain)|"messages"
bindtextdomain(const char *domain, const char *folder)|folder
bind_textdomain_codeset(const char *domain, const char *codeset)|codeset
END
    cc -O1 -c intl.c
    archive intl
    headers . libintl.h
}

library pcre2 upstream:pcre2:LICENCE -
build_pcre2() {
    with_cmake -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
    module libpcre2-8 -DPCRE2_STATIC -lpcre2-8
}

library libffi debian:libffi -
build_libffi() {
    configure --disable-{shared,docs,multi-os-directory}
    make install
}

library glib debian:glib2.0 LGPL zlib intl pcre2 libffi
build_glib() {
    sed -i "/^subdir('\(fuzzing\|tools\|docs\/reference\)')/d" meson.build
    sed -i '/^gio_tool_sources = /,$d' gio/meson.build
    with_meson -Ddefault_library=shared -Dtests=false -D{nls,glib_debug,libelf}=disabled
}

library libpng upstream:libpng1.6:LICENSE - zlib
build_libpng() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    rm pngtest.c
    cc -O1 -c png*.c
    dll png16 -lz
    headers . png.h pngconf.h pnglibconf.h
    module libpng '' -lpng16
}

# Some colour fonts hold their glyphs as PNG pictures.
library freetype debian:freetype - libpng
build_freetype() {
    with_cmake -DBUILD_SHARED_LIBS=ON -DCMAKE_C_FLAGS_RELEASE=-O2 -DFT_REQUIRE_PNG=ON -DFT_DISABLE_{ZLIB,BZIP2,HARFBUZZ,BROTLI}=ON
}

library expat upstream:expat:expat/COPYING -
build_expat() {
    cd expat || return
    with_cmake -DEXPAT_SHARED_LIBS=OFF -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
}

library fontconfig debian:fontconfig - freetype expat
build_fontconfig() { with_meson -Ddefault_library=shared -D{doc,nls,tests,tools,cache-build}=disabled; }

library pixman upstream:pixman:COPYING -
build_pixman() {
    sed -i "/subdir('\(test\|demos\)')/d" meson.build
    with_meson -Ddefault_library=static -Doptimization=2 -D{gtk,libpng,openmp,mmx}=disabled
}

library cairo debian:cairo LGPL zlib libpng freetype fontconfig pixman
build_cairo() {
    # Debian's patches make the generated files look out of date.
    touch aclocal.m4
    touch configure config.h.in
    find . -name Makefile.in -exec touch {} +
    # Without pass_all, libtool answers the static pixman by making a static Cairo, and reports no error.
    configure --disable-{static,xlib,xcb,svg,script,interpreter,trace,gobject,ps,gtk-doc} --enable-{ft,fc,png,pdf,win32} \
        ax_cv_c_float_words_bigendian=no lt_cv_deplibs_check_method=pass_all
    sed -i 's/-Wp,-D_FORTIFY_SOURCE=2//' src/Makefile
    make -C src install
    test -e "$prefix/bin/libcairo-2.dll"
}

library harfbuzz debian:harfbuzz - freetype
build_harfbuzz() {
    cxx -O2 -fno-{exceptions,rtti,threadsafe-statics} -Wa,-mbig-obj -DHB_DLL_EXPORT -DHAVE_FREETYPE \
        -DHAVE_FT_{{GET,SET}_VAR_BLEND_COORDINATES,DONE_MM_VAR,GET_TRANSFORM} -I"$prefix/include/freetype2" -c src/harfbuzz.cc
    dll harfbuzz -lfreetype
    headers harfbuzz src/hb*.h
    module harfbuzz "-I$prefix/include/harfbuzz" -lharfbuzz
}

library fribidi debian:fribidi LGPL
build_fribidi() {
    sed -i "/subdir('\(bin\|test\)')/d" meson.build
    with_meson -Ddefault_library=shared -Ddocs=false
}

library pango debian:pango1.0 LGPL glib cairo harfbuzz fribidi
build_pango() {
    sed -i "/^subdir('\(tests\|examples\|utils\|tools\|docs\)')/d" meson.build
    with_meson -Ddefault_library=shared -D{fontconfig,freetype,cairo}=enabled -D{introspection,libthai,xft}=disabled
}

# Sound.

# The program has a main() of its own, which SDL's own pkg-config module would rename.
library sdl2 debian:libsdl2 -
build_sdl2() {
    # The table through which SDL can be replaced at run time names functions that only its video part has.
    sed -i 's/^#define SDL_DYNAMIC_API 1/#define SDL_DYNAMIC_API 0/' src/dynapi/SDL_dynapi.h
    with_cmake -DSDL_{STATIC,WASAPI,DISKAUDIO,DUMMYAUDIO}=ON -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_{SHARED,TEST,CCACHE}=OFF \
        -DSDL_{VIDEO,RENDER,JOYSTICK,HAPTIC,HIDAPI,POWER,FILESYSTEM,SENSOR,LOCALE,MISC}=OFF \
        -DSDL_{DIRECTX,XINPUT,OPENGL,OPENGLES,VULKAN,DUMMYVIDEO,OFFSCREEN,LIBSAMPLERATE,SYSTEM_ICONV,MMX,3DNOW,SSE3}=OFF
    rm -r "$prefix/lib/cmake/SDL2" "$prefix/bin/sdl2-config"
    module sdl2 "-I$prefix/include/SDL2 -DSDL_MAIN_HANDLED" '-lSDL2 -lwinmm -limm32 -lole32 -loleaut32 -lversion -luuid -lsetupapi'
}

library ogg debian:libogg -
build_ogg() { with_cmake -DINSTALL_DOCS=OFF; }

library vorbis debian:libvorbis - ogg
build_vorbis() { with_cmake; }

library flac debian:flac - ogg
build_flac() {
    with_cmake -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF -DWITH_ASM=OFF
}

# The tarball lacks one of its CMake files.
library opus debian:opus -
build_opus() {
    rm {celt,src}/*_demo.c src/opus_compare.c
    cc -O1 -D{OPUS_BUILD,VAR_ARRAYS,HAVE_LRINTF,HAVE_LRINT} -DPACKAGE_VERSION="\"$(version_of opus)\"" \
        -I{include,celt,silk,silk/float} -c {celt,silk,silk/float,src}/*.c
    archive opus
    headers opus include/*.h
    module opus "-I$prefix/include/opus" -lopus
}

library mpg123 upstream:mpg123:COPYING LGPL
build_mpg123() {
    cd ports/cmake || return
    with_cmake -DBUILD_SHARED_LIBS=ON -DBUILD_{LIBOUT123,PROGRAMS}=OFF
}

# libsndfile reads MP3 only if it can also write it.
library lame debian:lame LGPL
build_lame() {
    cc -O1 -DNDEBUG -D{STDC_HEADERS,HAVE_STDINT_H,HAVE_LIMITS_H,HAVE_ERRNO_H,HAVE_FCNTL_H} -Dieee754_float32_t=float \
        -I{include,libmp3lame,mpglib} -c libmp3lame/*.c
    dll mp3lame
    headers lame include/lame.h
}

# mpg123 has only the functions for 64-bit offsets, and FLAC is a static library.
library sndfile debian:libsndfile LGPL ogg vorbis flac opus mpg123 lame
build_sndfile() {
    with_cmake -DBUILD_SHARED_LIBS=ON -DBUILD_{PROGRAMS,EXAMPLES}=OFF -DENABLE_CPACK=OFF -DCMAKE_DISABLE_FIND_PACKAGE_{ALSA,Speex,SQLite3}=ON \
        -DCMAKE_C_FLAGS_RELEASE='-O1 -DNDEBUG -DFLAC__NO_DLL -D_FILE_OFFSET_BITS=64'
    # A codec that is not found is left out without an error.
    grep -x '#define HAVE_EXTERNAL_XIPH_LIBS 1' _build/src/config.h
    grep -x '#define HAVE_MPEG 1' _build/src/config.h
}

# The window and the dice.

library glfw debian:glfw3 -
build_glfw() { with_cmake -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF; }

library epoxy upstream:libepoxy:COPYING -
build_epoxy() { with_meson -Ddefault_library=shared -Dtests=false -D{egl,glx}=no -Dx11=false; }

library stb installed:libstb-dev -
build_stb() {
    ln -sfn /usr/include/stb "$prefix/include/stb"
    cc -O2 -DSTB_IMAGE{,_WRITE}_IMPLEMENTATION -DSTB{I,IW}_WINDOWS_UTF8 -c -x c "$prefix"/include/stb/stb_image{,_write}.h
    archive stb
    module stb "-I$prefix/include/stb" -lstb
}

library imgui debian:imgui - glfw freetype
build_imgui() {
    cxx -O2 -I. -I"$prefix/include/freetype2" -c imgui{,_draw,_tables,_widgets}.cpp misc/{cpp,freetype}/*.cpp \
        backends/imgui_impl_{glfw,opengl3}.cpp
    archive imgui
    headers imgui ./*.h misc/{cpp,freetype}/*.h
    headers imgui/backends backends/imgui_impl_{glfw,opengl3}.h
    module imgui "-I$prefix/include/imgui" '-limgui -limm32 -ldwmapi' 'glfw3 freetype2'
}

# Bullet's headers take their precision and layout from definitions. Neither this nor the program sets any, as on Linux.
library bullet debian:bullet -
build_bullet() {
    cd src || return
    cxx -O2 -DNDEBUG -I. -c bt{LinearMath,BulletCollision,BulletDynamics}All.cpp
    archive bullet
    mkdir -p "$prefix/include/bullet"
    find LinearMath Bullet{Collision,Dynamics} btBullet*.h -name '*.h' -exec cp --parents -t "$prefix/include/bullet" {} +
    module bullet "-I$prefix/include/bullet" -lbullet
}

# Storage, the network and the engine.

# The options after the first are those of Debian's build that change what a statement does.
library sqlite debian:sqlite3 -
build_sqlite() {
    make -f Makefile.linux-gcc TOP=. BCC=gcc sqlite3.c
    cc -O2 -DSQLITE_{OMIT_LOAD_EXTENSION,ENABLE_MATH_FUNCTIONS,SECURE_DELETE,MAX_VARIABLE_NUMBER=250000} -c sqlite3.c
    mkdir objects
    mv sqlite3.o objects
    headers . sqlite3.h
    cd objects || return
    archive sqlite3
    module sqlite3 '' -lsqlite3
}

# curl comes with a configuration for Windows, which saves minutes of probing. Schannel uses the system's certificates.
library curl debian:curl -
build_curl() {
    local flags=(-O1 -Iinclude -Ilib -D{NDEBUG,BUILDING_LIBCURL,CURL_STATICLIB,HTTP_ONLY,ENABLE_IPV6,UNICODE,_UNICODE}
        -DUSE_{SCHANNEL,WINDOWS_SSPI,WIN32_IDN} -D_WIN32_WINNT=0x0A00)
    cc "${flags[@]}" lib/curl_setup.h
    cc "${flags[@]}" -c lib/{.,vauth,vquic,vtls}/*.c
    archive curl
    headers curl include/curl/*.h
    module libcurl -DCURL_STATICLIB '-lcurl -lws2_32 -lcrypt32 -lbcrypt -lnormaliz'
}

# The tarball has no configure script.
library sodium debian:libsodium -
build_sodium() {
    local file
    cp builds/msvc/version.h src/libsodium/include/sodium
    cd src/libsodium || return
    find . -name '*.c' -printf '%P\n' | while read -r file; do
        cc -O2 -fno-strict-aliasing -fwrapv -D{CONFIGURED,SODIUM_STATIC,NATIVE_LITTLE_ENDIAN,HAVE_TI_MODE}=1 -Iinclude/sodium \
            -c "$file" -o "${file//\//_}.o"
    done
    archive sodium
    headers . include/sodium.h
    headers sodium include/sodium/*.h
    module libsodium -DSODIUM_STATIC -lsodium
}

library yaml-cpp debian:yaml-cpp -
build_yaml-cpp() {
    with_cmake -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
        -DCMAKE_CXX_FLAGS='-include cstdint'
    module yaml-cpp '' -lyaml-cpp
}

library cmark-gfm debian:cmark-gfm -
build_cmark-gfm() {
    with_cmake -DCMARK_{TESTS,SHARED}=OFF -DCMARK_STATIC=ON
    rm "$prefix/bin/cmark-gfm.exe"
    module libcmark-gfm '-DCMARK_GFM_STATIC_DEFINE -DCMARK_GFM_EXTENSIONS_STATIC_DEFINE' '-lcmark-gfm-extensions -lcmark-gfm'
}

library fmt debian:fmtlib -
build_fmt() { with_cmake -DFMT_{TEST,DOC}=OFF; }

library qrcodegen upstream:qr-code-generator:Readme.markdown -
build_qrcodegen() {
    cxx -O1 -c cpp/qrcodegen.cpp
    archive qrcodegencpp
    headers qrcodegen cpp/qrcodegen.hpp
    module qrcodegencpp "-I$prefix/include/qrcodegen" -lqrcodegencpp
}

library boost installed:libboost1.74-dev -
build_boost() { header_package boost Boost Boost::headers; }

library cli11 installed:libcli11-dev -
build_cli11() { header_package CLI CLI11 CLI11::CLI11; }

library glm installed:libglm-dev -
build_glm() { header_package glm glm glm::glm; }

library nlohmann-json installed:nlohmann-json3-dev -
build_nlohmann-json() { header_package nlohmann nlohmann_json nlohmann_json::nlohmann_json; }

# Only the tests use Catch2. Debian's CMake package finds its files relative to itself.
library catch2 installed:catch2 -
build_catch2() {
    headers catch2 /usr/include/catch2/*.hpp
    install -D -m 644 -t "$prefix/lib/cmake/Catch2" /usr/lib/cmake/Catch2/*
    cxx -std=c++20 -Wa,-mbig-obj -DCATCH_CONFIG_MAIN -c -x c++ - -o main.o <<<'#include <catch2/catch.hpp>'
    archive Catch2WithMain
}
