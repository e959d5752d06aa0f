<script lang="ts">
  import { fromBase64 } from "../../scenario/entries.ts";
  import { usePlayground } from "../playground.svelte.ts";
  import { chooseVerdict, stepsByLine } from "./annotations.ts";
  import type { EditorDocument } from "./document.ts";
  import EditorBar from "./EditorBar.svelte";
  import type MonacoView from "./monaco/MonacoView.svelte";
  import NoText from "./NoText.svelte";
  import PlainView from "./PlainView.svelte";
  import { escapeBytes, splitText } from "./text-file.ts";

  /** How much of a file that is not text is shown, in base64 characters. */
  const BYTES_SHOWN = 2 ** 16;

  const playground = usePlayground();
  const { viewer, runner, notices } = playground;
  const stepper = $derived(playground.stepper);
  const entry = $derived(viewer.entry);
  const lines = $derived(stepsByLine(stepper.steps, viewer.path));

  const file = $derived.by(() => {
    if (typeof entry === "string") return splitText(entry);
    if (!entry || !("base64" in entry)) return undefined;
    return splitText(escapeBytes(fromBase64(entry.base64.slice(0, BYTES_SHOWN))));
  });

  const shown = $derived.by((): EditorDocument | undefined => {
    if (!file || viewer.path === undefined) return undefined;
    const at = stepper.current?.at;
    return {
      path: viewer.path,
      file,
      readOnly: viewer.isReadOnly || typeof entry !== "string",
      verdictAt: (line) => chooseVerdict(stepper.steps, lines.get(line) ?? [], stepper.index),
      currentLine: at?.file === viewer.path ? at.line : undefined,
    };
  });

  let Monaco = $state.raw<typeof MonacoView>();
  let isRequested = false;
  let width = $state(0);

  // Monaco waits for the first trace, and on a phone until the editor is in sight.
  $effect(() => {
    if (isRequested || width === 0 || !(runner.run ?? runner.failure ?? playground.concealed))
      return;
    isRequested = true;
    const failed = "The editor could not be downloaded. Reload the page to edit files.";
    import("./monaco/MonacoView.svelte").then(
      (loaded) => (Monaco = loaded.default),
      () => notices.show(failed, { tone: "error" }),
    );
  });
</script>

<section class="pane" aria-label="Editor" bind:clientWidth={width}>
  {#if shown}
    <EditorBar {shown} />
    {#if Monaco}<Monaco {shown} {lines} />{:else}<PlainView {shown} />{/if}
  {:else}
    <NoText />
  {/if}
</section>
