<!-- @component One side's name, how it was started, and how it ended. -->
<script lang="ts">
  import type { Compared } from "../../findings/compare/compare.ts";
  import Icon from "../ui/Icon.svelte";
  import ShortPath from "../ui/ShortPath.svelte";

  const MOST_MOVED = 3;

  const { compared, hand }: { compared: Compared; hand: "left" | "right" } = $props();
  const side = $derived(compared[hand]);
  const { left, right, moved } = $derived(compared);
  const commands = $derived([...side.lines.slice(-1), side.command]);
</script>

<section aria-label={side.label}>
  <h3>
    {side.label}
    <span class={["chip", side.exitCode === 0 ? "tint-success" : "tint-error"]}>
      <Icon name={side.exitCode === 0 ? "check" : "close"} size={12} /> exit code {side.exitCode}
    </span>
    {#if side.approximate}<span class="chip tint-warning">approximate</span>{/if}
  </h3>
  {#each commands as command, index (index)}
    <p class="mono muted truncate" data-tip={command}>
      {left.cwd === right.cwd ? "" : side.cwd} $ {command}
    </p>
  {/each}
  {#each side.errors.slice(-2) as error (error)}
    <p class="mono problem truncate" data-tip={error}>{error}</p>
  {/each}
  {#if left.stdout !== right.stdout}
    <p class="fact">
      <span class="muted">prints</span>
      <span class="mono truncate" data-tip={side.stdout}>
        {side.stdout.trim().replaceAll("\n", " ⏎ ") || "nothing"}
      </span>
    </p>
  {/if}
  {#each moved.slice(0, MOST_MOVED) as { module, [hand]: place } (module)}
    <p class="fact">
      <code class="truncate">{module}</code> <span class="muted">→</span>
      {#if place}<ShortPath path={place} />{:else}<span class="muted">not imported</span>{/if}
    </p>
  {/each}
  {#if moved.length > MOST_MOVED}<p class="muted">and {moved.length - MOST_MOVED} more</p>{/if}
</section>

<style>
  section {
    min-width: 0;
    padding: 10px 12px;
  }
  h3 {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
    margin-bottom: 4px;
    font-weight: 600;
  }
  p {
    font-size: var(--small);
  }
  .fact {
    display: flex;
    gap: 6px;
    align-items: baseline;
    white-space: nowrap;
  }
</style>
