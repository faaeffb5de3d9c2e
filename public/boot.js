// Loads the app piece by piece and starts it, or says why it cannot start.

/** @type {HTMLMetaElement | null} */
const files = document.querySelector("meta[name=app-files]");

/** What scripts/split takes out of the app. The games are in the order of their codes. */
const PIECES = ["dnd", "coc", "npc", "dnd2014", "read", "rest"];
/** @type {Map<string, WebAssembly.Module>} */
const compiled = new Map();

/** @param {string} piece */
const addressOf = (piece) => (files?.dataset.wasm ?? "").replace("_bg.", `-${piece}.`);

/**
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} is missing`);
  return response;
}

/** @returns {Promise<Map<string, string>>} The texts that the app looks up, by `PATH:KEY`. */
async function loadProse() {
  const prose = new Map();
  let path = "";
  for (const line of (await (await download(files?.dataset.prose ?? "")).text()).split("\n")) {
    const bar = line.indexOf("|");
    if (bar < 0) path = line;
    else prose.set(`${path}:${line.slice(0, bar)}`, line.slice(bar + 1));
  }
  return prose;
}

/** @param {string} piece */
async function loadPiece(piece) {
  if (compiled.has(piece)) return;
  compiled.set(piece, await WebAssembly.compile(await (await download(addressOf(piece))).arrayBuffer()));
}

/**
 * For a tap that comes before its piece. The app cannot wait in the middle of a call, so the page does.
 * @param {string} piece
 * @returns {WebAssembly.Module}
 */
function loadAtOnce(piece) {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(piece), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
    return new WebAssembly.Module(Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0)));
  } catch (error) {
    document.getElementById("cut-off")?.removeAttribute("hidden");
    throw error;
  }
}

/**
 * The functions that stand in for each piece's. The first call links the piece, which puts the real
 * ones in their places in a table.
 * @param {() => WebAssembly.Exports} exports
 */
function standIns(exports) {
  /** @type {Set<string>} */
  const linked = new Set();
  /** @param {string} piece */
  const link = (piece) => {
    if (!linked.has(piece)) new WebAssembly.Instance(compiled.get(piece) ?? loadAtOnce(piece), { primary: exports() });
    linked.add(piece);
  };
  /** @type {(piece: string, place: number) => (...values: unknown[]) => unknown} */
  const standIn = (piece, place) => (...values) => {
    const tables = Object.values(exports()).filter((it) => it instanceof WebAssembly.Table);
    const inPlace = () => tables.map((table) => place < table.length && table.get(place));
    // The rest uses the data that the others bring.
    if (piece === "rest") PIECES.slice(0, -1).forEach(link);
    const before = inPlace();
    link(piece);
    return inPlace().find((real, table) => real !== before[table])(...values);
  };
  /** @param {string} piece */
  const all = (piece) => new Proxy({}, { get: (_, place) => standIn(piece, Number(place)) });
  return Object.fromEntries(PIECES.map((piece) => [piece, all(piece)]));
}

/** @returns {boolean} */
function hasRecords() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("rollcall:"));
  } catch {
    return false;
  }
}

/** @returns {string[] | undefined} The pieces that the address needs, if it is plain which. */
function firstPieces() {
  // The sixth and seventh letters of a code hold its game.
  const code = /^#\/c\/AGBYE(AE|AM|AU)/.exec(location.hash)?.[1];
  const game = code ? PIECES[["AE", "AM", "AU"].indexOf(code)] : /^#\/(dnd|coc|npc)\b/.exec(location.hash || "#/dnd")?.[1];
  if (!game) return undefined;
  // `loadAtOnce` goes past the worker, so offline it would fail. From the cache, all cost little.
  if (navigator.serviceWorker?.controller) return PIECES;
  if (hasRecords()) return PIECES.slice(0, -1);
  if (location.hash.length <= "#/dnd".length) return [game];
  return game === "dnd" ? [game, "read", "dnd2014"] : [game, "read"];
}

/** @returns {Promise<void>} */
async function loadAll() {
  const [prose] = await Promise.all([loadProse(), ...PIECES.map(loadPiece)]);
  Object.assign(window, { rollcallProse: prose });
  document.getElementById("cut-off")?.setAttribute("hidden", "");
  dispatchEvent(new Event("prose"));
}

/** @returns {void} */
function loadTheRest() {
  loadAll().catch(() => {
    document.getElementById("cut-off")?.removeAttribute("hidden");
    setTimeout(loadTheRest, 3000);
  });
}

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly !== "object") {
    throw new Error("this browser has WebAssembly turned off, or is too old to have it");
  }
  Object.assign(window, { rollcallPieces: standIns });
  const first = firstPieces();
  /** @type {[{ default: (options: { module_or_path?: string }) => Promise<unknown> }, unknown]} */
  const [app] = await Promise.all([import(files?.dataset.js ?? ""), first ? Promise.all(first.map(loadPiece)) : loadAll()]);
  await app.default({ module_or_path: files?.dataset.wasm });
  // The character is painted before anything competes with it.
  if (!document.hidden) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  if (first) loadTheRest();
}

/** @param {unknown} error A panic reaches the page as a trap. */
function stop(error) {
  if (error instanceof Error && error.name === "RuntimeError") import("./rescue.js").then(({ rescue }) => rescue(), console.warn);
}

/** @param {unknown} error */
function explain(error) {
  stop(error);
  const status = document.getElementById("loading");
  if (!status) throw error;
  const reason = error instanceof Error ? error.message : String(error);
  status.className = "problem";
  status.textContent = `Rollcall could not start (${reason}). Check your connection, then reload.`;
}

addEventListener("error", ({ error }) => stop(error));
addEventListener("unhandledrejection", ({ reason }) => stop(reason));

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
