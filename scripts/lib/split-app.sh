#!/usr/bin/env bash
# Shrinks the app in the current folder, and splits it as scripts/split plans. public/boot.js
# joins the pieces.
set -euo pipefail

readonly FEATURES=(--enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,reference-types,sign-ext})
root=$(cd "$(dirname "$0")/../.." && pwd)
target=$(cd "$root" && cd "${CARGO_TARGET_DIR:-target}" && pwd)
app=$(echo "$PWD"/*_bg.wasm)
stem=${app%_bg.wasm}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

shrink() {
  wasm-opt "${FEATURES[@]}" -Oz --converge --skip-pass=memory-packing --reorder-functions-by-name --strip-producers "$1" -o "$2"
}

cargo run --quiet --locked --manifest-path "$root/scripts/split/Cargo.toml" --target-dir "$target/split" \
  --example split -- "$target/wasm32-unknown-unknown/wasm/rollcall.wasm" "$app"

for list in *.functions; do
  piece=${list%.functions}
  wasm-split "${FEATURES[@]}" --debuginfo main.wasm -o1 main.wasm -o2 piece.wasm \
    --split-funcs="@$list" --placeholder-namespace "$piece"
  cat "$piece.data" >>piece.wasm
  shrink piece.wasm "$stem-$piece.wasm"
done
shrink main.wasm "$app"

# wasm-bindgen has no way to pass further imports. Its indentation is dropped on the way.
sed -E 's/^ +//; s/^".*_bg.js": import0,$/& ...window.rollcallPieces(() => wasm),/' "$stem.js" >linked.js
# A sheet passes thousands of short words, and for each a TextDecoder is slow to start.
sed -E 's/^function decodeText\(bytes\) \{$/& if (bytes.length < 32 \&\& bytes.every((it) => it < 128)) return String.fromCharCode.apply(null, bytes);/' linked.js >glue.js
grep -q rollcallPieces glue.js
grep -q fromCharCode.apply glue.js
cp glue.js "$stem.js"
