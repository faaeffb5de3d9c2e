// Installing the app, and offering each new release once it is whole.

/** @typedef {Event & { prompt: () => Promise<unknown> }} InstallOffer */

/** @param {Event} offer */
function showInstallButton(offer) {
  const button = document.getElementById("install");
  if (!button) return;
  button.hidden = false;
  button.onclick = () => {
    // An offer can be used only once.
    button.hidden = true;
    /** @type {InstallOffer} */ (offer).prompt().catch(console.warn);
  };
}

/** @param {ServiceWorkerRegistration} registration */
function showUpdateNotice(registration) {
  const notice = document.getElementById("update");
  const button = notice?.querySelector("button");
  if (!notice || !button) return;
  notice.hidden = false;
  button.onclick = () => {
    // Another tab may have taken the update already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  };
}

/** @returns {Promise<void>} */
async function watchForReleases() {
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  const offerIfWaiting = () => registration.waiting && registration.active && showUpdateNotice(registration);
  const watch = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watch);
  watch();
  offerIfWaiting();

  // An installed app can stay open for weeks. Being offline is no fault.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** @param {Event | undefined} earlyOffer */
export function setUp(earlyOffer) {
  if (earlyOffer) showInstallButton(earlyOffer);
  addEventListener("beforeinstallprompt", showInstallButton);
  addEventListener("appinstalled", () => document.getElementById("install")?.remove());
  // Without a worker, as where storage is blocked, the app still works online.
  watchForReleases().catch(console.warn);
}
