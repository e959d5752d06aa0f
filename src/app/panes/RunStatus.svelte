<script lang="ts">
  import { usePlayground } from "../playground.svelte.ts";
  import Icon from "../ui/Icon.svelte";

  const playground = usePlayground();
  const { runner } = playground;
  const run = $derived(runner.run);
</script>

<div aria-busy={runner.busy} data-run-status>
  {#if runner.busy}<span class="running muted">Running…</span>{/if}
  {#if run && run.gaps.length > 0}
    <button
      class="chip tint-warning"
      data-tip="See what was assumed"
      onclick={() => (playground.tabs.trace = "gaps")}
    >
      <Icon name="warning" size={12} /> Approximate
    </button>
  {/if}
  {#if run}
    <span class="chip {run.exitCode === 0 ? 'tint-success' : 'tint-error'}">
      <Icon name={run.exitCode === 0 ? "check" : "error"} size={12} /> Exit code {run.exitCode}
    </span>
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 6px;
    align-items: center;
    padding-right: 4px;
  }
  /* Most runs are over before this would show. */
  .running {
    font-size: var(--small);
    animation: wait 0.4s step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
