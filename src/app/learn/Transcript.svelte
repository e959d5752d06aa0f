<!-- @component Terminal lines, each behind a prompt. The last one stands out. -->
<script lang="ts">
  const { lines }: { lines: string[] } = $props();
</script>

<div class="mono">
  {#each lines as line, index (index)}
    <p class={{ muted: index < lines.length - 1 }}>{line}</p>
  {/each}
</div>

<style>
  div {
    padding: 8px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--chrome);
    font-size: var(--small);
    line-height: 1.6;
  }
  p {
    padding-left: 2ch;
    text-indent: -2ch;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  p::before {
    color: var(--accent);
    content: "$ " / "";
  }
</style>
