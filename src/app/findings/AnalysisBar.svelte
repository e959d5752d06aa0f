<!-- @component The outcome on every version, and the tools that look at a run from outside. -->
<script lang="ts">
  import { untrack } from "svelte";
  import CompareDialog from "../compare/CompareDialog.svelte";
  import VersionStrip from "../compare/VersionStrip.svelte";
  import { firstComparison } from "../compare/ways.ts";
  import { usePlayground } from "../playground.svelte.ts";
  import Icon from "../ui/Icon.svelte";
  import { Analysis } from "./analysis.svelte.ts";
  import ShrinkDialog from "./ShrinkDialog.svelte";
  import WhyDialog from "./WhyDialog.svelte";

  const playground = usePlayground();
  const { runner } = playground;
  const analysis = new Analysis(playground);
  untrack(() => (playground.analysis = analysis));
  let isShrinking = $state(false);

  $effect(() => analysis.follow());

  /** The import that failed, or else the program's last. */
  function likeliestModule(): string {
    const imports = (runner.run?.steps ?? []).filter((step) => step.kind === "import");
    const own = imports.filter(
      ({ purpose, result, at }) =>
        purpose !== "standard-library" &&
        (at || !result.found) &&
        !(result.found && result.standard),
    );
    const named = own.filter(({ module }) => !module.endsWith("customize"));
    return (named.findLast(({ error }) => error) ?? named.at(-1))?.module ?? "";
  }

  const TOOLS = [
    {
      label: "Why this file?",
      icon: "help",
      tip: "Every candidate for a module's name",
      open: () => (playground.asked = likeliestModule()),
    },
    {
      label: "Compare",
      icon: "compare",
      tip: "Run it two ways, side by side",
      open: () => (playground.comparison = firstComparison(playground)),
    },
    {
      label: "Shrink",
      icon: "shrink",
      tip: "Remove all that the outcome does not need",
      open: () => (isShrinking = true),
    },
  ] as const;
</script>

<section aria-label="Analysis">
  <VersionStrip {analysis} />
  <span class="spacer"></span>
  {#each TOOLS as { label, icon, tip, open } (label)}
    <button
      class="button compact"
      aria-label={label}
      data-tip={tip}
      disabled={!runner.run}
      onclick={open}
    >
      <Icon name={icon} size={14} tint="tint-neutral" />
      <span class="wide-only">{label}</span>
    </button>
  {/each}
</section>

{#if playground.comparison && runner.run}
  <CompareDialog {analysis} comparison={playground.comparison} />
{:else if playground.asked !== undefined}
  <WhyDialog {analysis} module={playground.asked} />
{:else if isShrinking}
  <ShrinkDialog {analysis} onclose={() => (isShrinking = false)} />
{/if}

<style>
  section {
    display: flex;
    gap: 2px;
    align-items: center;
    height: 100%;
    padding: 0 12px 4px 14px;
  }
  @media (width <= 860px) {
    section {
      gap: 0;
      padding: 0 4px 4px 8px;
    }
    button {
      padding: 0 6px;
    }
  }
</style>
