// Storage at its worst: shared, full, blocked, damaged and crowded.

import { characters, expect, test } from "./support/app.js";

const KEPT = /^rollcall:(?!roll|last)/;

test("a backup restores everything, and a second restore adds nothing", async ({ app, page }) => {
  await app.open("#/arrays");
  await page.getByRole("textbox").fill("9 9 9 9 9 9");
  await app.open("#/origins");
  await app.press("Add a culture");
  await app.open("#/coc?name=张伟 🧙");
  await app.choose("Modern");
  await app.press("Save");
  await app.follow("Saved");
  const [kept, backup] = [await app.stored(KEPT), await app.download("Back up")];
  expect(Object.keys(kept)).toHaveLength(4);

  await page.evaluate(() => localStorage.clear());
  await app.upload("Restore", backup.slice(0, -9));
  await expect(app.notice).toContainText("cut short");
  await app.upload("Restore", Buffer.from('{"v":1,"records":[],"saved in":"café"}', "latin1"));
  await expect(app.notice).toContainText("not valid UTF-8");
  await app.upload("Restore", " ".repeat(10_000_001));
  await expect(app.notice).toContainText("10 MB");
  await app.upload("Restore", backup);
  await expect(app.notice).toContainText("Restored 1 character. Groups, lists and settings restored: 3.");
  await app.upload("Restore", backup);
  await expect(app.notice).toContainText("Restored 0 characters. Already here: 4.");
  expect(await app.stored(KEPT)).toEqual(kept);
});

test("two tabs show each other's changes and overwrite none", async ({ app }) => {
  await app.open("#/npc?name=Shared");
  await app.press("Save");
  const [other, watcher] = [await app.inNewTab(), await app.inNewTab("#/saved")];
  await app.type("Name", "Mine");
  await other.type("Name", "Theirs");
  await app.press("Save");
  await expect(watcher.saves).toHaveText(["Mine"]);
  await other.press("Save");
  await expect(other.notice).toContainText("as a copy");
  await expect(watcher.saves).toHaveText(["Theirs", "Mine"]);

  const boxes = [app, other].map((tab) => tab.page.getByRole("textbox"));
  await Promise.all([app.open("#/arrays"), other.open("#/arrays")]);
  await boxes[0].fill("9 9 9 9 9 9");
  await expect(boxes[1]).toHaveValue("9 9 9 9 9 9\n");
  await boxes[1].fill("8 8 8 8 8 8");
  await expect(boxes[0]).toHaveValue("8 8 8 8 8 8\n");
});

test("when storage is full, Save says so and offers the backup", async ({ app, page }) => {
  await app.open("#/coc?name=Early");
  await app.press("Save");
  const kept = await app.stored(KEPT);
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; ) {
      try {
        localStorage.setItem(`neighbour${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.press("Roll");
  await app.edit("Story", "Backstory");
  await app.type("Trait", "Talks at length. ".repeat(20));
  await app.press("Save");
  await expect(app.notice).toContainText("Storage is full");
  expect(await app.download("Back up")).toContain(JSON.stringify(Object.values(kept)[0]));
  expect(await app.stored(KEPT)).toEqual(kept);
});

test("when storage is blocked, all else works and the app says that saving is off", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await app.open();
  await app.choose("2014");
  await app.press("Roll");
  await app.press("Save");
  await expect(app.notice).toContainText("Saving is off");
  await app.reload();
  expect((await app.character()).rules).toBe("2014");
  await app.follow("Saved");
  await expect(page.getByRole("main")).toContainText("Saving is off");
});

test("damaged and newer records are kept, and the others open", async ({ app, page }) => {
  await app.open("#/dnd?name=Sound");
  await app.press("Save");
  const strange = {
    "rollcall:save:1": '{"v":1,"code":"AGBY',
    "rollcall:save:2": '{"v":99,"later":[]}',
    "rollcall:settings:dnd": '{"v":99}',
    "another site's": "not JSON",
  };
  await page.evaluate((records) => Object.assign(localStorage, records) && null, strange);
  await app.reload();
  await app.choose("2014");
  await app.follow("Saved");
  await expect(app.saves).toHaveText(["Sound"]);
  await expect(page.getByRole("main")).toContainText("Records from a newer Rollcall: 2");
  await app.expectSound();
  const { records } = JSON.parse(await app.download("Download them"));
  expect(records).toEqual([{ key: "save:1", text: strange["rollcall:save:1"] }]);
  expect(await app.stored()).toMatchObject(strange);
});

test("with 1,000 saves the app starts without reading them, and the list finds any", async ({ app, page }) => {
  const all = characters("coc", "--count", "1000");
  const records = all.map(({ link }, id) => ({ key: `save:${1000 + id}`, text: `{"v":1,"code":"${link.slice(4)}"}` }));
  await app.open("#/saved");
  await app.upload("Restore", JSON.stringify({ v: 1, records }));
  await expect(app.saves).toHaveCount(50);
  await app.press("Show more");
  await expect(app.saves).toHaveCount(100);
  await app.field("Search").fill(all[0].name);
  await expect(app.saves.last()).toHaveText(all[0].name);

  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    window.keysRead = [];
    Storage.prototype.getItem = function (key) {
      window.keysRead.push(key);
      return getItem.call(this, key);
    };
  });
  await app.follow("D&D");
  await app.reload();
  expect(await page.evaluate(() => window.keysRead.filter((key) => key.includes(":save:")))).toEqual([]);
});
