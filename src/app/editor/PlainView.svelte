<!-- @component A read-only stand-in for Monaco, with the same measures so that nothing jumps. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import type { EditorDocument } from "./document.ts";

  const MOST_LINES = 300;

  const { shown }: { shown: EditorDocument } = $props();

  const reveal = (row: HTMLElement) => row.scrollIntoView({ block: "nearest" });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="plain" tabindex="0" role="group" aria-label="The file's text" data-plain-view>
  {#each shown.file.lines.slice(0, MOST_LINES) as text, index (index)}
    {const verdict = $derived(shown.verdictAt(index + 1))}
    {const isCurrent = $derived(index + 1 === shown.currentLine)}
    <div class={["line", { "current-step": isCurrent }]} {@attach isCurrent && reveal}>
      <span class="number muted">{index + 1}</span>
      <span class="margin">
        {#if verdict}<Icon name={verdict.icon} tint={verdict.iconTint} size={14} />{/if}
      </span>
      <span class="text">
        {text}{#if verdict}<span class="verdict {verdict.tint}">{verdict.text}</span>{/if}
      </span>
    </div>
  {/each}
</div>

<style>
  .plain {
    flex: 1;
    padding: 10px 0;
    overflow: auto;
    font: 13px/24px var(--mono);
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
    flex: 0 0 30px;
    place-items: center;
    height: 24px;
  }
  .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .verdict {
    margin-left: 3ch;
  }
</style>
