import { characters, expect, test } from "./support/app.js";
import { printed, squeezed } from "./support/pdf.js";

const signed = (number) => (number < 0 ? `${number}` : `+${number}`);
const spaced = (id) => id.replaceAll("-", " ");

/** What each game's paper must say, from the JSON. */
const VALUES = {
  dnd: (hero) => [
    `Hit points ${hero.hit_points}`,
    `Armour class ${hero.armor_class}`,
    `Initiative ${signed(hero.initiative)}`,
    ...Object.entries(hero.abilities).map(([id, ability]) => `${id} ${ability.score} ${signed(ability.modifier)}`),
    ...Object.entries(hero.skills).map(([id, skill]) => `${spaced(id)} ${signed(skill.bonus)}`),
    ...hero.attacks.flatMap((attack) => [attack.name, attack.damage]),
    // An increase is listed by what it raised.
    ...hero.feature_details.filter((feature) => feature.name !== "Ability Score Improvement").flatMap((feature) => [feature.name, feature.numbers, feature.summary]),
    ...Object.values(hero.story),
  ],
  coc: (person) => [
    `Sanity ${person.sanity}`,
    `Luck ${person.luck}`,
    ...Object.entries(person.characteristics).map(([id, value]) => `${id} ${value}`),
    ...person.skills.map((skill) => `${skill.name} ${skill.value}`),
    ...Object.values(person.backstory),
    "Chaosium Inc's Fan Material Policy",
  ],
  npc: (npc) => [...Object.entries(npc.abilities).map(([id, ability]) => `${id} ${ability.score}`), ...Object.values(npc.story)],
};

const missing = (values, pages) => values.filter((value) => !pages.join("").includes(squeezed(value)));
const valuesOf = (character) => [character.name, ...VALUES[character.game](character)];

for (const [address, most] of [
  ["coc?seed=1", 1],
  ["coc?era=modern&books=handbook&age=70&seed=2", 1],
  ["dnd?class=wizard&species=elf&seed=1", 1],
  ["dnd?class=cleric&rules=2014&seed=1", 1],
  ["dnd?class=druid:5&seed=1", 2],
  ["dnd?class=wizard:20&seed=1", 4],
  ["dnd?class=cleric:20&rules=2014&seed=1", 4],
  ["npc?seed=1", 1],
]) {
  test(`${address} prints whole on at most ${most} pages`, async ({ app, page }) => {
    await app.open(`#/${address}`);
    const entries = [];
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      // Level up is a control, and repeats what the other cards have.
      entries.push(...(await page.locator(".card:not([aria-label='Level up']) .item .words > *").allTextContents()));
    }
    const values = [...valuesOf(await app.character()), ...entries];
    for (const format of ["A4", "Letter"]) {
      const pages = await printed(page, format);
      expect(pages.length).toBeLessThanOrEqual(most);
      expect(missing(values, pages)).toEqual([]);
      expect(pages.join("")).not.toMatch(/undoredo|rollcall/);
    }
    await expect(page.locator("#paper .qr")).toHaveCount(1);
  });
}

test("five level-5 pregens are four taps from a first visit, and each starts a page", async ({ app, page }) => {
  await page.addInitScript(() => (window.print = () => (window.isPrinting = true)));
  await app.open();
  await app.follow("Party");
  // A list takes two taps.
  await app.field("Level").selectOption("5");
  await app.press("Print");
  expect(await page.evaluate(() => window.isPrinting)).toBe(true);

  const [party, pages] = [characters("open", await app.link()), await printed(page, "Letter")];
  expect(party.map(({ level }) => level)).toEqual([5, 5, 5, 5, 5]);
  const starts = party.map(({ name }) => pages.findIndex((text) => text.startsWith(squeezed(name))));
  party.forEach((member, seat) => {
    const own = pages.slice(starts[seat], starts[seat + 1]);
    expect([1, 2]).toContain(own.length);
    expect(missing(valuesOf(member), own)).toEqual([]);
  });
});

test("NPCs print as cards, none of them across two pages", async ({ app, page }) => {
  await app.open("#/npc");
  await app.follow("Party");
  const pages = await printed(page);
  expect(pages).toHaveLength(2);
  for (const npc of characters("open", await app.link())) {
    expect(missing(valuesOf(npc), pages.filter((text) => text.includes(squeezed(npc.name))))).toEqual([]);
  }
});
