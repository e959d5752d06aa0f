import { SvelteMap } from "svelte/reactivity";
import { Dialogue, nameSome, type Imported } from "../../exchange/import/imported.ts";
import { readProject, readSources, type Source } from "../../exchange/import/read-files.ts";
import { readText } from "../../exchange/import/read-text.ts";
import { listZip } from "../../exchange/import/read-zip.ts";
import { assertWithin, quote } from "../../scenario/error.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { messageOf } from "../errors.ts";
import type { Arrival } from "./arrival.ts";
import { sourceOf, walk } from "./dropped.ts";

type Reader = (dialogue: Dialogue) => Imported;

interface Progress {
  done: number;
  /** Unknown while the files are still being listed. */
  total?: number;
}

const ZIP = /\.(zip|whl|pyz)$/i;
const DOCUMENT = /\.(json|md|markdown|txt|log)$/i;
const OTHER_ARCHIVE = /\.(tar|t?gz|bz2|xz|zst|7z|rar)$/i;
/** How long the page may go without painting while it reads. */
const BUSY_MS = 50;

/** What the Open dialog has been given, and what that reads as. */
export class Opening {
  text = $state.raw("");
  progress = $state.raw<Progress>();
  readonly answers = new SvelteMap<string, string>();
  private reader = $state.raw<Reader>();
  private failure = $state.raw<string>();
  /** Counts the inputs, so that reading one stops when another comes. */
  private turn = 0;

  readonly result = $derived.by(() => {
    if (this.failure !== undefined) return { problem: this.failure };
    const dialogue = new Dialogue(this.answers);
    try {
      return { imported: this.reader?.(dialogue), dialogue };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  });

  clear(): void {
    this.turn++;
    this.text = "";
    this.reader = this.failure = this.progress = undefined;
  }

  async take(arrival: Arrival): Promise<void> {
    this.clear();
    if ("text" in arrival) {
      this.text = arrival.text;
      if (arrival.text.trim() !== "") this.reader = (dialogue) => readText(arrival.text, dialogue);
      return;
    }
    const { turn } = this;
    const report = (progress: Progress) => {
      if (turn !== this.turn) throw new Error("Another input took over.");
      this.progress = progress;
    };
    report({ done: 0 });
    const outcome = await readerOf(arrival.files, arrival.entries, report).catch(messageOf);
    if (turn !== this.turn) return;
    this.progress = undefined;
    if (typeof outcome === "string") this.failure = outcome;
    else this.reader = outcome;
  }
}

async function readerOf(
  files: File[],
  entries: FileSystemEntry[],
  report: (progress: Progress) => void,
): Promise<Reader> {
  const hasFolder = entries.some(({ isDirectory }) => isDirectory);
  const [first] = files;
  const only = files.length === 1 && !hasFolder && !first?.webkitRelativePath ? first : undefined;
  const name = only?.name.replace(/\.\w+$/, "") ?? "Dropped files";
  if (only && OTHER_ARCHIVE.test(only.name)) {
    throw new Error(`${quote(only.name)} is not a zip. Unpack it, and drop the folder.`);
  }
  if (only && DOCUMENT.test(only.name)) {
    assertWithin(LIMITS.documentSize, only.size, quote(only.name), "bytes");
    const text = await only.text();
    return (dialogue) => readText(text, dialogue);
  }

  let sources: Source[];
  let unreadable: string[] = [];
  if (only && ZIP.test(only.name)) sources = await listZip(only);
  else if (hasFolder) ({ sources, unreadable } = await walk(entries, (done) => report({ done })));
  else sources = files.map((file) => sourceOf(file));

  let paintedAt = performance.now();
  const contents = await readSources(sources, async (done, total) => {
    report({ done, total });
    if (performance.now() - paintedAt < BUSY_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    paintedAt = performance.now();
  });
  const isFromFolder = hasFolder || Boolean(first?.webkitRelativePath);
  return (dialogue) => {
    const imported = readProject(contents, name, dialogue);
    if (isFromFolder)
      dialogue.remark("Browsers lose symlinks. If one matters, open a zip instead.");
    if (unreadable.length > 0) dialogue.remark(`The browser refused ${nameSome(unreadable)}.`);
    return imported;
  };
}
