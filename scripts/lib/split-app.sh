#!/usr/bin/env bash
# Shrinks the app in the current folder, and splits off a piece for each game and one for the rest,
# so that a first visit waits only for what its first character needs. public/boot.js joins them.
set -euo pipefail

readonly FEATURES=(--enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,reference-types,sign-ext})
here=$(cd "$(dirname "$0")" && pwd)
app=$(echo "$PWD"/*_bg.wasm)
stem=${app%_bg.wasm}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

shrink() {
  wasm-opt "${FEATURES[@]}" -Oz --converge --zero-filled-memory --reorder-functions-by-name --strip-producers "$1" -o "$2"
}

# Names that cross between pieces stay in the files, so they are shortened first.
wasm-dis "${FEATURES[@]}" "$app" -o named.wat
awk -f "$here/pieces.awk" named.wat named.wat >short.wat
wasm-as "${FEATURES[@]}" --debuginfo short.wat -o main.wasm

for piece in dnd coc npc rest; do
  wasm-split "${FEATURES[@]}" --debuginfo main.wasm -o1 main.wasm -o2 piece.wasm \
    --split-funcs="@$piece" --placeholder-namespace "$piece"
  shrink piece.wasm "$stem-$piece.wasm"
done
shrink main.wasm "$app"

# wasm-bindgen has no way to pass further imports. Its indentation is dropped on the way.
sed -E 's/^ +//; s/^".*_bg.js": import0,$/& ...window.rollcallPieces(() => wasm),/' "$stem.js" >glue.js
grep -q rollcallPieces glue.js
cp glue.js "$stem.js"
