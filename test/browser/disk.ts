// Files that go between the disk and the page.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { onTestFinished } from "vitest";

/** Drags a real file or folder in from outside the browser. */
export async function drop({ page }, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 350, data });
  }
}

export function onDisk(files) {
  const folder = fs.mkdtempSync(join(tmpdir(), "exchange-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function zipOnDisk(files) {
  const members = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return join(onDisk({ "proj.zip": zipSync(Object.fromEntries(members)) }), "proj.zip");
}

export async function download(app, name) {
  const arrival = app.page.waitForEvent("download");
  await app.button(name).click();
  return fs.readFileSync(await (await arrival).path());
}
