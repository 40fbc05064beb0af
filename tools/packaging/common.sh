# shellcheck shell=bash
# What the packaging scripts share. They run from the top of the checkout.

# shellcheck source=tools/requirements.sh
. tools/requirements.sh

dist=$PWD/build/dist
version=$(sed -n 's/^project(qiyuan VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
jobs=${QY_JOBS:-$(nproc)}
export dist version jobs

# describe_licence PLACE: a package's terms, given where it has the text of the GPL.
describe_licence() {
    cat tools/packaging/NOTICE
    printf '\nThe text of the GNU General Public License is in %s.\n\n' "$1"
    cat LICENSE
}
