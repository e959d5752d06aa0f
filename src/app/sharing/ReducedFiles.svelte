<!-- @component Lists what a reduced link holds. Each file opens to show its text. -->
<script lang="ts">
  import { plural } from "../../util/words.ts";
  import type { Reduced } from "./reduce.ts";

  const { reduced }: { reduced: Reduced } = $props();
  const { scenario, files, comparison } = $derived(reduced);
  const variables = $derived(Object.entries(scenario.env ?? {}));

  function textOf(path: string): string {
    const entries = Object.entries(scenario.files).filter(
      ([file]) => file === path || file.startsWith(`${path}/`),
    );
    const texts = entries.map(([, entry]) => {
      if (typeof entry === "string") return entry;
      return "symlink" in entry ? `→ ${entry.symlink}` : "";
    });
    return texts.join("").trimEnd() || "(no text)";
  }
</script>

<section aria-label="What the link holds">
  <p>Command <code>{scenario.command}</code>, and {plural(files.length, "file")}:</p>
  {#each variables as [name, value] (name)}
    <p>Variable <code>{name}={value}</code></p>
  {/each}
  {#each files as { path, holds, isCode } (path)}
    <details>
      <summary>
        <code>{path.replace(`${scenario.cwd}/`, "")}</code>
        <span class={isCode ? "chip tint-warning" : "muted"}>{holds}</span>
      </summary>
      <pre>{textOf(path)}</pre>
    </details>
  {/each}
</section>
<p class="muted">{comparison.join(" ")}</p>

<style>
  section {
    flex: none;
    max-height: 190px;
    padding: 6px 10px;
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    font-size: var(--small);
  }
  p {
    overflow-wrap: anywhere;
  }
  section > p,
  summary {
    padding: 3px 0;
  }
  summary {
    cursor: pointer;
  }
  summary span {
    margin-left: 6px;
  }
  pre {
    margin: 0 0 6px 14px;
    padding: 6px 8px;
    border-radius: var(--radius);
    background: var(--hover);
    white-space: pre-wrap;
  }
</style>
