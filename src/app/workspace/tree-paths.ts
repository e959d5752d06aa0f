/** Helpers for paths as scenarios spell them: absolute, normalized and with "/". */

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The parent of `/repo` or `C:/repo`, under which the tree's roots are listed. */
export const TOP = "";

export function parentOf(path: string): string {
  const end = path.lastIndexOf("/");
  return end > path.indexOf("/") ? path.slice(0, end) : TOP;
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

export function childOf(folder: string, name: string): string {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}
