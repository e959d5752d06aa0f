<!-- @component One line of text, with a button that copies it. -->
<script lang="ts">
  import Icon from "./Icon.svelte";
  import type { IconName } from "./icons.ts";

  interface Props {
    label: string;
    text: string;
    icon: IconName;
    look: "primary" | "outlined";
  }

  const { label, text, icon, look }: Props = $props();
  let attempt = $state<{ text: string; succeeded: boolean }>();
  const succeeded = $derived(attempt?.text === text ? attempt.succeeded : undefined);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      attempt = { text, succeeded: true };
    } catch {
      attempt = { text, succeeded: false };
    }
  }
</script>

<div>
  <input
    class="field mono"
    readonly
    aria-label={label}
    value={text}
    onfocus={({ currentTarget }) => currentTarget.setSelectionRange(0, text.length, "backward")}
  />
  <button type="button" class="button {look}" aria-live="polite" onclick={copy}>
    <Icon name={succeeded ? "check" : icon} />
    {succeeded ? "Copied" : `Copy ${label.toLowerCase()}`}
  </button>
</div>
{#if succeeded === false}
  <p class="problem" role="alert">
    The browser refused to copy. Select the {label.toLowerCase()} and copy it.
  </p>
{/if}

<style>
  div {
    display: flex;
    gap: 8px;
  }
  button {
    min-width: 156px;
    height: 32px;
  }
</style>
