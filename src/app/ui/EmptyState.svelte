<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons.ts";

  interface Props {
    icon?: IconName;
    tint?: string;
    title?: string;
    children?: Snippet;
  }

  const { icon, tint = "tint-neutral", title, children }: Props = $props();
</script>

<div class="empty">
  {#if icon}<span class="badge {tint}"><Icon name={icon} size={20} /></span>{/if}
  {#if title}<h2>{title}</h2>{/if}
  {@render children?.()}
</div>

<style>
  .empty {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    align-items: center;
    justify-content: safe center;
    min-height: 0;
    padding: 16px 24px;
    overflow: auto;
    color: var(--muted);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--tint) 11%, transparent);
    color: var(--tint);
  }
  h2 {
    color: var(--text);
    font-size: 15px;
    font-weight: 600;
  }
</style>
