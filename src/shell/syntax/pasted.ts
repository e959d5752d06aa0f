import type { Platform } from "../../system/paths.ts";
import { CommandError, UnfinishedInput } from "../errors.ts";
import { parse } from "./parse.ts";

/** `$ `, `(.venv) $ `, `me@host:~/repo$ `, `[me@host repo]# `, `me@mac repo % `, `❯ ` or `C:\repo>`. */
export const PROMPT =
  /^\s*(?:\([^()]+\) ?)?(?:(?:\[?[\w.-]+@[\w.-]+(?::\S*?| \S+? ?)?[$%#]|[$%❯])(?: |$)|(?:PS )?[A-Z]:\\[^>]*> ?)/;

/** A command, and the lines below it that are not commands. */
export interface Exchange {
  command: string;
  output: string[];
}

export function isUnfinished(text: string, platform: Platform): boolean {
  try {
    parse(text, platform);
    return false;
  } catch (error) {
    if (error instanceof CommandError) return error instanceof UnfinishedInput;
    throw error;
  }
}

/** Splits pasted text into commands. In a transcript with prompts, the other lines are output. */
export function splitExchanges(text: string, platform: Platform): Exchange[] {
  const lines = text.split(/\r?\n/);
  const isTranscript = PROMPT.test(lines.find((line) => /^\s*[^\s#]/.test(line)) ?? "");
  const exchanges: Exchange[] = [];
  let open: string | undefined;
  for (const line of lines) {
    if (open === undefined && isTranscript && !PROMPT.test(line)) {
      exchanges.at(-1)?.output.push(line);
      continue;
    }
    if (open === undefined) open = (isTranscript ? line.replace(PROMPT, "") : line).trimStart();
    else open += `\n${isTranscript ? line.replace(/^>( |$)/, "") : line}`;
    if (isUnfinished(open, platform)) continue;
    exchanges.push({ command: open, output: [] });
    open = undefined;
  }
  exchanges.push({ command: open ?? "", output: [] });
  return exchanges.filter(({ command }) => /^[^#]/.test(command));
}

export function splitCommands(text: string, platform: Platform): string[] {
  return splitExchanges(text, platform).map(({ command }) => command);
}
