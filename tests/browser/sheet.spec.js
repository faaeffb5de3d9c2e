import { expect, test } from "./support/app.js";

const card = (page, name) => page.getByRole("region", { name, exact: true });

test("the level moves the same character up and down", async ({ app, page }) => {
  await app.open("#/dnd?class=wizard:4&seed=1");
  const first = await app.character();
  await card(page, "Class and origin").getByRole("button", { name: "Raise Level" }).click();
  await expect(card(page, "Spells")).toContainText("Level 3: 2 slots");
  expect((await app.character()).spellbook).toEqual(expect.arrayContaining(first.spellbook));
  await app.expectSound();
  await card(page, "Class and origin").getByRole("button", { name: "Lower Level" }).click();
  // The link grows, since it keeps level 5's choices for the next time.
  expect(await app.character()).toEqual({ ...first, link: await app.link() });
});

test("a choice is changed from its legal options, and what follows is repaired and told", async ({ app, page }) => {
  await app.open("#/dnd?build=red-avalanche&seed=1");
  const { name } = (await app.character()).attacks[0];
  await app.press(`Change ${name}`);
  await app.field("Search").fill("longsword");
  await app.expectSound();
  await page.getByRole("dialog").getByRole("button", { name: /^Longsword/ }).click();
  await app.press("Change Other hand: none");
  await page.getByRole("dialog").getByRole("button", { name: /^Shield/ }).click();
  expect((await app.character()).shield).toBe(true);

  await card(page, "Equipment").getByRole("button", { name: "Change Longsword" }).first().click();
  await page.getByRole("dialog").getByRole("button", { name: /^Maul/ }).click();
  await expect(app.notice).toContainText("no longer Shield");
  expect(await app.character()).toMatchObject({ shield: false, problems: [] });
});

test("a level is taken in another class", async ({ app, page }) => {
  await app.open("#/dnd?class=fighter:3&scores=16,10,14,14,10,8&arrange=in-order&background=soldier");
  await card(page, "Class and origin").getByText("Multiclass").click();
  await expect(app.field("Level 3").getByRole("option")).toHaveText(["Artificer", "Barbarian", "Fighter", "Wizard"]);
  await app.field("Level 3").selectOption("wizard");
  await expect(page.locator(".summary")).toContainText("Fighter 2 / Wizard 1");
  await expect(card(page, "Spells")).toContainText("Level 1: 2 slots");
});

test("an item of one's own adjusts a total, and a number shows its sum", async ({ app, page }) => {
  await app.open("#/dnd?class=paladin");
  await app.press("Go to Your own");
  await app.press("Add item");
  await app.type("Item", "<b>Cloak</b>");
  await app.field("Adjusts").selectOption("all-saves");
  await page.getByRole("button", { name: /^WIS save/ }).click();
  await expect(app.notice).toContainText(/WIS save .+ = .+proficiency\s\+\s1\s<b>Cloak<\/b>/);
  await app.expectSound();
});

test("a subclass from outside the SRD names its book and what is not counted", async ({ app, page }) => {
  await app.open("#/dnd?subclass=the-hexblade&level=3");
  await expect(card(page, "Features")).toContainText("needs Xanathar’s Guide to Everything. Only its");
});
