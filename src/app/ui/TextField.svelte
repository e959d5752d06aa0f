<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  let { value = $bindable(), ...rest }: HTMLInputAttributes & { value: string } = $props();
</script>

<input
  class="field mono"
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  bind:value
  {...rest}
/>
