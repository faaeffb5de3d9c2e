#!/usr/bin/env bash
# Trunk runs this after each build. It lists the site's files at the top of the service worker.
set -euo pipefail
cd "$TRUNK_STAGING_DIR"

sha256() { { sha256sum || shasum --algorithm 256; } 2>/dev/null | cut -c 1-64; }

files=$(find . -type f ! -name sw.js | LC_ALL=C sort | while IFS= read -r file; do
  printf '"%s":"%s",' "${file#./}" "$(sha256 <"$file")"
done)
code=$(<sw.js)
id=$(sha256 <<<"$files$code")
printf 'const RELEASE = {id:"%s",files:{%s}};\n%s\n' "${id:0:16}" "$files" "$code" >sw.js
