import { expect, test } from "./support/app.js";

test("the age and its deductions change without any dice, and change back", async ({ app }) => {
  await app.open("#/coc?scores=60,60,60,60,60,60,60,60&age=30");
  const first = await app.scores();
  await expect(app.tiles.first()).toContainText("30/12");

  await app.tab("Build");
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
  await app.press("Suggestions");
  const other = page.locator(".idea[aria-pressed=false]").first();
  const name = await other.locator(".name").textContent();
  await other.click();
  await expect(page.locator(".summary")).toContainText(name.trim());
});

test("a backstory entry is rerolled alone, or typed over and then kept", async ({ app, page }) => {
  await app.open("#/coc");
  const { backstory } = await app.character();
  await app.edit("Story", "Backstory");
  await app.press("Reroll belief");
  const rerolled = (await app.character()).backstory;
  expect(Object.keys(backstory).filter((id) => backstory[id] !== rerolled[id])).toEqual(["belief"]);

  await app.type("Trait", "Hums <i>constantly</i>.");
  await app.press("Roll");
  await expect(page.locator(".tagline")).toHaveText("Hums <i>constantly</i>.");
  await app.press("Done with backstory");
  await expect(app.card("Backstory")).toContainText("Trait (locked) Hums <i>constantly</i>.");
  await expect(page.getByText("Chaosium Inc's Fan Material Policy")).toBeVisible();
});

test("points move by hand, and a change of age says what moved", async ({ app, page }) => {
  await app.open("#/coc?occupation=doctor-of-medicine&age=30&seed=1");
  await expect(app.card("Skills")).toContainText("Points can raise a skill to 75 at most.");
  await app.press("Edit skills");
  await page.getByText("Spend the points differently").click();
  const own = page.getByRole("group", { name: "Occupation points" });
  const lower = own.getByRole("button", { name: "Lower Medicine" });
  await lower.hover();
  const place = await lower.boundingBox();
  await lower.click();
  expect(await lower.boundingBox()).toEqual(place);
  await expect(own).toContainText("Occupation points left: 5 of");
  await expect(page.getByText("Unspent: 5 occupation points")).toBeVisible();
  await own.getByRole("button", { name: "Raise Science (Biology)" }).click();
  await expect(own).toContainText("Occupation points left: 0 of");

  await page.getByRole("group", { name: "Interest points" }).getByRole("button", { name: /^Lower/ }).first().click();
  await app.press("Add a skill");
  await app.field("Search").fill("read lips");
  await app.expectSound();
  await page.getByRole("button", { name: /^Read Lips/ }).click();
  expect((await app.character()).skills).toContainEqual(expect.objectContaining({ id: "read-lips", value: 6 }));

  await app.tab("Build");
  await app.type("Age", "17");
  await expect(app.notice).toContainText(/went from \d+ points to \d+: there are only \d+ occupation points.*EDU \d+ → \d+/);
  await app.expectSound();
});

test("the Handbook's occupations are offered to its owners, and can be searched", async ({ app, page }) => {
  await app.open("#/coc");
  await app.inDialog("Suggestions", () => expect(app.button("All occupations (27)")).toBeVisible());
  await app.choose("I own the Handbook");
  await app.press("Suggestions");
  await page.getByRole("button", { name: /^All occupations \(11/ }).click();
  await app.field("Search").fill("zookeeper");
  await page.getByRole("dialog").getByRole("button", { name: /^Zookeeper/ }).click();
  expect((await app.character()).occupation).toBe("zookeeper");
});

test("dice from the table are typed in, and placed values swap", async ({ app }) => {
  await app.open("#/coc?age=30");
  await app.choose("Typed in");
  await app.inOptions(() => app.type("Eight totals", "3 18 12 10 10 12 10 18"));
  expect((await app.scores()).slice(0, 3)).toEqual([15, 90, 60]);
  await app.press("Edit characteristics");
  await app.tiles.nth(0).click();
  await app.tiles.nth(1).click();
  expect((await app.scores()).slice(0, 3)).toEqual([90, 15, 60]);
});
