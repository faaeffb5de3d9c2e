import { expect, test } from "./support/app.js";

test("the age and its deductions change without any dice, and change back", async ({ app }) => {
  await app.open("#/coc?scores=60,60,60,60,60,60,60,60&age=30");
  const first = await app.scores();
  await expect(app.tiles.first()).toContainText("30/12");

  await app.type("Age", "65");
  await app.type("Taken from STR", "20");
  expect((await app.scores()).slice(0, 5)).toEqual([40, 60, 60, 60, 45]);
  await app.expectSound();

  await app.type("Age", "90");
  await expect(app.notice).toContainText("from 15 to 89");
  await expect(app.field("Age")).toHaveValue("65");
  await app.type("Age", "30");
  expect(await app.scores()).toEqual(first);
});

test("a runner-up becomes the occupation", async ({ app, page }) => {
  await app.open("#/coc");
  const other = page.locator(".idea[aria-pressed=false]").first();
  const name = await other.locator("b").textContent();
  await other.click();
  await expect(page.locator(".summary")).toContainText(name);
});

test("a backstory entry is rerolled alone, or typed over and then kept", async ({ app, page }) => {
  await app.open("#/coc");
  const { backstory } = await app.character();
  await app.press("Reroll belief");
  const rerolled = (await app.character()).backstory;
  expect(Object.keys(backstory).filter((id) => backstory[id] !== rerolled[id])).toEqual(["beliefs"]);

  await app.type("Trait", "Hums <i>constantly</i>.");
  await app.press("Roll");
  await expect(page.getByRole("paragraph").filter({ hasText: "Hums <i>constantly</i>." })).toBeVisible();
  await expect(page.getByText("Chaosium Inc's Fan Material Policy")).toBeVisible();
});
