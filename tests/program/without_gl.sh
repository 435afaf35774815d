#!/usr/bin/env bash
# Runs the real program, given as $1, where there is no display and no driver that offers OpenGL 3.3.
set -euo pipefail

fairway=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
unset DISPLAY WAYLAND_DISPLAY

# refuses MESSAGE COMMAND...
refuses() {
    local message=$1 status=0
    shift
    "$@" 2>errors || status=$?
    [[ $status == 2 && $(tail -n 1 errors) == "fairway: $message"* ]]
}

set -x
[[ $(ldd "$fairway") != *lib@(GL|EGL|OpenGL)* ]]
refuses "there is no display" "$fairway" sample:harbour
MESA_GL_VERSION_OVERRIDE=2.1 refuses "drawing needs OpenGL 3.3" "$fairway" render sample:harbour -o picture.png

export __EGL_VENDOR_LIBRARY_FILENAMES=$folder/no-driver.json
refuses "drawing without a display needs Mesa's EGL" "$fairway" render sample:harbour -o picture.png
"$fairway" route sample:harbour --unit hdes --from -2432,-192 --to 3008,384
"$fairway" audit sample:harbour --report audit.html
"$fairway" diff sample:harbour sample:harbour --report diff.html
"$fairway" export sample:harbour -o grid.png
"$fairway" compare grid.png grid.png
"$fairway" run sample:strait sample:depot
