/** The minor versions of Python 3 that have a module, both ends included. */
interface VersionRange {
  first: number;
  last: number;
}

export interface Versions {
  ranges: Map<string, VersionRange>;
  /** The first line that could not be read. */
  badLine?: string;
}

const LINE = /^([\w.]+)\s*:\s*(\d+)\.(\d+)\s*-\s*(?:(\d+)\.(\d+))?\s*(?:;.*)?$/;

/** Reads typeshed's `stdlib/VERSIONS`. */
export function parseVersions(text: string): Versions {
  const versions: Versions = { ranges: new Map() };
  for (const raw of text.split("\n")) {
    const line = raw.replace(/#.*/, "").trim();
    const [, name, firstMajor, first, lastMajor, last] = LINE.exec(line) ?? [];
    if (!name) {
      if (line !== "") versions.badLine ??= line;
      continue;
    }
    versions.ranges.set(name, {
      first: minorOf(firstMajor, first),
      last: last === undefined ? Infinity : minorOf(lastMajor, last),
    });
  }
  return versions;
}

function minorOf(major: string | undefined, minor: string | undefined): number {
  return major === "3" ? Number(minor) : Math.sign(Number(major) - 3) * Infinity;
}

export function includes({ first, last }: VersionRange, minor: number): boolean {
  return first <= minor && minor <= last;
}
