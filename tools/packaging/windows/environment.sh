# shellcheck shell=bash
# Where the cross-built libraries are kept, and how to build against them.

cache=${QY_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/qiyuan/windows}
host=x86_64-w64-mingw32
prefix=$cache/prefix
recipes=$PWD/tools/packaging/windows
export host recipes
export QY_WINDOWS_PREFIX=$prefix PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=
