<!-- @component A row of the file tree or of the steps. The list around it handles the keys. -->
<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";
  import Icon from "./Icon.svelte";

  interface Props extends HTMLAttributes<HTMLDivElement> {
    depth: number;
    selected: boolean;
    /** `undefined` for a row with nothing inside. */
    expanded: boolean | undefined;
    ontoggle?: () => void;
  }

  const { depth, selected, expanded, ontoggle, children, class: look, ...rest }: Props = $props();

  function toggle(event: MouseEvent) {
    if (!ontoggle || expanded === undefined) return;
    event.stopPropagation();
    ontoggle();
  }
</script>

<div
  class={["row", look]}
  role="treeitem"
  aria-level={depth + 1}
  aria-selected={selected}
  aria-expanded={expanded}
  {...rest}
>
  <span class="guides" style:--depth={depth}></span>
  <span class={["twisty", { expanded }]} aria-hidden="true" onclick={toggle}>
    {#if expanded !== undefined}<Icon name="chevron" size={14} />{/if}
  </span>
  {@render children?.()}
</div>

<style>
  .row {
    cursor: pointer;
    user-select: none;
  }
  .row:hover {
    background: var(--hover);
  }
  .row[aria-selected="true"] {
    background: var(--accent-soft);
  }
  .guides {
    flex: none;
    align-self: stretch;
    width: min(var(--depth) * 12px, 40%);
    margin: 0 -6px 0 -4px;
    background: linear-gradient(90deg, transparent 7px, var(--border) 0 8px, transparent 0) 0 / 12px;
  }
  .twisty {
    display: grid;
    flex: none;
    place-items: center;
    align-self: stretch;
    width: 24px;
    margin: 0 -8px 0 -4px;
    color: var(--muted);
  }
  .expanded :global(svg) {
    rotate: 90deg;
  }
</style>
