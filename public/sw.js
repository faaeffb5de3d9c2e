// Serves one whole release from its own cache, online or not.
//
// hook/worker.rs puts `RELEASE` before this code, so the worker's bytes change whenever a file's do.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const OURS = `rollcall ${SCOPE} `;
const CACHE = OURS + RELEASE.id;

/**
 * A host that is halfway through publishing can give another release's bytes under the same name.
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function fetchVerified(file) {
  const response = await fetch(file, { cache: "no-cache" });
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== RELEASE.files[file]) throw new Error(`${file} is not of this release`);
  // A fresh response, since one that was redirected cannot answer a navigation.
  return new Response(bytes, { headers: { "content-type": response.headers.get("content-type") ?? "" } });
}

/** @returns {Promise<void>} */
async function keepTheRelease() {
  const files = Object.keys(RELEASE.files);
  const responses = await Promise.all(files.map(fetchVerified));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

/** @returns {Promise<void>} */
async function takeOver() {
  // A later release that is on its way has a cache too, so cleaning can wait for that one.
  if (!worker.registration.installing && !worker.registration.waiting) {
    const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function answer(file) {
  const kept = await caches.match(file, { cacheName: CACHE });
  if (kept) return kept;
  // Another site on the origin has cleared the cache.
  try {
    await keepTheRelease();
  } catch {
    await worker.registration.unregister();
  }
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(file);
}

worker.addEventListener("install", (event) => event.waitUntil(keepTheRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.data === "take over" && worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(SCOPE.length).split(/[?#]/)[0];
  const file = path.includes("%23") ? "404.html" : path || "index.html";
  if (method === "GET" && url.startsWith(SCOPE) && Object.hasOwn(RELEASE.files, file)) {
    event.respondWith(answer(file));
  }
});
