<!-- @component Downloads a component, and shows it. -->
<script lang="ts">
  import type { Component } from "svelte";

  const { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded />
{:catch}
  <p class="problem" role="alert">
    A part of the page could not be downloaded. Reload the page to try again.
  </p>
{/await}
