<!-- @component A path that gives up its middle when there is no room, and shows whole in a tooltip. -->
<script lang="ts">
  const { path, focusable = false }: { path: string; focusable?: boolean } = $props();

  // A package is known by its folder, so `__init__.py` keeps that too.
  const cut = $derived(Math.max(0, path.search(/[\\/][^\\/]*([\\/]__init__\.\w+)?$/)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<span class="path mono" data-tip={path} tabindex={focusable ? 0 : undefined}>
  {#if cut > 0}<span class="head" style:min-width="{Math.min(cut, 2)}ch">
      {path.slice(0, cut)}
    </span>{/if}<span class="tail">{path.slice(cut)}</span>
</span>

<style>
  .path {
    display: flex;
    flex-shrink: 1000;
    min-width: 0;
    overflow: hidden;
    outline-offset: 1px;
  }
  .head,
  .tail {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  .tail {
    flex: none;
    max-width: 100%;
  }
</style>
