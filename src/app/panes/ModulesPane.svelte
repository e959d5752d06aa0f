<script lang="ts">
  import { usePlayground } from "../playground.svelte.ts";
  import ShortPath from "../ui/ShortPath.svelte";
  import StateList from "./StateList.svelte";

  const { runStepper } = usePlayground();
  const modules = $derived(
    [...runStepper.state.modules.values()].sort((a, b) => Number(a.standard) - Number(b.standard)),
  );
</script>

<StateList name="sys.modules" items={modules} numbered={false}>
  {#snippet main({ name, standard })}
    <code class={["truncate", { muted: standard }]}>{name}</code>
  {/snippet}
  {#snippet detail({ standard, file, path })}
    {#if standard}
      standard library
    {:else if file !== null}
      <ShortPath focusable path={file} />
    {:else if path}
      <span data-tip={path.join(", ")}>namespace package</span>
    {:else}
      no file
    {/if}
  {/snippet}
</StateList>
