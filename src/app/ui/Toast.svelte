<script lang="ts">
  import Icon from "./Icon.svelte";
  import IconButton from "./IconButton.svelte";
  import type { Notices } from "./notices.svelte.ts";

  const { notices }: { notices: Notices } = $props();
  const notice = $derived(notices.current);

  function act() {
    notice?.action?.take();
    notices.dismiss();
  }
</script>

<div class="holder" role="status">
  {#if notice}
    <div class="toast">
      {#if notice.tone}<Icon name="error" tint="tint-error" />{/if}
      <p>{notice.message}</p>
      {#if notice.action}
        <button class="button compact outlined" onclick={act}>{notice.action.label}</button>
      {/if}
      <IconButton compact icon="close" label="Dismiss" onclick={() => notices.dismiss()} />
    </div>
  {/if}
</div>

<style>
  .holder {
    position: absolute;
    z-index: 10;
    inset: auto 12px 12px;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .toast {
    display: flex;
    gap: 10px;
    align-items: center;
    max-width: 640px;
    padding: 8px 8px 8px 14px;
    border: 1px solid var(--border-strong);
    border-radius: 10px;
    background: var(--raised);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
</style>
