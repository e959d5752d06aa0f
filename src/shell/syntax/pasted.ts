import type { Platform } from "../../system/paths.ts";
import { CommandError, UnfinishedInput } from "../errors.ts";
import { parse } from "./parse.ts";

/** `$ `, `(.venv) $ `, `me@host:~/repo$ ` or `C:\repo>`. */
const PROMPT = /^\s*(?:\([^()]+\) ?)?(?:(?:\S+@\S+)?[$%] |(?:PS )?[A-Z]:\\[^>]*> ?)/;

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
export function splitCommands(text: string, platform: Platform): string[] {
  const lines = text.split(/\r?\n/);
  const isTranscript = PROMPT.test(lines.find((line) => /^\s*[^\s#]/.test(line)) ?? "");
  const commands: string[] = [];
  let open: string | undefined;
  for (const line of lines) {
    if (open === undefined && isTranscript && !PROMPT.test(line)) continue;
    if (open === undefined) open = (isTranscript ? line.replace(PROMPT, "") : line).trimStart();
    else open += `\n${isTranscript ? line.replace(/^>( |$)/, "") : line}`;
    if (isUnfinished(open, platform)) continue;
    commands.push(open);
    open = undefined;
  }
  return [...commands, open ?? ""].filter((command) => /^[^#]/.test(command));
}
