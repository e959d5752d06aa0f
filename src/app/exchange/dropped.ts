import { SKIPPED, type Source } from "../../exchange/import/read-files.ts";
import { assertWithin } from "../../scenario/error.ts";
import { LIMITS } from "../../scenario/limits.ts";

export function sourceOf(file: File, path = file.webkitRelativePath || file.name): Source {
  const read = async () => new Uint8Array(await file.arrayBuffer());
  return { path, kind: "file", size: file.size, read };
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

/** Lists all that was dropped, without reading it. To stop it, throw from `onProgress`. */
export async function walk(entries: FileSystemEntry[], onProgress: (found: number) => void) {
  const sources: Source[] = [];
  const unreadable: string[] = [];

  async function visit(entry: FileSystemEntry): Promise<void> {
    const path = entry.fullPath.replace(/^\//, "");
    if (isFile(entry)) {
      // A symlink can be listed and still not be opened.
      const file = await new Promise<File | undefined>((resolve) =>
        entry.file(resolve, () => resolve(undefined)),
      );
      if (file) sources.push(sourceOf(file, path));
      else unreadable.push(path);
    } else if (isFolder(entry)) {
      sources.push({ path, kind: "directory", size: 0, read: async () => new Uint8Array() });
      assertWithin(LIMITS.files, sources.length, "The project", "files or more");
      assertWithin(LIMITS.depth, path.split("/").length, "The project's depth", "levels");
      onProgress(sources.length);
      if (!SKIPPED.has(entry.name)) await visitAll(await childrenOf(entry));
    }
  }

  async function visitAll(siblings: FileSystemEntry[]): Promise<void> {
    await Promise.all(siblings.filter(isFile).map(visit));
    for (const folder of siblings.filter(isFolder)) await visit(folder);
  }

  await visitAll(entries);
  return { sources, unreadable };
}
