const isOwn = (path = "") =>
  path.startsWith("/repo/") && (!path.includes("/.venv/") || path.includes("/site-packages/mylib"));

/** The part of a run that a sequence is compared on. pytest's report keeps only its findings. */
export function outcomeOf({ command }, { exitCode, stdout, sysPath = [], modules = {} }) {
  const isFinding = (line) => /::|^E {3}|^ERROR |mismatch/.test(line);
  const isPytest = command.includes("pytest");
  const lines = stdout.split("\n").filter((line) => !isPytest || isFinding(line));
  if (!isPytest && !command.startsWith("cd /srv")) return { exitCode, stdout: lines };

  const places = Object.entries(modules).map(([name, { file, path }]) => [name, file ?? path?.[0]]);
  const own = places.filter(([name, place]) => name !== "__main__" && isOwn(place));
  return {
    exitCode,
    stdout: lines,
    sysPath: sysPath.filter((entry) => !entry.startsWith("/opt/")),
    modules: Object.fromEntries(own.sort()),
  };
}
