<!-- @component A read-only stand-in for Monaco, with the same measures so that nothing jumps. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { keepInSight } from "../ui/scrolling.ts";
  import type { EditorDocument } from "./document.ts";

  const MOST_LINES = 300;

  const { shown }: { shown: EditorDocument } = $props();
  /** A long file shows only the part around the current line. */
  const skipped = $derived(Math.max(0, (shown.currentLine ?? 0) - MOST_LINES / 2));
  const unseen = $derived(shown.file.lines.length - skipped - MOST_LINES);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="plain"
  tabindex="0"
  role="group"
  aria-label="The file's text"
  data-plain-view
  data-scrolls
>
  {#each shown.file.lines.slice(skipped, skipped + MOST_LINES) as text, index (index)}
    {const line = $derived(skipped + index + 1)}
    {const verdict = $derived(shown.verdictAt(line))}
    {const isCurrent = $derived(line === shown.currentLine)}
    <div class={["line", { "current-step": isCurrent }]} {@attach isCurrent && keepInSight}>
      <span class="number muted">{line}</span>
      <span class="margin">
        {#if verdict}<Icon name={verdict.icon} tint={verdict.iconTint} size={14} />{/if}
      </span>
      <span class="text">
        {text}{#if verdict}<span class="verdict {verdict.tint}">{verdict.text}</span>{/if}
      </span>
    </div>
  {/each}
  {#if unseen > 0}<p class="muted">… and {unseen} more</p>{/if}
</div>

<style>
  .plain {
    flex: 1;
    padding: 10px 0;
    overflow: auto;
    font: var(--code-size, 13px) / calc(24 / 13) var(--mono);
  }
  .line {
    display: flex;
  }
  .number {
    flex: 0 0 4ch;
    text-align: right;
  }
  .margin {
    display: grid;
    flex: 0 0 calc(30em / 13);
    place-items: center;
    height: 1lh;
  }
  .margin :global(svg) {
    width: 1.08em;
    height: 1.08em;
  }
  p {
    padding-left: 2ch;
  }
  .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .verdict {
    display: inline-block;
    margin-left: 3ch;
  }
</style>
