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

test("a magic weapon is added to the inventory, and changes its own attack", async ({ app, page }) => {
  await app.open("#/dnd?class=paladin&seed=1");
  const [before] = (await app.character()).attacks;
  await app.edit("Gear", "Inventory");
  await app.press("Add equipment");
  await app.field("Search").fill("weapon +2");
  await page.getByRole("dialog").getByRole("button", { name: /^Weapon \+2/ }).click();
  await expect(app.card("Inventory")).toContainText(`${before.name} +2`);
  expect((await app.character()).attacks[0]).toMatchObject({ name: `${before.name} +2`, to_hit: before.to_hit + 2 });
  await app.expectSound();
});

test("a spell of one's own gets an attack, and is kept for another character", async ({ app, page }) => {
  await app.open("#/dnd?class=wizard&seed=1");
  await app.edit("Gear", "Your own");
  await app.press("Add spell");
  await app.type("Spell", "Rime Lance: a spear of ice");
  await app.press("Add an effect");
  await page.getByRole("dialog").getByRole("button", { name: /^Attack/ }).click();
  await app.type("Damage", "3D8");
  await app.press("Keep for other characters");
  await app.expectSound();

  await app.open("#/dnd?class=druid&seed=1");
  await app.reload();
  await app.edit("Gear", "Your own");
  await page.getByText("Kept for any character").click();
  await app.press("Add Rime Lance");
  await app.tab("Spells");
  await expect(app.card("Spells")).toContainText(/Rime Lance\s+Action, 3d8 fire/);
});

test("Level up shows what the level brought, and takes a typed hit die", async ({ app }) => {
  await app.open("#/dnd?subclass=battle-master&level=2&species=human&background=soldier&seed=1");
  await app.tab("Build");
  await app.press("Level up to 3");
  await expect(app.card("Level up")).toContainText("Combat Superiority");
  const fixed = await app.character();
  await app.type("Hit die (d10)", "9");
  expect(await app.character()).toMatchObject({ level: 3, hit_points: fixed.hit_points + 9 - 6, gold: fixed.gold });
  await app.expectSound();
});
