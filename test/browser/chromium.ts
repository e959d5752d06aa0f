import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

const PROGRAMS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** The browser that `CHROME_PATH` names, or else one on `PATH`, or else a newly installed one. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser() ?? installBrowser(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

function findBrowser(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  const candidates = [chosen, ...PROGRAMS.map(findOnPath), chromium.executablePath()];
  return candidates.find((path) => path && existsSync(path));
}

export function findOnPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}

function installBrowser(): string {
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, {
      stdio: ["ignore", "ignore", "inherit"],
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });

  if (process.getuid?.() === 0 && findOnPath("apt-get")) {
    console.warn("No Chrome or Chromium was found. Installing the chromium package with apt.");
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium");
  } else {
    console.warn("No Chrome or Chromium was found. Downloading Playwright's Chromium.");
    run("npx", "playwright-core", "install", "chromium", "--no-shell");
  }
  const installed = findBrowser();
  if (!installed) throw new Error("No browser could be installed. Set CHROME_PATH to one.");
  return installed;
}
