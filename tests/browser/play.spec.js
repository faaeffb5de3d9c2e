// A character in play. Its rules are tested natively.

import { command, expect, test } from "./support/app.js";

const CLERIC = "#/dnd?subclass=life-domain&level=5&species=human&seed=1";

/** Takes the character at `address` into play. */
async function play(app, address) {
  await app.open(address);
  await app.press("Play");
  await expect(app.button("Edit")).toBeVisible();
}

const hitPoints = async (app) => parseInt(await app.page.getByTestId("hit-points").textContent());
const first = (within, name) => within.getByRole("button", { name }).first();

/** Makes every roll ask for real dice, so that a test knows what they show. */
async function useRealDice(app, tab) {
  await app.tab("Dice");
  await app.page.getByRole("checkbox", { name: /^I roll real dice/ }).check();
  await app.tab(tab);
}

test("a stranger goes from an empty page to a roll in two taps", async ({ app, page }) => {
  await app.open();
  await app.press("Play");
  await app.card("Your turn").locator(".move").first().click();
  await expect(page.getByTestId("total")).toHaveText(/^\d+$/);
  await expect(app.notice).toContainText(await page.getByTestId("total").textContent());
  await expect(app.button("Roll")).toHaveCount(0);
  await app.expectSound();
});

test.describe("with the worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a level-5 cleric fights a whole fight offline, within the taps allowed", async ({ app, context, page }) => {
    await app.open(CLERIC);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await app.reload();
    await app.press("Play");
    const [full, turn, result] = [await hitPoints(app), app.card("Your turn"), app.card("Result")];
    let taps = 0;
    const tap = (control) => control.click().then(() => taps++);
    const inAtMost = async (most, steps) => {
      taps = 0;
      await steps();
      expect(taps).toBeLessThanOrEqual(most);
    };

    await first(page, /^Initiative/).click();
    await inAtMost(2, async () => {
      await tap(first(turn, /to hit$/));
      await tap(first(result, /^(Damage|Critical damage):/));
      await expect(result.getByRole("heading")).toContainText("damage");
    });
    await inAtMost(3, async () => {
      await tap(first(turn, "Guiding Bolt: Slot…"));
      await tap(first(result, /^Level 2/));
      await tap(first(result, /^(Damage|Critical damage):/));
      await expect(result).toContainText("Guiding Bolt at level 2");
    });
    await first(turn, "Spirit Guardians: Cast level 3").click();
    await inAtMost(3, async () => {
      await tap(app.field("Amount"));
      await page.keyboard.type("24");
      await tap(app.button("Damage"));
    });
    expect(await hitPoints(app)).toBe(full - 24);
    await first(result, "Concentration save, DC 12").click();

    await app.type("Amount", `${full - 24}`);
    await app.press("Dying: Death save");
    await app.expectSound();
    await app.field("Amount").fill("5");
    await app.press("Heal");
    await inAtMost(2, async () => {
      await tap(page.getByRole("tab", { name: "Rest" }));
      await tap(first(page, /Long rest$/));
    });
    await expect(result).toContainText("Level 2 slots +1, Level 3 slots +1");
    expect(await hitPoints(app)).toBe(full);
  });
});

test("play is there after a reload, in a new tab, and after a level is gained", async ({ app, page }) => {
  await play(app, CLERIC);
  const full = await hitPoints(app);
  await app.type("Amount", "7");
  await app.reload();
  await expect(page.getByTestId("hit-points")).toHaveText(`${full - 7} / ${full}`);

  const other = await app.inNewTab("");
  await other.type("Amount", "2");
  await expect(page.getByTestId("hit-points")).toHaveText(`${full - 9} / ${full}`);
  await other.press("Undo");
  await expect(page.getByTestId("hit-points")).toHaveText(`${full - 7} / ${full}`);

  await app.press("Edit");
  await app.tab("Build");
  await app.press("Raise Level");
  await app.press("Play");
  const { hit_points: higher } = await app.character();
  await expect(page.getByTestId("hit-points")).toHaveText(`${higher - 7} / ${higher}`);
  expect(higher).toBeGreaterThan(full);
});

for (const [game, address] of [["D&D", CLERIC], ["Call of Cthulhu", "#/coc?seed=1"], ["an NPC", "#/npc?seed=1"]]) {
  test(`every tab of play is sound for ${game}`, async ({ app, page }) => {
    await play(app, address);
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await app.expectSound();
    }
  });
}

test("the tray rolls what is typed, refuses too many dice, and takes real ones", async ({ app, page }) => {
  await play(app, "#/npc?seed=1");
  await app.type("Dice to throw", "4D6kh3 + 100");
  await expect(app.card("Result").locator(".face.dropped")).toHaveCount(1);
  await app.type("Dice to throw", "1001d6");
  await expect(app.notice).toContainText("1,000 dice");
  await useRealDice(app, "Dice");
  await app.type("Dice to throw", "2d6+3");
  await expect(app.field("What the dice show")).toBeFocused();
  await app.type("What the dice show", "9");
  await expect(page.getByTestId("total")).toHaveText("12");
  await expect(app.card("Log").getByRole("listitem")).toHaveText([/^2d6\+3: 12/, /^4d6kh3\+100: 1\d\d/]);
});

test("an investigator spends Luck, loses Sanity, and keeps what the Mythos taught", async ({ app, page }) => {
  await play(app, "#/coc?seed=1");
  const { sanity, characteristics } = command("coc", "seed=1");
  await useRealDice(app, "Skills");
  await first(page, /^Strength/).click();
  await app.type("What the dice show", `${characteristics.str + 3}`);
  await app.press("Regular for 3 Luck");
  await expect(app.card("Result")).toContainText("Regular success");

  await app.type("Sanity loss", "1/1D20");
  await app.type("What the dice show", "95");
  await app.type("What the dice show", "20");
  await expect(page.getByTestId("sanity")).toHaveText(`${sanity - 20} / 99`);
  await app.press("The Mythos did it: +5");
  await app.expectSound();
  const { skills, problems } = await app.character();
  expect([skills.find(({ id }) => id === "cthulhu-mythos").value, problems]).toEqual([5, []]);
});

test("the first-game switch adds its sentences, notes are kept, and the screen stays awake", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await play(app, CLERIC);
  await expect(page.getByText("On your turn, move up to")).toBeHidden();
  await page.getByRole("checkbox", { name: /^First game\?/ }).check();
  await expect(page.getByText("On your turn, move up to")).toBeVisible();

  await app.tab("Notes");
  await app.type("Notes", "<b>Owes the duke</b>");
  await page.getByRole("checkbox", { name: /^Keep the screen awake/ }).check();
  await page.waitForFunction(() => window.locks === 1);
  await app.press("Edit");
  await page.waitForFunction(() => window.locks === 0);
  await expect(app.field("Notes")).toHaveValue("<b>Owes the duke</b>");
});

test("play is no part of the first downloads, and the page says when it is still on its way", async ({ app, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/split_play.wasm", (route) => held.then(() => route.continue()));
  await app.open(CLERIC);
  await app.press("Play");
  await expect(app.card("Downloads")).toContainText("on its way");
  release();
  await expect(app.card("Your turn")).toBeVisible();
});
