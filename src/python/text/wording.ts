/** "1 argument", "2 arguments". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function hex(value: number, width: number): string {
  return value.toString(16).padStart(width, "0");
}
