// A second real build. Its page differs, and its other files have the same names.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";

const ROOT = join(import.meta.dirname, "../../..");

export function buildNextRelease(folder) {
  const root = relative(folder, ROOT);
  const page = readFileSync(join(ROOT, "index.html"), "utf8")
    .replaceAll(/href="(style|public)/g, `href="${root}/$1`)
    .replace('rel="rust"', `rel="rust" href="${root}/Cargo.toml"`)
    .replace("<footer>", "<footer><p>The next release</p>");
  const [source, dist] = [join(folder, "index.html"), join(folder, "dist")];
  writeFileSync(source, page);
  execFileSync("trunk", ["build", source, "--release", "--dist", dist], { cwd: ROOT, stdio: "pipe" });
  return dist;
}
