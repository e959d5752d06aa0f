<!-- @component Shows the `data-tip` of whatever is hovered or has the keyboard's focus. -->
<script lang="ts">
  import { placeNear } from "./placement.ts";

  const HOVER_DELAY_MS = 400;

  let shown = $state.raw<HTMLElement>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hide() {
    clearTimeout(timer);
    shown = undefined;
  }

  function consider({ target }: Event, delay: number) {
    const owner = target instanceof Element ? target.closest<HTMLElement>("[data-tip]") : null;
    if (owner === shown) return;
    clearTimeout(timer);
    timer = setTimeout(() => (shown = owner?.isConnected ? owner : undefined), owner ? delay : 0);
  }

  function show(tip: HTMLElement, owner: HTMLElement) {
    tip.showPopover();
    placeNear(tip, owner.getBoundingClientRect());
  }
</script>

<svelte:document
  onpointerover={(event) => event.pointerType === "mouse" && consider(event, HOVER_DELAY_MS)}
  onfocusin={(event) => document.activeElement?.matches(":focus-visible") && consider(event, 0)}
  onpointerdown={hide}
  onkeydown={hide}
  onwheel={hide}
/>

{#if shown}
  {const owner = $derived(shown)}
  <div popover="manual" aria-hidden="true" {@attach (tip) => show(tip, owner)}>
    {owner.dataset.tip}
  </div>
{/if}

<style>
  div {
    inset: auto;
    max-width: min(640px, 100vw - 16px);
    margin: 0;
    padding: 3px 8px;
    border: 0;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--surface);
    font-size: var(--small);
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
