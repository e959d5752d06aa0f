<!-- @component The frame of a guide: a bar that closes it, a body that scrolls, and a foot. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { usePlayground } from "../playground.svelte.ts";
  import IconButton from "../ui/IconButton.svelte";

  interface Props {
    closeLabel: string;
    bar: Snippet;
    foot?: Snippet;
    children: Snippet;
  }

  const { closeLabel, bar, foot, children }: Props = $props();
  const { navigation } = usePlayground();
</script>

<div class="pane-bar">
  <div class="bar">{@render bar()}</div>
  <IconButton compact icon="close" label={closeLabel} onclick={() => navigation.closeGuide()} />
</div>
<article>{@render children()}</article>
{#if foot}<footer>{@render foot()}</footer>{/if}

<style>
  .bar,
  footer {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  .bar {
    flex: 1;
    min-width: 0;
    padding-right: 4px;
    font-weight: 600;
  }
  article {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
    padding: 16px;
    overflow: auto;
    scroll-padding: 16px;
    font-size: 14px;
  }
  footer {
    justify-content: space-between;
    padding: 8px 8px 8px 16px;
    border-top: 1px solid var(--border);
  }
</style>
