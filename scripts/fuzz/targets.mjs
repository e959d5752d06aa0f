import { calls, tampering } from "./targets/calls.mjs";
import { checkers, packaging, pytest, startup } from "./targets/configs.mjs";
import { link, markdown, scenario, zip } from "./targets/formats.mjs";
import { paste } from "./targets/paste.mjs";
import { shell } from "./targets/shell.mjs";
import { source } from "./targets/source.mjs";

/** Each has `make(random, product)`, which gives an input as JSON data, and `feed(input, product)`. */
export const TARGETS = new Map(
  Object.entries({
    ...{ link, scenario, markdown, paste, zip, shell },
    ...{ source, calls, tampering, startup, packaging, pytest, checkers },
  }),
);
