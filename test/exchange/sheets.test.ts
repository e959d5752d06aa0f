import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { judge } from "../../src/exchange/judge.ts";
import { parseSheet } from "../../src/exchange/sheet.ts";
import { applySetup, run } from "../../src/index.ts";
import { findAnchor } from "../../src/trace/anchor.ts";

const FOLDER = new URL("../../examples/", import.meta.url);

const SHEETS = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => /\/.*\.md$/.test(name));

async function broken(scenario, claims, lines = []) {
  const setup = [...(scenario.setup ?? []), ...lines];
  const verdicts = await judge({ ...scenario, setup }, claims);
  return verdicts.flatMap(({ holds, seen }, at) => (holds ? [] : [`${claims[at].text}: ${seen}`]));
}

async function checkPart({ scenario: written, view, choices, claims, goal, solution, cheats }) {
  const scenario = await applySetup(written);
  expect.soft(await broken(scenario, claims)).toEqual([]);
  if (view.file) expect.soft(Object.keys(scenario.files)).toContain(view.file);
  if (view.step) {
    const { steps } = await run(scenario);
    expect.soft(findAnchor(steps, view.step), `the step ${view.step}`).toBeDefined();
  }
  if (choices.length > 0) expect.soft(choices.filter(({ isRight }) => isRight)).toHaveLength(1);
  if (goal.length === 0) return;
  expect.soft(await broken(scenario, goal), "the goal is met at the start").not.toEqual([]);
  expect.soft(await broken(scenario, goal, solution), "after the solution").toEqual([]);
  for (const cheat of cheats) {
    expect.soft(await broken(scenario, goal, cheat), `the cheat ${cheat} works`).not.toEqual([]);
  }
}

describe.each(SHEETS)("%s", (name) => {
  test("says only what the engine bears out", { timeout: 120_000 }, async () => {
    const { title, summary, parts } = parseSheet(readFileSync(new URL(name, FOLDER), "utf8"));
    expect(title && summary).not.toBe("");
    expect(parts.flatMap(({ claims, goal }) => [...claims, ...goal])).not.toEqual([]);
    for (const part of parts) await checkPart(part);
  });
});
