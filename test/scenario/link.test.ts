import { readFileSync } from "node:fs";
import { constants, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/scenario/limits.ts";
import { readLink, writeLink } from "../../src/scenario/link.ts";
import { errorOf, SAMPLE } from "./sample.ts";

const VIEW = { file: "/repo/main.py", step: "path-line.2" };
const fragment = writeLink(SAMPLE, VIEW);
const url = `https://example.org/play/${fragment}`;

const reasonFor = (link) => errorOf(() => readLink(link)).reason;

/** Makes a link from docs/formats.md alone, with another deflater. */
function pack(deflated) {
  const payload = Buffer.concat([deflated, Buffer.of(0)]).toString("base64url");
  const step = (hash, byte) => Math.imul(hash ^ byte, 0x01000193);
  const sum = Buffer.from(payload).reduce(step, 0x811c9dc5) >>> 0;
  return `#v1.${payload.length}.${sum.toString(16).padStart(8, "0")}.${payload}`;
}

const packJson = (contents) => pack(deflateRawSync(JSON.stringify(contents)));

test("opens a link that the first release wrote", () => {
  const link = readFileSync(new URL("../samples/link-1.txt", import.meta.url), "utf8");
  expect(readLink(link)).toEqual({ scenario: SAMPLE, view: VIEW });
});

test("opens a link that was made from the description, and ignores later fields", () => {
  const link = packJson({ scenario: SAMPLE, view: { later: 1 }, later: {} });
  expect(readLink(link)).toEqual({ scenario: SAMPLE, view: {} });
});

test("any text comes back exactly, in a link that ends in a letter", () => {
  const property = fc.property(fc.string({ unit: "binary", maxLength: 200 }), (text) => {
    const scenario = { ...SAMPLE, files: { "/a": `${text}\ud800` } };
    const link = writeLink(scenario);
    expect(link).toMatch(/^#[\w.-]+A$/);
    expect(readLink(link).scenario).toEqual(scenario);
  });
  fc.assert(property, { seed: 1 });
});

test("a link of many slices comes back exactly", () => {
  const text = Array.from({ length: 50_000 }, (_, index) => `é${Math.sin(index)}`).join("");
  const scenario = { ...SAMPLE, files: { "/a": text } };
  expect(readLink(writeLink(scenario)).scenario.files["/a"] === text).toBe(true);
});

test.each([
  ["without its #", fragment.slice(1)],
  ["wrapped", url.replace(/.{40}/g, "$&\r\n")],
  ["wrapped in a reply", url.replace(/.{40}/g, "$&\n> > ")],
  ["with soft breaks", url.replace(/.{40}/g, "$&=\r\n")],
  ["with invisible breaks", url.replace(/.{40}/g, "$&\u200b")],
  ["wrapped and then opened", encodeURI(url.replace(/.{40}/g, "$& \u200b"))],
  ["in a sentence", `Look (${url}). Odd, no?`],
  ["in angle brackets", `<${url}>`],
  ["inside a redirect", `https://mail.example/?u=${encodeURIComponent(url)}&id=1`],
  ["encoded twice", encodeURIComponent(encodeURIComponent(url))],
])("opens a link %s", (_how, link) => {
  expect(readLink(link)).toEqual({ scenario: SAMPLE, view: VIEW });
});

test("a link cut at any point says so", () => {
  for (let length = 2; length < fragment.length; length++) {
    expect(reasonFor(fragment.slice(0, length)), `at ${length}`).toBe("cut-off");
  }
  expect(reasonFor(`${url.slice(0, -2)}...`)).toBe("cut-off");
});

test("a link with any one character of its payload changed says that it is damaged", () => {
  for (let at = fragment.lastIndexOf(".") + 1; at < fragment.length - 1; at++) {
    for (const character of [fragment[at] === "x" ? "y" : "x", "!"]) {
      expect(reasonFor(fragment.slice(0, at) + character + fragment.slice(at + 1))).toBe("damaged");
    }
  }
});

test.each([
  ["not-a-link", ""],
  ["not-a-link", "https://example.org/#install"],
  ["not-a-link", undefined],
  ["newer", "#v2.anything"],
  ["newer", packJson({ scenario: { ...SAMPLE, python: "3.16" }, view: {} })],
  ["damaged", packJson({ scenario: { ...SAMPLE, cwd: "x" }, view: {} })],
  ["damaged", packJson(null)],
  ["damaged", pack(Buffer.from("not deflate"))],
  ["too-large", `#v1.${LIMITS.linkLength + 1}.00000000.A`],
])("gives %s for bad link %#", (reason, link) => {
  expect(reasonFor(link)).toBe(reason);
});

test("refuses a link that inflates to gigabytes", () => {
  const block = deflateRawSync(Buffer.alloc(2 ** 20, " "), { finishFlush: constants.Z_FULL_FLUSH });
  expect(reasonFor(pack(Buffer.concat(Array(4096).fill(block))))).toBe("too-large");
});

test("writes no link that could not be opened", () => {
  expect(() => writeLink({ ...SAMPLE, cwd: "x" })).toThrow("not an absolute path");
  const text = "x".repeat(LIMITS.fileSize);
  const files = { "/a": text, "/b": text, "/c": text, "/d": text };
  expect(errorOf(() => writeLink({ ...SAMPLE, files })).reason).toBe("too-large");
});
