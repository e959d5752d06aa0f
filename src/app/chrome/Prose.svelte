<!-- @component An example's inline Markdown: code spans and bold. All else stays text. -->
<script lang="ts">
  const { markdown }: { markdown: string } = $props();
</script>

{#each markdown.split(/(`[^`]+`|\*\*[^*]+\*\*)/) as part, index (index)}
  {#if index % 2 === 0}
    {part}
  {:else if part.startsWith("`")}
    <code>{part.slice(1, -1)}</code>
  {:else}
    <strong>{part.slice(2, -2)}</strong>
  {/if}
{/each}
