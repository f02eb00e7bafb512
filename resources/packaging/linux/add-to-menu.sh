#!/bin/sh
# Adds Centroid Lab to this user's applications menu. Run it again after moving the folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/centroid-lab.desktop
icons=$data/icons/hicolor/512x512/apps

mkdir -p "$data/applications" "$icons"
install -m 644 "$here/centroid-lab.png" "$icons"
# A desktop entry is unescaped twice: as a string, and then as a command line.
program=$(printf '%s' "$here/centroid-lab" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/centroid-lab.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} > "$entry"
echo "Centroid Lab is in the menu. To take it out, delete $entry"
