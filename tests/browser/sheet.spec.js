import { expect, test } from "./support/app.js";

test("the level moves the same character up and down", async ({ app }) => {
  await app.open("#/dnd?class=wizard:4&seed=1");
  const first = await app.character();
  await app.tab("Build");
  await app.press("Raise Level");
  await app.tab("Spells");
  await expect(app.card("Spells")).toContainText("Level 3: 2 slots");
  expect((await app.character()).spellbook).toEqual(expect.arrayContaining(first.spellbook));
  await app.expectSound();
  await app.tab("Build");
  await app.press("Lower Level");
  // The link grows, since it keeps level 5's choices for the next time.
  expect(await app.character()).toEqual({ ...first, link: await app.link() });
});

test("a choice is changed from its legal options, and what follows is repaired and told", async ({ app, page }) => {
  await app.open("#/dnd?build=red-avalanche&seed=1");
  const { name } = (await app.character()).attacks[0];
  await app.edit("Gear", "Equipment");
  await app.press(`Change ${name}`);
  await app.field("Search").fill("longsword");
  await app.expectSound();
  await page.getByRole("dialog").getByRole("button", { name: /^Longsword/ }).click();
  await app.press("Change Other hand: none");
  await page.getByRole("dialog").getByRole("button", { name: /^Shield/ }).click();
  expect((await app.character()).shield).toBe(true);

  await app.card("Equipment").getByRole("button", { name: "Change Longsword" }).first().click();
  await page.getByRole("dialog").getByRole("button", { name: /^Maul/ }).click();
  await expect(app.notice).toContainText(/Shield (is gone|became)/);
  expect(await app.character()).toMatchObject({ shield: false, problems: [] });
});

test("a level is taken in another class", async ({ app, page }) => {
  await app.open("#/dnd?class=fighter:3&scores=16,10,14,14,10,8&arrange=in-order&background=soldier");
  await app.tab("Build");
  await app.card("Class and origin").getByText("Multiclass").click();
  await expect(app.field("Level 3").getByRole("option")).toHaveText(["Artificer", "Barbarian", "Fighter", "Wizard"]);
  await app.field("Level 3").selectOption("wizard");
  await expect(page.locator(".summary")).toContainText("Fighter 2 / Wizard 1");
  await app.tab("Spells");
  await expect(app.card("Spells")).toContainText("Level 1: 2 slots");
});

test("an item of one's own adjusts a total, and a number shows its sum", async ({ app, page }) => {
  await app.open("#/dnd?class=paladin");
  await app.edit("Gear", "Your own");
  await app.press("Add item");
  await app.type("Item", "<b>Cloak</b>");
  await app.field("Adjusts").selectOption("all-saves");
  await app.tab("Basics");
  await page.getByRole("button", { name: /^WIS save/ }).click();
  await expect(app.notice).toContainText(/WIS save .+ = .+proficiency\s\+\s1\s<b>Cloak<\/b>/);
  await app.expectSound();
});

test("a subclass from outside the SRD names its book and what is not counted", async ({ app }) => {
  await app.open("#/dnd?subclass=the-hexblade&level=3");
  await app.tab("Features");
  await expect(app.card("Features")).toContainText("needs Xanathar’s Guide to Everything. Only its");
});

test("each tab of a level-5 cleric is short and sound, and the tabs stay in view", async ({ app, page }) => {
  await app.open("#/dnd?class=cleric:5&species=tiefling&seed=1");
  const tabs = page.getByRole("tab");
  await expect(tabs).toHaveText(["Basics", "Features", "Spells", "Gear", "Story", "Build"]);
  await expect(app.card("Attacks").locator(".item").first()).toContainText(/d20\+7 to hit|DC 15/);
  for (const tab of await tabs.all()) {
    await tab.click();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(3000);
    await page.getByRole("tabpanel").evaluate((panel) => panel.scrollIntoView(false));
    await expect(tab).toBeInViewport();
    await app.expectSound();
  }
});

test("the tabs, a card's controls and a menu work by keyboard alone", async ({ app, page }) => {
  await app.open("#/dnd?class=wizard&seed=1");
  await page.getByRole("tab", { name: "Basics" }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Features" })).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Spells" })).toBeFocused();
  await expect(page.getByRole("button", { name: /^Change/ })).toHaveCount(0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(app.button("Done with spells")).toBeFocused();

  const change = page.getByRole("button", { name: /^Change/ }).first();
  await change.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(change).toBeFocused();
});

test("a term explains itself, and so does the whole row that it is in", async ({ app, page }) => {
  await app.open("#/dnd?class=rogue&seed=1");
  await app.tiles.nth(1).click();
  await expect(app.notice).toContainText(/Dexterity 17 \(\+3\) = .*Dexterity: /s);
  await page.getByText("finesse", { exact: true }).first().click();
  await expect(app.notice).toContainText("Finesse: ");
  await expect(app.notice).not.toContainText("To hit: ");
  await app.card("Attacks").getByRole("button", { name: /finesse/ }).first().press("Enter");
  await expect(app.notice).toContainText(/To hit: .*Finesse: /s);
  await app.expectSound();
});
