<script lang="ts">
  import { messageOf } from "../errors.ts";
  import { usePlayground } from "../playground.svelte.ts";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const { navigation, runStepper } = usePlayground();
  runStepper.pause();
  let atStep = $state(true);
  let copied = $state<{ link: string; succeeded: boolean }>();

  const result = $derived.by(() => {
    try {
      return { link: navigation.link(atStep) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  });
  const succeeded = $derived(copied?.link === result.link ? copied?.succeeded : undefined);

  async function copy(link: string) {
    try {
      await navigator.clipboard.writeText(link);
      copied = { link, succeeded: true };
    } catch {
      copied = { link, succeeded: false };
    }
  }
</script>

<Dialog title="Share this scenario" {onclose}>
  {#if result.link === undefined}
    <p class="problem" role="alert">{result.problem}</p>
  {:else}
    {const { link } = $derived(result)}
    <p class="muted">
      The link itself holds the files, the command and the open file. Nothing is sent to a server.
    </p>
    <div>
      <input
        class="field mono"
        readonly
        aria-label="Link"
        value={link}
        onfocus={({ currentTarget }) => currentTarget.setSelectionRange(0, link.length, "backward")}
      />
      <button type="button" class="button primary" aria-live="polite" onclick={() => copy(link)}>
        <Icon name={succeeded ? "check" : "link"} />
        {succeeded ? "Copied" : "Copy link"}
      </button>
    </div>
    {#if succeeded === false}
      <p class="problem" role="alert">The browser refused to copy. Select the link and copy it.</p>
    {/if}
    {#if runStepper.atEnd}
      <p>It opens at the result.</p>
    {:else}
      <label>
        <input type="checkbox" bind:checked={atStep} />
        Open at this step, not at the result
      </label>
    {/if}
  {/if}
</Dialog>

<style>
  div,
  label {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  .primary {
    width: 110px;
    height: 32px;
  }
</style>
