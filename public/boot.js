// Loads the app and its prose and starts it, or says why it cannot start.

/** @type {HTMLMetaElement | null} */
const files = document.querySelector("meta[name=app-files]");

/** The addresses that show one character. The top of a sheet needs no prose. */
const CHARACTER = /^$|^#\/(c|dnd|coc|npc)\b/;
const RETRY_MS = 3000;

/**
 * Gives the app the texts that it looks up, by `PATH:KEY`. hook/prose.rs writes the file.
 * @returns {Promise<void>}
 */
async function loadProse() {
  const response = await fetch(files?.dataset.prose ?? "");
  if (!response.ok) throw new Error(`${files?.dataset.prose} is missing`);
  const prose = new Map();
  let path = "";
  for (const line of (await response.text()).split("\n")) {
    const bar = line.indexOf("|");
    if (bar < 0) path = line;
    else prose.set(`${path}:${line.slice(0, bar)}`, line.slice(bar + 1));
  }
  Object.assign(window, { rollcallProse: prose });
  dispatchEvent(new Event("prose"));
}

/** @returns {void} */
function keepTryingForProse() {
  const notice = document.getElementById("cut-off");
  loadProse().then(
    () => notice?.setAttribute("hidden", ""),
    () => {
      notice?.removeAttribute("hidden");
      setTimeout(keepTryingForProse, RETRY_MS);
    },
  );
}

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly !== "object") {
    throw new Error("this browser has WebAssembly turned off, or is too old to have it");
  }
  const proseCanWait = CHARACTER.test(location.hash);
  /** @type {[{ default: (options: { module_or_path?: string }) => Promise<unknown> }, unknown]} */
  const [app] = await Promise.all([import(files?.dataset.js ?? ""), proseCanWait || loadProse()]);
  await app.default({ module_or_path: files?.dataset.wasm });
  // The character is painted before anything competes with it.
  if (!document.hidden) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  if (proseCanWait) keepTryingForProse();
}

/** @param {unknown} error A panic reaches the page as a trap. */
function rescueIfPanic(error) {
  if (error instanceof Error && error.name === "RuntimeError") import("./rescue.js").then(({ rescue }) => rescue(), console.warn);
}

/** @param {unknown} error */
function explain(error) {
  rescueIfPanic(error);
  const status = document.getElementById("loading");
  if (!status) throw error;
  const reason = error instanceof Error ? error.message : String(error);
  status.className = "problem";
  status.textContent = `Rollcall could not start (${reason}). Check your connection, then reload.`;
}

addEventListener("error", ({ error }) => rescueIfPanic(error));
addEventListener("unhandledrejection", ({ reason }) => rescueIfPanic(reason));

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
