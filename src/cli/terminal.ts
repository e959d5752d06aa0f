const COLOURS = { dim: 2, bold: 1, red: 31, green: 32, yellow: 33 } as const;

export type Colour = keyof typeof COLOURS;

export type Paint = (colour: Colour | undefined, text: string) => string;

const withColour: Paint = (colour, text) =>
  colour ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text;

const withoutColour: Paint = (_colour, text) => text;

/** Control characters, and those that make a terminal reorder or break a line. */
const UNSAFE = /[^\P{Cc}\t]|[\p{Bidi_Control}\u2028\u2029]/gu;

/** Users' text as one line that cannot give a terminal orders. The escapes are also valid JSON. */
export function inert(text: string): string {
  return text.replace(UNSAFE, (character) => {
    if (character === "\n") return "\\n";
    if (character === "\r") return "\\r";
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

export function printJson(value: unknown): void {
  const lines = JSON.stringify(value, null, 2).split("\n");
  process.stdout.write(`${lines.map(inert).join("\n")}\n`);
}

export function paintForStdout(): Paint {
  return process.stdout.isTTY && process.stdout.hasColors() ? withColour : withoutColour;
}
