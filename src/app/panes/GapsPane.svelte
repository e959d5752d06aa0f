<script lang="ts">
  import { assumedNamesOf, isApproximate } from "../../trace/run.ts";
  import { useRunner } from "../context.ts";
  import Icon from "../ui/Icon.svelte";
  import PlaceLink from "./PlaceLink.svelte";

  const runner = useRunner();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="gaps" tabindex="0" role="group" aria-label="What was assumed">
  <p class="muted">
    {#if isApproximate(runner.run?.gaps ?? [])}
      This run is approximate. It uses features that pthfinder does not simulate, so real Python may
      behave differently.
    {:else}
      These libraries were only partly simulated.
    {/if}
  </p>
  <ul>
    {#each runner.run?.gaps ?? [] as gap, index (index)}
      <li>
        <Icon name="warning" tint="tint-warning" />
        <p>
          {gap.message}
          {assumedNamesOf(gap)}
          {#if gap.at}<PlaceLink at={gap.at} />{/if}
        </p>
      </li>
    {/each}
  </ul>
</div>

<style>
  .gaps {
    padding: 12px 14px;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 8px;
    margin-top: 10px;
    line-height: 18px;
    content-visibility: auto;
  }
</style>
