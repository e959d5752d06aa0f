<script lang="ts">
  import type { Location } from "../../trace/step.ts";
  import { usePlayground } from "../playground.svelte.ts";
  import { nameOf } from "../workspace/tree-paths.ts";

  const { at }: { at: Location } = $props();
  const playground = usePlayground();
</script>

<button class="link truncate" data-tip={at.file} onclick={() => playground.goToFile(at)}>
  {nameOf(at.file)}{at.line ? `:${at.line}` : ""}
</button>
