#!/usr/bin/env bash
# Unpacks the Debian packages in the folder $1 somewhere else, and uses them as a designer and an engine would. Then it
# builds the same example from this repository's last commit, through FetchContent.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
prefix=$folder/installed/usr
for package in "$1"/*.deb; do
    dpkg-deb --extract "$package" "$folder/installed"
done
cd "$folder"

echo "The program"
if grep --quiet --fixed-strings "$root" "$prefix/bin/fairway"; then
    echo "It names the checkout, so it may not work without it" >&2
    exit 1
fi
"$prefix/bin/fairway" render sample:harbour --panels -o harbour.png
desktop-file-validate "$prefix/share/applications/fairway.desktop"
mandoc -T lint -W warning "$prefix/share/man/man1/fairway.1.gz"
test -s "$prefix/share/icons/hicolor/scalable/apps/fairway.svg"

# build_example NAME CMAKE_OPTIONS...
build_example() {
    echo "The library, through $1"
    cmake -S "$prefix/share/doc/libfairway-dev/examples/route" -B "$1" -G Ninja --log-level=WARNING "${@:2}" >/dev/null
    CCACHE_BASEDIR=$folder cmake --build "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" | sed '/^\[/d'
    "$1/route" | diff - "$root/tests/install/route.txt"
    if grep -iE '^[^#/].*(imgui|glfw|glad|opengl|\.ttf)' "$1/CMakeCache.txt"; then
        echo "^ The library must need none of these" >&2
        exit 1
    fi
}

build_example find_package -DCMAKE_PREFIX_PATH="$prefix"
build_example FetchContent -DFAIRWAY_GIT_URL="file://$root" -DFAIRWAY_GIT_TAG="$(git -C "$root" rev-parse HEAD)" \
    -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
echo "The packages work"
