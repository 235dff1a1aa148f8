# shellcheck shell=bash
# Sets Bash up to build for Windows and to run the results. Source the copy that build-libraries leaves in its work folder.
DIECAST_WINDOWS=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export DIECAST_WINDOWS
export WINDOWS_PREFIX=$DIECAST_WINDOWS/prefix WINDOWS_TARGET=x86_64-w64-mingw32
export PATH=$DIECAST_WINDOWS/compiler/bin:$PATH
export PKG_CONFIG_LIBDIR=$WINDOWS_PREFIX/lib/pkgconfig PKG_CONFIG_PATH=

# Wine sees none of the user's own prefix, printers, menus or language, and fetches neither Mono nor Gecko.
export WINEPREFIX=$DIECAST_WINDOWS/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export CUPS_SERVER=$WINEPREFIX/no-printers LC_ALL=C.UTF-8
