#!/usr/bin/env bash
# Cross-builds GTK and the other libraries for Windows from Debian's source packages, into the
# cache. A library that is already there is left alone, so a broken run can be resumed.
set -euo pipefail
# shellcheck source=tools/packaging/common.sh
. tools/packaging/common.sh
# shellcheck source=tools/packaging/windows/environment.sh
. tools/packaging/windows/environment.sh

libraries=(libffi pcre2 libpng1.6 libjpeg-turbo tiff pixman fribidi libepoxy gettext glib2.0 expat
    freetype fontconfig cairo harfbuzz pango1.0 gdk-pixbuf graphene gtk4 libadwaita-1 libsdl2
    libsdl2-mixer enca sqlite3 giflib check)

# apt with lists of its own, so that the system's sources need no deb-src line and no root.
source_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" "$@"
}

download() {
    local name=$1
    compgen -G "$cache/sources/$name/*.orig.tar.*" >/dev/null && return
    if [ -z "${lists_are_fresh:-}" ]; then
        mkdir -p "$cache/apt/lists/partial"
        # shellcheck disable=SC2016
        apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT) $(LABEL)' |
            awk '$3 == "main" && $4 == "Debian" { print "deb-src", $1, $2, $3 }' |
            sort -u >"$cache/apt/sources.list"
        source_apt update
        lists_are_fresh=yes
    fi
    mkdir -p "$cache/sources/$name"
    (cd "$cache/sources/$name" && source_apt source --download-only --tar-only "$name")
}

write_cross_file() {
    cat >"$cache/cross.ini" <<END
[binaries]
c = '$host-gcc-posix'
cpp = '$host-g++-posix'
ar = '$host-ar'
strip = '$host-strip'
windres = '$host-windres'
pkgconfig = 'pkg-config'
glib-compile-resources = 'glib-compile-resources'
glib-compile-schemas = 'glib-compile-schemas'
[built-in options]
c_args = ['-I$prefix/include']
cpp_args = ['-I$prefix/include']
c_link_args = ['-L$prefix/lib', '-lssp']
cpp_link_args = ['-L$prefix/lib']
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
}

with_meson() {
    meson setup _build --cross-file "$cache/cross.ini" --prefix "$prefix" --libdir lib \
        --wrap-mode nofallback -Ddebug=false -Doptimization=1 "$@"
    ninja -C _build -j "$jobs"
    meson install -C _build --no-rebuild
}

with_cmake() {
    cmake -G Ninja -B _build --toolchain "$recipes/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR="$prefix/lib" -DBUILD_SHARED_LIBS=ON "$@"
    ninja -C _build -j "$jobs" install
}

run_configure() {
    ./configure --host $host --prefix "$prefix" --disable-static CC=$host-gcc-posix \
        CXX=$host-g++-posix CFLAGS=-O2 CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" "$@"
}

install_from() {
    for folder; do make -C "$folder" -j "$jobs" install; done
}

# describe NAME VERSION FLAGS [REQUIREMENT]: for a library that brings no pkg-config file.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: %s\nRequires: %s\n' "$1" "$1" "$2" "$3" \
        "${4:-}" >"$PKG_CONFIG_LIBDIR/$1.pc"
}

follow_recipe() {
    case $1 in
    libffi)
        [ -x configure ] || autoreconf -fi
        run_configure --disable-docs --disable-multi-os-directory
        install_from .
        ;;
    pcre2) with_cmake -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF -DBUILD_STATIC_LIBS=OFF ;;
    libpng1.6) with_cmake -DPNG_{STATIC,TESTS,EXECUTABLES}=OFF ;;
    libjpeg-turbo) with_cmake -DENABLE_STATIC=OFF -DWITH_{SIMD,TURBOJPEG}=OFF ;;
    tiff) with_cmake -Dtiff-{tools,tests,contrib,docs}=OFF -Dcxx=OFF -Djpeg=OFF ;;
    pixman) with_meson -Doptimization=2 -D{tests,gtk,libpng,openmp}=disabled ;;
    fribidi) with_meson -Ddocs=false ;;
    libepoxy) with_meson -Dtests=false -Degl=no -Dglx=no ;;
    gettext)
        cd gettext-runtime
        # With LANG set, every message would walk all of Windows' locales. LANGUAGE decides anyway.
        sed -i '/EnumSystemLocales (enum_locales_fn/d' intl/localename.c
        run_configure --disable-{java,csharp,libasprintf} --enable-threads=windows
        install_from intl
        ;;
    glib2.0) with_meson -Dtests=false -Dglib_debug=disabled ;;
    expat)
        [ ! -d expat ] || cd expat
        with_cmake -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
        ;;
    freetype) with_meson -D{brotli,bzip2,harfbuzz}=disabled -Dzlib=system ;;
    fontconfig) with_meson -D{doc,nls,tests,tools,cache-build}=disabled ;;
    cairo)
        run_configure --enable-{ft,fc,win32,gobject} --disable-{xlib,xcb,trace} LIBS=-lssp \
            lt_cv_deplibs_check_method=pass_all ax_cv_c_float_words_bigendian=no
        install_from src util/cairo-gobject util/cairo-script
        ;;
    harfbuzz)
        with_meson -D{tests,docs,introspection,cairo,icu,chafa,gobject}=disabled -Dgdi=enabled
        ;;
    pango1.0) with_meson -Dintrospection=disabled -D{fontconfig,freetype}=enabled ;;
    gdk-pixbuf)
        with_meson -D{man,tests,installed_tests}=false -Dintrospection=disabled \
            -Dbuiltin_loaders=png,jpeg -Dtiff=disabled
        ;;
    graphene) with_meson -D{tests,installed_tests}=false -Dintrospection=disabled ;;
    gtk4)
        # GTK would answer "which type was chosen?" from a dialog that Windows never showed.
        sed -i '/current_filter = gtk_file_chooser_get_filter (GTK_FILE_CHOOSER (self->dialog))/d' \
            gtk/gtkfilechoosernative.c
        with_meson -D{demos,build-examples,build-tests}=false \
            -D{introspection,media-gstreamer,print-cups,f16c}=disabled
        ;;
    libadwaita-1)
        with_meson -D{tests,examples,vapi}=false -Dintrospection=disabled
        install -D -t "$prefix/share/icons/libadwaita" src/icons/scalable/*/*.svg
        ;;
    libsdl2) with_cmake -DSDL_{STATIC,TEST,RENDER,HAPTIC,HIDAPI,SENSOR,OPENGL,OPENGLES,VULKAN}=OFF ;;
    libsdl2-mixer)
        with_cmake -DSDL2MIXER_{VENDORED,SAMPLES,MOD,MIDI,OPUS,CMD,FLAC_LIBFLAC}=OFF
        describe SDL2_mixer 2.6 -lSDL2_mixer sdl2
        ;;
    enca)
        run_configure --disable-{external,gtk-doc} --without-librecode
        # Only lib/: tools/ would run a Windows program to remake a header that is there already.
        # Libtool makes a DLL only if told that it has no undefined symbols.
        make -C lib -j "$jobs" install LDFLAGS=-no-undefined
        make install-pkgconfigDATA
        ;;
    sqlite3)
        # This machine's tools join the source into one file, which needs no configuring.
        ./configure --disable-{tcl,readline}
        make sqlite3.c
        mkdir -p "$prefix"/{bin,include}
        "$host-gcc-posix" -O1 -shared -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c \
            -o "$prefix/bin/libsqlite3-0.dll" -Wl,--out-implib,"$prefix/lib/libsqlite3.dll.a"
        cp sqlite3.h "$prefix/include"
        describe sqlite3 "$(<VERSION)" "-L$prefix/lib -lsqlite3"
        echo "Cflags: -I$prefix/include" >>"$PKG_CONFIG_LIBDIR/sqlite3.pc"
        ;;
    giflib)
        # Its Makefile knows only Unix's shared libraries.
        mkdir -p "$prefix"/{bin,include}
        "$host-gcc-posix" -O2 -shared {d,e}gif_lib.c gifalloc.c gif_{err,hash}.c \
            openbsd-reallocarray.c -o "$prefix/bin/libgif-7.dll" \
            -Wl,--out-implib,"$prefix/lib/libgif.dll.a"
        cp gif_lib.h "$prefix/include"
        ;;
    check)
        with_cmake -DBUILD_TESTING=OFF
        # Check exports a clock_gettime() that is always 0; the real one must be linked first.
        sed -i 's/-lcheck/-lwinpthread &/' "$PKG_CONFIG_LIBDIR/check.pc"
        ;;
    esac
}

keep_licences() {
    mkdir -p "$prefix/licences/$1"
    find . -maxdepth 3 -type f \( -name 'COPYING*' -o -name 'LICEN[CS]E*' -o -name FTL.TXT \
        -o -name 'LGPL*.txt' -o -name README.ijg \) -not -path '*/test*' \
        -exec cp --parents -t "$prefix/licences/$1" {} +
    (cd "$cache/sources/$1" && ls -- *.orig.tar.*) >"$prefix/licences/$1/SOURCE"
}

make_library() {
    local name=$1 work=$cache/work/$1
    rm -rf "$work"
    mkdir -p "$work"
    cd "$work"
    tar xf "$cache/sources/$name"/*.orig.tar.* --strip-components 1
    keep_licences "$name"
    follow_recipe "$name"
}

mkdir -p "$cache"/{done,logs} "$PKG_CONFIG_LIBDIR"
write_cross_file
describe zlib 1.2 -lz
for name in "${libraries[@]}"; do
    [ ! -e "$cache/done/$name" ] || continue
    echo "Building $name for Windows"
    download "$name"
    # In the background, because errexit is off inside anything whose status is tested.
    make_library "$name" >"$cache/logs/$name" 2>&1 &
    if ! wait $!; then
        tail -n 25 "$cache/logs/$name" >&2
        echo "$name did not build; its log is $cache/logs/$name" >&2
        exit 1
    fi
    touch "$cache/done/$name"
    rm -rf "${cache:?}/work/$name"
done
