/** What was pasted on the page or dropped on it. */
export type Arrival = { text: string } | { files: File[]; entries: FileSystemEntry[] };

/** Call it within the event: a browser empties the transfer afterwards. */
export function droppedIn({ files, items }: DataTransfer): Arrival {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return { files: [...files], entries };
}
