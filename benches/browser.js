// Times the site in dist/ on a slow phone: node benches/browser.js [PEER_FOLDER PEER_SELECTOR]

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { host, launch, onAPhone, shownAt, timesToPaint } from "./phone.js";

const RUNS = 7;
const NAME = "[data-testid=character-name]";
const COMMAND = join(process.env.CARGO_TARGET_DIR ?? "target", "release/rollcall");

const [peerFolder, peerSelector] = process.argv.slice(2);
const [ours, browser] = [await host("dist"), await launch()];

/** @param {number[]} values */
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

/**
 * @param {string} address
 * @param {string} selector
 * @returns {Promise<number[]>} The times of a first and a later visit.
 */
const visits = (address, selector) =>
  onAPhone(browser, async ({ page }) => {
    await page.goto(address, { waitUntil: "commit" });
    const first = await shownAt(page, selector);
    // Long enough for either site to have fetched all that it wants.
    await page.waitForTimeout(6000);
    await page.reload({ waitUntil: "commit" });
    return [first, await shownAt(page, selector)];
  });

/** The two sites take turns, so that whatever else the machine does slows both. */
async function compareVisits() {
  const peer = peerFolder && (await host(peerFolder));
  /** @type {number[][][]} */
  const runs = [];
  while (runs.length < RUNS) runs.push([await visits(ours, NAME), peer ? await visits(peer, peerSelector) : []]);
  ["First visit", "Later visit"].forEach((title, visit) => {
    const [own, other] = [0, 1].map((site) => median(runs.map((run) => run[site][visit])));
    console.log(`${title}: ${own} ms${peer ? `, the peer ${other} ms, ratio ${(own / other).toFixed(2)}` : ""}`);
  });
}

/** @typedef {(page: import("@playwright/test").Page) => Promise<number[]>} Measure */

/**
 * Prints how long `measure` takes once the app has loaded, and the memory in use afterwards.
 * @param {string} title
 * @param {string} address
 * @param {Measure} measure
 */
const report = (title, address, measure) =>
  onAPhone(browser, async ({ page, session }) => {
    await page.goto(ours + address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    /** @type {number[][]} */
    const runs = [];
    while (runs.length < RUNS) runs.push(await measure(page));
    const [first, whole] = [0, 1].map((frame) => median(runs.map((run) => run[frame])));
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await session.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(async () => {
      const app = await import(document.getElementById("glue")?.getAttribute("href") ?? "");
      return (await app.default()).memory.buffer.byteLength;
    });
    console.log(`${title}: ${first} ms, whole after ${whole} ms, ${((usedSize + embedderHeapUsedSize + wasm) / 1e6).toFixed(1)} MB`);
  });

/** @param {number} count */
function saves(count) {
  const lines = String(execFileSync(COMMAND, ["dnd", "seed=1", "--count", `${count}`, "--format", "json"], { maxBuffer: 1e8 }));
  const record = (/** @type {string} */ line) => JSON.stringify({ v: 1, code: JSON.parse(line).link.slice("#/c/".length) });
  return Object.fromEntries(lines.trim().split("\n").map((line, id) => [`rollcall:save:${id}`, record(line)]));
}

await compareVisits();
await report("Roll to paint, level-20 wizard", "#/dnd?class=wizard:20", (page) => timesToPaint(page, "#roll"));
for (const [title, address] of [["level-5 cleric", "class=cleric:5"], ["level-20 wizard", "class=wizard:20"]]) {
  /** @type {(what: string, measure: Measure) => Promise<void>} */
  const inPlay = (what, measure) =>
    report(`${what} in play, ${title}`, `#/dnd?${address}&seed=1`, async (page) => {
      if (await page.locator(".start").count()) await page.locator(".start").click();
      return measure(page);
    });
  await inPlay("An attack", (page) => timesToPaint(page, ".cards .move >> nth=0"));
  await inPlay("Damage", async (page) => {
    await page.locator(".gauge input").fill("1");
    return timesToPaint(page, ".gauge .move >> nth=0");
  });
  await inPlay("A spell", async (page) => {
    const times = await timesToPaint(page, ".cards .move[aria-label*='Cast level'] >> nth=0");
    await page.locator(".bar button").first().click();
    return times;
  });
}
for (const count of [100, 1000]) {
  await report(`${count} NPCs made and listed`, "#/npc", async (page) => {
    await timesToPaint(page, "nav a[href='#/party']");
    await timesToPaint(page, ".muster textarea", "1");
    return timesToPaint(page, ".muster textarea", `${count}`);
  });
}
for (const count of [100, 1000]) {
  const records = saves(count);
  await report(`${count} saves listed`, "#/dnd", async (page) => {
    await page.evaluate((records) => void Object.assign(localStorage, records), records);
    await timesToPaint(page, "nav a[href='#/dnd']");
    return timesToPaint(page, "nav a[href='#/saved']");
  });
}
await browser.close();
