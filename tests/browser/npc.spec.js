import { expect, test } from "./support/app.js";

const rolls = (character) => Object.values(character.abilities).map(({ dice }) => dice.join("")).sort();

test("priorities are reordered, added and removed over the same rolls", async ({ app, page }) => {
  await app.open("#/npc?race=none&seed=1");
  const first = await app.character();
  await app.tab("Build");
  await app.field("Class").selectOption("thief");

  await app.button("Move Charisma up").focus();
  await page.keyboard.press("Enter");
  await expect(app.button("Move Charisma up")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.press("Remove Dexterity");
  await app.press("Add Luck");

  const changed = await app.character();
  expect(changed.priorities).toEqual(["cha", "int", "luck"]);
  expect(rolls(changed)).toEqual(rolls(first));
  expect(changed.abilities.cha.score).toBe(Math.max(...(await app.scores())));

  // Setting them by hand locked them.
  await app.press("Lock priorities");
  await app.field("Class").selectOption("none");
  expect((await app.character()).priorities).toEqual([]);
  await app.expectSound();
});

test("the user's background and culture add up with race and bonus", async ({ app, page }) => {
  await app.open("#/npc?race=orc");
  await app.inOptions(async (options) => {
    await app.type("Bonus to every score", "-1");
    await options.getByRole("link", { name: "Your backgrounds and cultures" }).click();
  });
  for (const [kind, name, bonus] of [["background", "Guard", "3"], ["culture", "Nomad", "4"]]) {
    const list = page.getByRole("region", { name: kind });
    await app.press(`Add a ${kind}`);
    await app.type(`Name of the ${kind}`, name);
    await list.getByText("Bonuses:").click();
    await list.getByLabel("Strength", { exact: true }).fill(bonus);
    await page.keyboard.press("Enter");
  }
  await app.expectSound();

  await app.press("Back to the character");
  await app.tab("Build");
  await app.field("Background").selectOption({ label: "Guard" });
  await app.field("Culture").selectOption({ label: "Nomad" });
  await app.tiles.nth(2).click();
  await expect(app.notice).toContainText("+ 2 Orc + 3 background + 4 culture − 1 bonus");
  expect((await app.character()).abilities.str.bonus).toBe(8);
  await app.expectSound();
});
