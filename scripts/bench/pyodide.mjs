import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "./project.mjs";

export const PYODIDE_VERSION = "314.0.8";

const PAGE = `<!doctype html>
<link rel="icon" href="data:," />
<body></body>
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  const result = (await loadPyodide()).runPython("1 + 1");
  document.body.innerHTML = \`<output>\${result}</output>\`;
</script>
`;

/** A folder with Pyodide and the smallest page that uses it. It is no dependency of the project. */
export function pyodideSite() {
  const prefix = inProject(`node_modules/.cache/pyodide-${PYODIDE_VERSION}`);
  const folder = join(prefix, "node_modules/pyodide");
  if (!existsSync(folder)) {
    const options = ["--prefix", prefix, "--no-save", "--ignore-scripts", "--no-audit"];
    execFileSync("npm", ["install", ...options, `pyodide@${PYODIDE_VERSION}`]);
  }
  writeFileSync(join(folder, "index.html"), PAGE);
  return folder;
}
