<script lang="ts">
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons.ts";

  interface Props {
    icon: IconName;
    label: string;
    /** The shortcut, for the tooltip. */
    keys?: string;
    compact?: boolean;
    disabled?: boolean;
    onclick: () => void;
  }

  const { icon, label, keys, compact, disabled, onclick }: Props = $props();
</script>

<!-- A truly disabled button would drop the keyboard's focus. -->
<button
  type="button"
  class={["button square", { compact }]}
  aria-label={label}
  aria-disabled={disabled}
  data-tip={keys ? `${label} (${keys})` : label}
  onclick={() => disabled || onclick()}
>
  <Icon name={icon} />
</button>
