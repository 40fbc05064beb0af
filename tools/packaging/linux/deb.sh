#!/usr/bin/env bash
# Builds the Debian package. Its library dependencies are read from the programs themselves.
set -euo pipefail
umask 022
# shellcheck source=tools/packaging/common.sh
. tools/packaging/common.sh
require "${play_packages[@]}" dpkg-dev file

work=$PWD/build/package/deb
tree=$work/debian/qiyuan
maintainer="The Qiyuan developers <maintainers@qiyuan.invalid>"
architecture=$(dpkg --print-architecture)
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

build_programs() {
    configure "$work/build" -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=/usr \
        -DCMAKE_C_FLAGS="-fstack-protector-strong -D_FORTIFY_SOURCE=2" \
        -DCMAKE_EXE_LINKER_FLAGS="-Wl,-z,relro,-z,now,--as-needed"
    build "$work/build"
    rm -rf "$work/debian"
    DESTDIR=$tree cmake --install "$work/build" >/dev/null
    ln -sf qiyuan-engine "$tree/usr/bin/pbrain-qiyuan"
    strip --remove-section=.comment --remove-section=.note "$tree"/usr/bin/qiyuan*
    # Debian keeps games in /usr/games, which is not on everyone's PATH.
    mkdir "$tree/usr/games"
    ln -s ../bin/qiyuan "$tree/usr/games/qiyuan"
}

write_documents() {
    local docs=$tree/usr/share/doc/qiyuan manuals=$tree/usr/share/man/man6
    rm "$docs/LICENSE"
    describe_licence /usr/share/common-licenses/GPL-2 >"$docs/copyright"
    install -m 644 /usr/share/doc/unicode-data/copyright "$docs/copyright-unicode"
    printf 'qiyuan (%s) unstable; urgency=medium\n\n  * Qiyuan %s.\n\n -- %s  %s\n' "$version" \
        "$version" "$maintainer" "$(date -Rud "@$SOURCE_DATE_EPOCH")" >"$docs/changelog"
    rm "$manuals/pbrain-qiyuan.6"
    gzip -9n "$docs/changelog" "$manuals"/*
    ln -s qiyuan-engine.6.gz "$manuals/pbrain-qiyuan.6.gz"
}

write_control() {
    local libraries
    mkdir "$tree/DEBIAN"
    printf '%s\n' 'Source: qiyuan' \
        'Build-Depends: libgtk-4-dev (>= 4.8), libglib2.0-dev (>= 2.74), libsqlite3-dev (>= 3.36)' \
        '' 'Package: qiyuan' 'Architecture: any' >"$work/debian/control"
    libraries=$(cd "$work" && dpkg-shlibdeps -O debian/qiyuan/usr/bin/qiyuan*)
    (cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum) >"$tree/DEBIAN/md5sums"
    cat >"$tree/DEBIAN/control" <<END
Package: qiyuan
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$tree/usr" | cut -f1)
Depends: ${libraries#shlibs:Depends=}, librsvg2-common, adwaita-icon-theme, fonts-lxgw-wenkai
Recommends: fonts-noto-cjk
Suggests: speech-dispatcher, libgtk-4-media-gstreamer
Section: games
Priority: optional
Description: xiangqi (Chinese chess) and gomoku, to play and to study
 Play against the computer at ten levels, against a friend at the same screen,
 or over the local network. Lessons, puzzles and a coach teach both games.
 Records in the common formats can be studied, searched and printed.
 .
 The package includes the engine, which speaks UCI, UCCI and Gomocup, and a
 console program that converts and reviews records.
END
}

build_programs
write_documents
write_control
mkdir -p "$dist"
dpkg-deb --root-owner-group -Zxz --build "$tree" "$dist/qiyuan_${version}_$architecture.deb"
