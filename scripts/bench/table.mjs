import { format } from "prettier";

const HEADINGS = ["Measure", "Target", "pthfinder", "Peer", "Result"];

export function percentile(values, share) {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length * share)];
}

export const median = (values) => percentile(values, 0.5);

const THREE_DIGITS = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

export const rounded = (value) => THREE_DIGITS.format(value);
export const counted = (value) => value.toLocaleString("en-US");
export const duration = (ms) => (ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`);
export const size = (bytes) =>
  bytes < 1e6 ? `${rounded(bytes / 1e3)} KB` : `${rounded(bytes / 1e6)} MB`;

/** `share` is the figure over the most that its target allows. A row without one is for scale. */
function verdict(share) {
  if (share === undefined) return "";
  return share <= 1 ? "met" : `**missed** by ${Math.ceil((share - 1) * 100)}%`;
}

export function markdownTable(rows) {
  const body = rows.map(({ measure, target = "", figure, peer = "", share }) => [
    measure,
    target,
    figure,
    peer,
    verdict(share),
  ]);
  const lines = [HEADINGS, HEADINGS.map(() => "---"), ...body];
  const text = lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
  return format(text, { parser: "markdown" });
}
