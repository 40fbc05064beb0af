#!/usr/bin/env bash
# Builds the Check suites for Windows and runs them under Wine. Run "tools/package windows" first.
# With an argument, only the suites whose names match that pattern.
# Suites that drive an X server or need Linux namespaces, and the trainer's, are listed, not run.
# So is ui-sound-playing: it reads SDL's output file as it grows, and on Windows SDL does not share it.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../../.."
# shellcheck source=tools/packaging/common.sh
. tools/packaging/common.sh
# shellcheck source=tools/packaging/windows/environment.sh
. tools/packaging/windows/environment.sh
require wine wine64

work=$PWD/build/package/windows
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
export WINEPATH="Z:$work/Qiyuan;Z:$prefix/bin" PANGOCAIRO_BACKEND=fc SDL_AUDIODRIVER=dummy

configure "$work/build" -DQIYUAN_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR="$recipes/wine.sh"
known=$(ctest --test-dir "$work/build" --show-only)
suites=()
for source in tests/*/*/test_*.c; do
    name=$(sed 's|^tests/||; s|test_\(.*\)\.c$|\1|; s|/|-|g' <<<"$source")
    [[ $name =~ ${1:-.} ]] || continue
    if [[ $name == tools-* || $name == ui-sound-playing ]] || ! grep -q ": $name\$" <<<"$known" ||
        grep -qE 'harness\.h|namespace\.h' "$source"; then
        echo "Not built for Windows: $name"
    else
        suites+=("$name")
    fi
done
build "$work/build" "${suites[@]}"
wineserver -p 2>/dev/null || true
trap 'wineserver -k' EXIT
wineboot >/dev/null 2>&1
ctest --test-dir "$work/build" --output-on-failure --no-tests=error \
    -R "^($(IFS='|' && echo "${suites[*]}"))\$"
