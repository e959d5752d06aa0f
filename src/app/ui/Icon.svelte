<script lang="ts">
  import { ICONS, type IconName } from "./icons.ts";

  const { name, size = 16, tint }: { name: IconName; size?: number; tint?: string } = $props();
</script>

<svg
  class={[tint, { tinted: tint }]}
  width={size}
  height={size}
  viewBox="0 0 16 16"
  aria-hidden="true"
>
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tinted {
    color: var(--tint);
  }
</style>
