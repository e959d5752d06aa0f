<!-- @component One lesson, a part at a time. Each part puts its own scenario in the playground. -->
<script lang="ts">
  import { onMount, tick, untrack } from "svelte";
  import { SvelteMap } from "svelte/reactivity";
  import Prose from "../chrome/Prose.svelte";
  import Choices from "../learn/Choices.svelte";
  import { progress } from "../learn/progress.svelte.ts";
  import { stage } from "../learn/stage.ts";
  import Markdown from "../markdown/Markdown.svelte";
  import { usePlayground } from "../playground.svelte.ts";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { LESSONS, type Lesson } from "./lessons.ts";
  import LessonTask from "./LessonTask.svelte";

  interface Props {
    lesson: Lesson;
    /** Absent in the last lesson. */
    onnext: (() => void) | undefined;
  }

  const { lesson, onnext }: Props = $props();
  const playground = usePlayground();
  const { navigation } = playground;
  const mark = $derived(progress.get(lesson.key));
  /** The choice made in each part that asks for a prediction. */
  const picks = new SvelteMap<number, number | undefined>();
  let index = $state(0);
  let heading = $state<HTMLElement>();
  let ending = $state<HTMLElement>();
  const part = $derived(lesson.parts[index]);
  const picked = $derived(part?.choices[picks.get(index) ?? -1]);
  const isAsking = $derived(part?.choices.length !== 0 && !picked);
  const isTask = $derived(part?.goal.length !== 0);

  function remember(change: Partial<NonNullable<typeof mark>>) {
    progress.set(lesson.key, { state: "started", ...mark, ...change });
  }

  async function show(wanted: number) {
    index = wanted;
    if (!part) return;
    remember({ part: part.heading });
    const title = `${lesson.title}: ${part.heading}`.replaceAll("`", "");
    stage(playground, title, part, isTask ? mark?.work : undefined);
    if (isAsking) playground.conceal({ terminal: false });
    await tick();
    heading?.focus();
  }

  async function showEnding() {
    await tick();
    ending?.scrollIntoView({ block: "nearest" });
  }

  function reveal() {
    playground.reveal();
    void showEnding();
  }

  function finish() {
    remember({ state: "done" });
    void showEnding();
  }

  function startAgain() {
    remember({ work: undefined });
    void show(index);
  }

  onMount(() => {
    const left = mark?.state === "started" ? mark.part : undefined;
    const leftAt = lesson.parts.findIndex((candidate) => candidate.heading === left);
    void show(Math.max(leftAt, 0));
  });

  // The first edit of a task turns it into saved work, which is where the learner comes back to.
  $effect(() => {
    if (!isTask || navigation.autosave.status !== "saved") return;
    untrack(() => remember({ work: navigation.autosave.id }));
  });
</script>

<div class="pane-bar">
  <h2 class="truncate">
    <span class="muted">{lesson.number}/{LESSONS.length}</span>
    <Prose markdown={lesson.title} />
  </h2>
  <span class="spacer"></span>
  <IconButton
    compact
    icon="close"
    label="Close the lesson"
    onclick={() => navigation.closeGuide()}
  />
</div>

{#if part}
  {#key index}
    <article>
      <h3 tabindex="-1" bind:this={heading}><Prose markdown={part.heading} /></h3>
      <Markdown markdown={part.text} />
      {#if part.choices.length > 0}
        <Choices
          choices={part.choices}
          bind:picked={() => picks.get(index), (choice) => picks.set(index, choice)}
          onpick={reveal}
        />
      {/if}
      {#if isTask}<LessonTask {part} onmet={finish} onrestart={startAgain} />{/if}
      <div class="ending" aria-live="polite" bind:this={ending}>
        {#if picked}
          <strong class={picked.isRight ? "tint-success" : "tint-warning"}>
            {picked.isRight ? "Right." : "Not so."}
          </strong>
          <Markdown markdown={part.asides.get("Answer") ?? ""} />
        {:else if isTask && mark?.state === "done"}
          <strong class="tint-success">Lesson done.</strong>
          <Markdown markdown={part.asides.get("Answer") ?? ""} />
        {/if}
      </div>
    </article>
  {/key}
{/if}

<footer>
  <button class="button" disabled={index === 0} onclick={() => show(index - 1)}>
    <Icon name="left" /> Back
  </button>
  <span class="muted">Part {index + 1} of {lesson.parts.length}</span>
  {#if index < lesson.parts.length - 1}
    <button class={["button", !isAsking && "primary"]} onclick={() => show(index + 1)}>
      {isAsking ? "Skip" : "Continue"}
      <Icon name="right" />
    </button>
  {:else}
    <button
      class={["button", mark?.state === "done" && "primary"]}
      onclick={onnext ?? (() => navigation.closeGuide())}
    >
      {onnext ? "Next lesson" : "Finish"}
      <Icon name="right" />
    </button>
  {/if}
</footer>

<style>
  h2 {
    font-weight: 600;
  }
  h2 span {
    margin-right: 4px;
    font-weight: 400;
  }
  article {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 12px;
    padding: 16px;
    overflow: auto;
    scroll-padding: 16px;
    font-size: 14px;
  }
  h3 {
    outline: 0;
    font-size: 17px;
    font-weight: 650;
    letter-spacing: -0.01em;
    line-height: 1.3;
  }
  .ending {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  strong {
    color: var(--tint);
  }
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px;
    border-top: 1px solid var(--border);
  }
</style>
