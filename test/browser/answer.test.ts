import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeLink } from "../../src/scenario/link.ts";
import { repo } from "../findings/scenarios.ts";
import { PHONE, useSite } from "./page.ts";

const site = useSite();

const MYLIB = { "src/mylib/__init__.py": "print('it works')\n", "main.py": "import mylib\n" };
const MOVED = writeLink(repo({ ...MYLIB, "SITE/mylib.pth": "/srv/old/src\n" }));
const SHADOWED = repo({
  ...MYLIB,
  "SITE/mylib.pth": "/repo/src\n",
  "SITE/mylib.py": "",
  "stub.pyi": "",
});

test("the first screen has the answer and its picture, and at most 25 controls", async () => {
  const app = await site.open();
  expect(await app.answer()).toContain("mylib is imported from /repo/src/mylib/__init__.py");
  expect((await app.route()).slice(-2)).toEqual([
    "sys.path[5], /repo/src, from mylib.pth:2. Result: mylib/__init__.py: imported.",
    "/home/dev/old-checkout/src, from mylib.pth:3. Result: does not exist.",
  ]);
  await app.idle();
  const controls = ":is(button, a, input, select, textarea):not(.monaco-editor *):visible";
  expect(await app.page.locator(controls).count()).toBeLessThanOrEqual(25);
});

test("the search moves down the entries, and each part leads to its step and line", async () => {
  const app = await site.open(writeLink(SHADOWED));
  await app.answer();
  const part = (text) => app.page.locator("[data-route] [role=option]", { hasText: text });
  await part(/^\s*0\s*\/repo\s*$/).click();
  expect(await app.currentStep()).toContain("/repo");
  expect((await app.route()).map((row) => row.includes("Result"))).toEqual([
    true,
    false,
    false,
    false,
  ]);

  await part("mylib.pth:1").click();
  expect(await app.currentStep()).toContain("/repo/src");
  expect(await app.openFile()).toBe("mylib.pth");

  await app.page.keyboard.press("End");
  await app.page.getByRole("listbox").focus();
  for (const key of ["ArrowDown", "ArrowUp", "Enter"]) await app.page.keyboard.press(key);
  expect(await app.openFile()).toBe("__init__.py");
});

test("a link with setup lines that names no file opens at the file that matters", async () => {
  const files = { ...MYLIB, "SITE/mylib.pth": "/srv/old/src\n" };
  const settings = { setup: ["touch a.py"], command: '.venv/bin/python -c "import mylib"' };
  const app = await site.open(writeLink(repo(files, settings)));
  expect(await app.openFile()).toBe("mylib.pth");
});

test("a Python that cannot start is answered with its error", async () => {
  const app = await site.open(writeLink(repo(MYLIB, { env: { PYTHONHOME: "/gone" } })));
  await expect.poll(app.answer).toMatch(/^The command fails with .*encodings/);
});

test("on Windows, the answer and its picture spell a path alike", async () => {
  const app = await site.open(writeLink(SHADOWED));
  await app.page.getByRole("combobox", { name: "Platform" }).selectOption("windows");
  await expect.poll(app.answer).toContain("C:\\repo\\.venv\\Lib\\site-packages\\mylib.py");
  expect((await app.route()).join()).toContain("mylib\\__init__.py: never reached");
});

test("in a narrow window, the files and the editor take turns beside the answer", async () => {
  const app = await site.open("", { viewport: { width: 1024, height: 768 } });
  await app.button("Files").click();
  await app.file("/repo/main.py").click();
  await expect.poll(app.editorText).toContain("import mylib");
  expect(await app.page.getByRole("region", { name: "Answer" }).isVisible()).toBe(true);
});

test("a step with no line does not leave a file looking current", async () => {
  const app = await site.open();
  const editor = app.page.getByRole("region", { name: "Editor" });
  await app.stepTo("Exit with code");
  expect(await editor.innerText()).toContain("not part of this step");
  await app.file("/repo/main.py").click();
  expect(await editor.innerText()).not.toContain("not part of this step");
});

test("any module can be looked up, by a click or by its name", async () => {
  const app = await site.open(writeLink(SHADOWED));
  const field = app.page.getByRole("combobox", { name: "Module name" });
  await field.fill("stub");
  await expect.poll(async () => (await app.route())[0]).toContain("stub.pyi: only a type stub");
  await field.fill("no name");
  await expect.poll(app.answer).toContain("Type a full module name");
  await app.choose("View", "sys.modules");
  await app.page
    .getByRole("list", { name: "sys.modules" })
    .getByRole("button", { name: "mylib" })
    .click();
  await expect.poll(async () => (await app.route()).at(-1)).toContain("never reached");
});

test("on a phone a failing link opens at its cause and its fix, and a double click fixes it once", async () => {
  const app = await site.open(MOVED, PHONE);
  await app.idle();
  expect(await app.answer()).toMatch(/mylib is not found.*Cause:.*\/srv\/old\/src.*Fix:/s);
  const line = app.page.locator("[data-current-line]");
  expect(await line.innerText()).toMatch(/main\.py:1\s+import mylib/);
  const { y, height } = await app.button("Apply fix").boundingBox();
  expect(y + height).toBeLessThan((await line.boundingBox()).y);
  expect(await app.page.getByRole("textbox", { name: "Command" }).isVisible()).toBe(false);

  await app.button("Apply fix").dblclick();
  await expect.poll(app.answer).toContain("is imported from /repo/src");
  expect(await app.page.locator(".toast").innerText()).toContain("The fix was applied.");
  await app.button("Command and settings").tap();
  expect(await app.page.getByRole("textbox", { name: "Command" }).isVisible()).toBe(true);
});

test("the picture is saved as an SVG that a browser can read", async () => {
  const app = await site.open(writeLink(SHADOWED));
  await app.answer();
  const saving = app.page.waitForEvent("download");
  await app.choose("View", "Save the picture as SVG");
  const svg = readFileSync(await (await saving).path(), "utf8");
  const words = await app.page.evaluate(
    (source) =>
      new DOMParser().parseFromString(source, "image/svg+xml").querySelector("svg > desc")
        ?.textContent,
    svg,
  );
  expect(words).toContain("mylib/__init__.py: never reached");
  expect(svg).toMatch(/<rect [^>]*fill="rgb\(255, 255, 255\)"/);
});

test("the embed has the answer, its cause and the picture, and changes nothing", async () => {
  const app = await site.blank();
  await app.page.goto(`${site.address}?embed${MOVED}`);
  await app.page.locator("[data-cause]").waitFor();
  expect(await app.answer()).toMatch(/mylib is not found.*Cause:.*Fix:/s);
  expect((await app.route()).at(-1)).toBe(
    "/repo/src, not on sys.path. Result: mylib/__init__.py: never searched.",
  );
  expect(await app.button("Apply fix").count()).toBe(0);
});

test("the answer names what the program takes from a library on trust", async () => {
  const scenario = repo({
    "main.py": "from fastlib import speed_up\n",
    "SITE/fastlib/__init__.py": "from ._native import *\n",
    "SITE/fastlib/_native.so": "\x7fELF".padEnd(64, "\0"),
    "SITE/fastlib-1.0.dist-info/RECORD": "fastlib/__init__.py,,\nfastlib/_native.so,,\n",
  });
  const app = await site.open(writeLink(scenario));
  expect(await app.answer()).toContain("is assumed to define fastlib.speed_up");
});
