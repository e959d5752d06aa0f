// A Windows build that cannot be run is derived: the Windows build before it, changed in the
// same way as the Linux build changed between the two versions.

const key = (item) => JSON.stringify(item);

export function deriveList({ windows, linuxBefore, linux }) {
  const [before, after] = [linuxBefore, linux].map((list) => new Set(list.map(key)));
  const kept = windows.filter((item) => after.has(key(item)) || !before.has(key(item)));
  return [...kept, ...linux.filter((item) => !before.has(key(item)))];
}

export function deriveCore({ windows, linuxBefore, linux }) {
  const derived = { ...linux };
  const lists = ["beforeSite", "fromSite", "fromRunpy", "builtin", "sources", "extensions"];
  for (const field of lists) {
    derived[field] = deriveList({
      windows: windows[field],
      linuxBefore: linuxBefore[field],
      linux: linux[field],
    });
  }
  const tag = (core) => `cp${core.versionInfo.slice(0, 2).join("")}`;
  derived.extensionSuffixes = windows.extensionSuffixes.map((suffix) =>
    suffix.replace(tag(windows), tag(linux)),
  );
  derived.sysVersion = linux.sysVersion.replace(/\[.*/, windows.sysVersion.match(/\[.*/)[0]);
  return derived;
}

const withoutLines = (events) => events?.map((event) => ({ ...event, line: undefined }));

export function deriveLibrary({ windows, linuxBefore, linux }) {
  const bodies = {};
  const names = {};
  const modules = deriveList({
    windows: Object.keys(windows.bodies),
    linuxBefore: Object.keys(linuxBefore.bodies),
    linux: Object.keys(linux.bodies),
  });
  for (const module of modules.sort()) {
    const [own, shared] = [windows, linuxBefore].map((build) => withoutLines(build.bodies[module]));
    bodies[module] =
      key(own) === key(shared) ? linux.bodies[module] : (own ?? linux.bodies[module]);
    const entries = (build) => Object.entries(build.names[module] ?? {});
    names[module] = Object.fromEntries(
      deriveList({
        windows: entries(windows),
        linuxBefore: entries(linuxBefore),
        linux: entries(linux),
      }),
    );
  }
  return { bodies, names };
}
