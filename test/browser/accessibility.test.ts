import AxeBuilder from "@axe-core/playwright";
import { expect, test, vi } from "vitest";
import { linkTo, PHONE, useSite } from "./page.ts";

const site = useSite();

vi.setConfig({ testTimeout: 300_000 });

const LOOKS = [
  ["light", { colorScheme: "light", reducedMotion: "reduce" }],
  ["dark", { colorScheme: "dark", reducedMotion: "reduce" }],
  ["phone", { ...PHONE, reducedMotion: "reduce" }],
];

async function expectAccessible({ page }, view: string) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(serious, view).toEqual([]);
}

async function checkPopups(app, openers: string[]) {
  for (const opener of openers) {
    await app.button(opener).click();
    await app.page.locator("dialog[open], [role=menu]").waitFor();
    await expectAccessible(app, opener);
    await app.page.keyboard.press("Escape");
  }
}

test.each(LOOKS)("axe finds nothing serious in the playground: %s", async (look, options) => {
  const app = await site.open("", options);
  await app.editor.waitFor();
  for (let count = 0; count < 7; count++) await app.page.keyboard.press("ArrowRight");
  await expectAccessible(app, "the first view");
  await checkPopups(app, ["Examples", "Share", "Variables", "Learn"]);
  if (look === "phone") {
    for (const column of ["Files", "Steps"]) {
      await app.button(column).click();
      await expectAccessible(app, column);
    }
    return;
  }
  await checkPopups(app, ["Help", "Saved work", "Add", "Why this file?", "Compare", "Shrink"]);
  const tabSets = [
    ["Findings", "Terminal", "sys.meta_path"],
    ["Import surface", "sys.modules"],
    ["Checkers"],
  ];
  for (const names of tabSets) {
    for (const name of names) await app.page.getByRole("tab", { name }).click();
    await app.page.waitForLoadState("networkidle");
    await expect.poll(() => app.page.locator("[aria-busy=true]").count()).toBe(0);
    await expectAccessible(app, names.join());
  }
});

test.each(LOOKS)("axe finds nothing serious in the teaching views: %s", async (_, options) => {
  const text = "# Title\n\nA [link](https://example.invalid/) and `code`.\n\n> Quoted\n\n- Item";
  const files = { "/repo/main.py": "import sqlite3\nsqlite3.connect('a')\nimport missing\n" };
  const link = linkTo(files, {}, { notes: [{ text }, { step: "path-line.9", text }] });
  const app = await site.open(link, options);
  await app.page.getByRole("note").waitFor();
  await expectAccessible(app, "notes");
  await checkPopups(app, ["Edit this note", "All notes"]);
  for (const mode of ["present", "embed"]) {
    await app.page.goto(`${site.address}?${mode}${link}`);
    await app.page.locator("[data-stage][aria-busy=false]").waitFor();
    await app.page.keyboard.press("End");
    await expectAccessible(app, mode);
  }
});

test("nothing moves for a visitor who asks for reduced motion", async () => {
  const animations = ({ page }) =>
    page.locator(".inviting").evaluate((button) => getComputedStyle(button).animationName);
  expect(await animations(await site.open())).not.toBe("none");
  const calm = await site.open("", { reducedMotion: "reduce" });
  await calm.editor.waitFor();
  expect(await animations(calm)).toBe("none");
  expect(await calm.page.evaluate(() => document.getAnimations().length)).toBe(0);
});
