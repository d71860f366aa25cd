#!/bin/sh
# Adds this folder's Storygate to the current user's menu, and has it open .storygate files.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
case $here in *%*) echo "A menu cannot start a program with % in its path. Rename the folder, and run this again." >&2; exit 1;; esac
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/mime/packages" "$data/icons/hicolor/256x256/apps"
cp "$here/storygate.png" "$data/icons/hicolor/256x256/apps/storygate.png"
cp "$here/storygate.xml" "$data/mime/packages/storygate.xml"
# A desktop entry is unescaped twice: as a string, and then as a command.
escaped=$(printf '%s' "$here" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g')
{ cat "$here/storygate.desktop"; printf 'Exec="%s/Storygate" %%f\n' "$escaped"; } >"$data/applications/storygate.desktop"
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Storygate is in your applications menu. Leave this folder where it is."
