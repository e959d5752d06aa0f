import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { listWork, WorkSlot } from "../../src/app/storage/saved-work.ts";

const SAMPLE = readFileSync(new URL("samples/saved-work-1.json", import.meta.url), "utf8");

function storageWith(text) {
  const items = new Map([["pthfinder:work:a", text]]);
  return () => ({
    length: items.size,
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
}

function twoTabs() {
  const storage = storageWith(SAMPLE);
  const [first, second] = [new WorkSlot(storage), new WorkSlot(storage)];
  second.open("a");
  const titles = () => listWork(storage).map(({ title }) => title);
  return { first, second, work: first.open("a"), titles };
}

test("format 1 opens", () => {
  expect(new WorkSlot(storageWith(SAMPLE)).open("a")).toMatchObject({
    title: "A sample",
    scenario: { files: { "/repo/main.py": "print(1)\n" } },
    view: { file: "/repo/main.py", step: "program.1" },
  });
});

test("newer or damaged work is refused, and still listed", () => {
  const newer = storageWith('{"format": 2}');
  expect(() => new WorkSlot(newer).open("a")).toThrow("newer pthfinder");
  expect(() => new WorkSlot(storageWith("{")).open("a")).toThrow();
  expect(listWork(newer)).toHaveLength(1);
});

test("two tabs that both edit keep both results", () => {
  const { first, second, work, titles } = twoTabs();
  first.saveEdit({ ...work, title: "first" });
  second.saveEdit({ ...work, title: "second" });
  expect(titles().sort()).toEqual(["first", "second"]);
});

test("a tab that only looks neither overwrites nor causes a copy", () => {
  const { first, second, work, titles } = twoTabs();
  second.saveView(work);
  first.saveEdit({ ...work, title: "edited" });
  second.saveView(work);
  expect(titles()).toEqual(["edited"]);
});
