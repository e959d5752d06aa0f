import { calls, tampering } from "./targets/calls.mjs";
import { checkers, packaging, pytest, startup } from "./targets/configs.mjs";
import { link, markdown, scenario, zip } from "./targets/formats.mjs";
import { paste } from "./targets/paste.mjs";
import { shell } from "./targets/shell.mjs";
import { source } from "./targets/source.mjs";

/**
 * Each has `make(random, product)`, which gives an input as JSON data, and `feed(input, product)`.
 * A quick one also says how many inputs it takes in a round.
 */
export const TARGETS = new Map(
  Object.entries({
    link: { ...link, perRound: 10 },
    markdown: { ...markdown, perRound: 10 },
    paste: { ...paste, perRound: 10 },
    shell: { ...shell, perRound: 3 },
    source: { ...source, perRound: 3 },
    ...{ scenario, zip, calls, tampering, startup, packaging, pytest, checkers },
  }),
);
