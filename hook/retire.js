// The service worker of a debug build. If a release was once served from the same address, its
// worker would hide the debug build. This one takes its place, leaves, and reloads its pages.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", async () => {
  const pages = await worker.clients.matchAll({ type: "window" });
  await worker.registration.unregister();
  // Going to the same address would only scroll to its fragment, so the query differs.
  for (const page of pages) page.navigate(Object.assign(new URL(page.url), { search: "debug" }));
});
