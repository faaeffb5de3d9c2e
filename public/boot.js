// Starts the app, or says why it cannot start.

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly !== "object") {
    throw new Error("this browser has WebAssembly turned off, or is too old to have it");
  }
  /** @type {HTMLMetaElement | null} */
  const files = document.querySelector("meta[name=app-files]");
  /** @type {{ default: (options: { module_or_path?: string }) => Promise<unknown> }} */
  const app = await import(files?.dataset.js ?? "");
  await app.default({ module_or_path: files?.dataset.wasm });
}

/** @param {unknown} error */
function explain(error) {
  const status = document.getElementById("loading");
  if (!status) throw error;
  const reason = error instanceof Error ? error.message : String(error);
  status.className = "problem";
  status.textContent = `Rollcall could not start (${reason}). Check your connection, then reload.`;
}

/** @type {Event | undefined} */
let installOffer;
// The browser may offer before the script that answers has loaded.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = event;
});

// Nothing else is fetched until there is a character.
await start().catch(explain);
import("./install.js").then(({ setUp }) => setUp(installOffer), console.warn);
