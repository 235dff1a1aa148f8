# shellcheck shell=bash
# Sets Bash up to build for Windows. Source the copy that build-libraries leaves in its work folder.
DIECAST_WINDOWS=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export DIECAST_WINDOWS
export WINDOWS_PREFIX=$DIECAST_WINDOWS/prefix WINDOWS_TARGET=x86_64-w64-mingw32
export PATH=$DIECAST_WINDOWS/compiler/bin:$PATH
export PKG_CONFIG_LIBDIR=$WINDOWS_PREFIX/lib/pkgconfig PKG_CONFIG_PATH=
