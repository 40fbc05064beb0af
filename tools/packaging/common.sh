# shellcheck shell=bash
# What both packaging scripts need. They run from the top of the checkout.

dist=$PWD/build/dist
version=$(sed -n 's/^project(qiyuan VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
jobs=${QY_JOBS:-$(nproc)}
export version jobs
mkdir -p "$dist"

# Installs those of the Debian packages named that are missing.
need_packages() {
    local missing=() name root=()
    for name; do
        dpkg-query -W -f '${Status}' "$name" 2>/dev/null | grep -q 'ok installed' || missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Packages are built on Debian or one of its relatives, with: $*" >&2
        return 1
    fi
    echo "Installing ${missing[*]}"
    [ "$(id -u)" = 0 ] || root=(sudo)
    "${root[@]}" apt-get update -qq || echo "Going on with the package lists as they are" >&2
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        "${missing[@]}"
}
