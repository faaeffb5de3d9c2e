#!/usr/bin/env bash
# Trunk runs this after each build. It splits the app, packs the prose, and lists the site's files
# at the top of the service worker.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "$TRUNK_STAGING_DIR"
"$here/split-app.sh"

sha256() { { sha256sum || shasum --algorithm 256; } 2>/dev/null | cut -c 1-64; }

# Trunk named the app before it was split, and pieces of two builds must never meet in a cache.
app=rollcall-$(cat rollcall-* | sha256 | cut -c 1-16)
unsplit=$(echo ./*_bg.wasm)
unsplit=${unsplit%_bg.wasm}
for file in "$unsplit"*; do
  mv "$file" "$app${file#"$unsplit"}"
done

# Each file's lines follow one that holds its path.
prose=$(cd "$here/../../text" && find . -name '*.txt' | LC_ALL=C sort | while IFS= read -r file; do
  file=${file#./}
  echo "${file%.txt}"
  cat "$file"
done)
name=prose-$(sha256 <<<"$prose" | cut -c 1-16).txt
echo "$prose" >"$name"
page=$(<index.html)
page=${page//APP/$app}
echo "${page/PROSE/$name}" >index.html

files=$(find . -type f ! -name sw.js | LC_ALL=C sort | while IFS= read -r file; do
  printf '"%s":"%s",' "${file#./}" "$(sha256 <"$file")"
done)
code=$(<sw.js)
id=$(sha256 <<<"$files$code")
printf 'const RELEASE = {id:"%s",files:{%s}};\n%s\n' "${id:0:16}" "$files" "$code" >sw.js
