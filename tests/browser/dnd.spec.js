import { expect, test } from "./support/app.js";

const bases = (character) => ["str", "dex", "con", "int", "wis", "cha"].map((id) => character.abilities[id].base);
const sorted = (numbers) => numbers.toSorted((a, b) => b - a);

test("each method gives its kind of scores", async ({ app, page }) => {
  await app.open();
  await app.choose("Roll 4d6");
  await expect(page.locator(".tile .dice > *")).toHaveCount(24);
  await expect(page.locator(".tile s")).toHaveCount(6);

  await app.choose("Standard array");
  expect(sorted(bases(await app.character()))).toEqual([15, 14, 13, 12, 10, 8]);

  await app.choose("In order");
  await app.choose("Typed in");
  await app.inOptions(async () => {
    await app.type("Six scores", "3 4 5");
    await expect(app.notice).toContainText("6 numbers from 3 to 20");
    await expect(app.field("Six scores")).toHaveValue("3 4 5");
    await app.type("Six scores", "3 4 5 18 17 16");
    await app.expectSound();
  });
  expect(bases(await app.character())).toEqual([3, 4, 5, 18, 17, 16]);
});

test("point buy has steppers and counts the points left", async ({ app, page }) => {
  await app.open("#/dnd?class=wizard&seed=1");
  await app.press("Edit ability scores");
  await expect(page.getByText("Points left: 0 of 27")).toBeVisible();
  await expect(app.button("Raise Strength")).toBeDisabled();
  await app.button("Lower Intelligence").hover();
  const place = await app.button("Lower Intelligence").boundingBox();
  await app.press("Lower Intelligence");
  expect(await app.button("Lower Intelligence").boundingBox()).toEqual(place);
  await expect(page.getByText("Points left: 2 of 27")).toBeVisible();
  await app.press("Raise Strength");
  await expect(page.getByText("Points left: 1 of 27")).toBeVisible();
  await app.expectSound();
});

test("two taps swap two scores, and the suggestions follow", async ({ app, page }) => {
  await app.open("#/dnd?scores=18,10,12,8,10,10&arrange=in-order");
  await app.tab("Build");
  await app.inDialog("Suggestions", () => expect(page.locator(".idea").first()).toContainText(/Barbarian|Fighter/));
  await app.press("Edit ability scores");
  await app.tiles.nth(0).click();
  await app.tiles.nth(3).click();
  expect(bases(await app.character())).toEqual([8, 10, 12, 18, 10, 10]);
  await app.inDialog("Suggestions", (advice) => expect(advice).toContainText("The scores are locked"));
  await app.press("Lock ability scores");
  await app.press("Suggestions");
  await expect(page.locator(".idea").first()).toContainText(/(Wizard|Artificer):.* INT 20/);

  await page.getByRole("button", { name: /^Wizard:/ }).first().click();
  await expect(app.field("Class")).toHaveValue("wizard");
  expect((await app.scores())[3]).toBe(20);
});

test("a bonus moves among the background's abilities", async ({ app }) => {
  await app.open("#/dnd?scores=10,10,13,16,10,10&arrange=in-order&class=wizard&background=sage");
  expect(await app.scores()).toEqual([10, 10, 14, 18, 10, 10]);
  await app.press("Edit ability scores");
  await expect(app.field("Sage +2").getByRole("option")).toHaveText(["Constitution", "Intelligence", "Wisdom"]);
  await app.field("Sage +2").selectOption("wis");
  expect(await app.scores()).toEqual([10, 10, 14, 16, 12, 10]);
});

test("a vital number explains itself", async ({ app, page }) => {
  await app.open("#/dnd?class=paladin&seed=1");
  await page.getByRole("button", { name: "Armour class" }).click();
  await expect(app.notice).toContainText("18 = 16 Chain Mail + 2 Shield.");
});

test("the array list is edited, drawn from, copied and reset", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.inOptions((options) => options.getByRole("link", { name: "Edit the array list" }).click());
  const box = page.getByRole("textbox");
  await expect(box).toHaveValue(/^17 16 12 8 8 7\n/);

  await box.fill("My list\n1. 18，9，9，9，9，4\n2. 15 14");
  await expect(page.getByText("Line 3: An array needs six scores")).toBeVisible();
  await expect(box).toHaveValue(/2\. 15 14$/);
  await app.expectSound();

  const buffer = Buffer.from("\ufeffA\tB\r\n18\t9\t9\t9\t9\t4\r\n", "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "arrays.txt", mimeType: "text/plain", buffer });
  await expect(page.getByText("1 array is in use.")).toBeVisible();
  await app.reload();
  await app.press("Copy");
  await expect(app.notice).toContainText("Arrays copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("18 9 9 9 9 4\n");

  await app.press("Reset");
  await expect(page.getByText("8 arrays are in use.")).toBeVisible();
  await app.press("Undo");
  await app.press("Back to the character");
  await app.choose("Array list");
  expect(sorted(bases(await app.character()))).toEqual([18, 9, 9, 9, 9, 4]);
});

test("the name and the class are kept from the first screen", async ({ app }) => {
  await app.open();
  const before = await app.character();
  for (const name of ["Lock name", "Keep this class", "Roll"]) {
    await expect(app.button(name)).toBeInViewport();
    await app.press(name);
  }
  const after = await app.character();
  expect([after.name, after.classes]).toEqual([before.name, before.classes]);
  expect(after.link).not.toBe(before.link);
});
