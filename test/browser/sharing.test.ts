import { expect, onTestFinished, test, vi } from "vitest";
import { LOOPBACK, serve } from "../../src/cli/serve.ts";
import { decodeLink } from "../../src/index.ts";
import { download, drop, zipOnDisk } from "./disk.ts";
import { SITE, useSite } from "./page.ts";

const site = useSite();

const SECRET = "hunter2";
const PROJECT = {
  "proj/.venv/pyvenv.cfg": "home = /usr/bin\nversion = 3.13.1\n",
  "proj/.venv/pip.conf": SECRET,
  "proj/main.py": `print("${SECRET}")\nfrom random import choice\n`,
  "proj/random.py": `KEY = "${SECRET}"\n`,
  ...Object.fromEntries(
    [".envrc", ".pypirc", "id_rsa", "secrets.toml"].map((name) => [`proj/${name}`, SECRET]),
  ),
};

async function openProject() {
  const app = await site.open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await drop(app, zipOnDisk(PROJECT));
  await app.button("Open").click();
  await expect.poll(app.output).toContain("cannot import name 'choice'");
  return app;
}

const field = ({ page }, name) => page.getByRole("textbox", { name, exact: true }).inputValue();

test("opened files reach neither the address bar nor a link, after an edit and a reload too", async () => {
  const app = await openProject();
  const expectPrivate = async () => {
    expect(app.page.url()).toBe(site.address);
    const shared = JSON.stringify(decodeLink(await app.shareLink()));
    expect(shared).toContain("/repo/random.py");
    expect(shared).not.toMatch(/hunter2|envrc|id_rsa/);
  };
  await expectPrivate();
  await app.file("/repo/main.py").click();
  await app.type("# an edit\n");
  await expectPrivate();
  await app.reload();
  await expectPrivate();
});

test("Share lists what the reduced link holds, and every other form is reduced too", async () => {
  const app = await openProject();
  await app.button("Share").click();
  const list = app.page.getByRole("region", { name: "What the link holds" });
  await list.getByText("main.py", { exact: true }).click();
  const names = await list.locator("summary code").allInnerTexts();
  expect(names.indexOf("main.py")).toBeLessThan(names.indexOf(".venv/bin/python"));
  expect(await list.innerText()).toContain("from random import choice");

  const embedded = /#v1[^"]+/.exec(await field(app, "Embed code"))[0];
  await app.button(/^Copy Markdown/).click();
  await app.page.getByText("restores the scenario").waitFor();
  const report = await app.page.evaluate(() => navigator.clipboard.readText());
  expect(report).toContain("cannot import name 'choice'");
  const forms = [decodeLink(embedded), report, decodeLink(/#v1[\w.-]+/.exec(report)[0])];
  expect(JSON.stringify(forms) + (await download(app, /^JSON/))).not.toContain(SECRET);

  await app.page.getByLabel("Include all files").check();
  await app.page.getByRole("alert").getByText("can read every file").waitFor();
  expect(decodeLink(await field(app, "Link")).files["/repo/id_rsa"]).toBe(SECRET);

  await app.page.keyboard.press("Escape");
  expect(JSON.stringify(decodeLink(await app.shareLink()))).not.toContain(SECRET);
});

test("a local link says so, and PTHFINDER_URL points links to a public playground", async () => {
  const app = await site.open();
  await app.button("Share").click();
  await app.page.getByText("This link works only on your computer.").waitFor();

  vi.stubEnv("PTHFINDER_URL", "https://example.org/p/");
  const server = await serve(SITE, 0).finally(() => vi.unstubAllEnvs());
  onTestFinished(() => void server.close());
  const address = `http://${LOOPBACK}:${server.address().port}/`;
  site.alsoAllow(address);
  await app.load(address);
  await app.button("Share").click();
  expect(await field(app, "Link")).toMatch(/^https:\/\/example\.org\/p\/#v1/);
  expect(await field(app, "Embed code")).toContain("https://example.org/p/?embed#v1");
  expect(await app.page.getByText("only on your computer").count()).toBe(0);
});
