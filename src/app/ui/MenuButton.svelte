<script lang="ts">
  import type { Snippet } from "svelte";
  import Menu from "./Menu.svelte";
  import type { MenuItem } from "./menu.ts";

  interface Props {
    label: string;
    /** Asked each time that the menu opens. */
    items: () => MenuItem[];
    class?: string;
    children: Snippet;
  }

  const { label, items, class: look = "", children }: Props = $props();
  let anchor = $state.raw<DOMRect>();
</script>

<button
  class="button {look}"
  aria-label={label}
  aria-haspopup="menu"
  aria-expanded={anchor !== undefined}
  onclick={({ currentTarget }) =>
    (anchor = anchor ? undefined : currentTarget.getBoundingClientRect())}
>
  {@render children()}
</button>

{#if anchor}
  <Menu {label} items={items()} {anchor} onclose={() => (anchor = undefined)} />
{/if}
