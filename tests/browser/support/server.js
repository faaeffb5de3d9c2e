// A plain static host, which serves the site from a sub-folder as many real ones do.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { TYPES } from "./settings.js";

const DIST = join(import.meta.dirname, "../../../dist");
const FOLDER = "/rollcall/";

/** A test publishes another release by changing `root`, and breaks files by changing `tamper`. */
export async function serve() {
  const site = { root: DIST, tamper: (file, body) => body };
  const read = (file) => readFile(join(site.root, file)).catch(() => null);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.slice(FOLDER.length) || "index.html";
    const body = pathname.startsWith(FOLDER) && site.tamper(file, await read(file));
    if (!body) return response.writeHead(404, { "content-type": TYPES[".html"] }).end(await read("404.html"));
    // As on GitHub Pages, so that a stale copy in the browser's own cache would show.
    response.writeHead(200, { "content-type": TYPES[extname(file)], "cache-control": "max-age=600" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
