<!-- @component The answer in one sentence, and for a problem its cause and its fix. -->
<script lang="ts">
  import { isUnreproducedReport } from "../../exchange/report/verdict.ts";
  import { PATHS } from "../../system/paths.ts";
  import { assumedNamesOf, isApproximate } from "../../trace/run.ts";
  import {
    useAnalysis,
    useAnswers,
    useLayout,
    useRunner,
    useSession,
    useWorkspace,
  } from "../context.ts";
  import AdviceBox from "../findings/AdviceBox.svelte";
  import FixBox from "../findings/FixBox.svelte";
  import { SEVERITIES } from "../findings/severities.ts";
  import Icon from "../ui/Icon.svelte";
  import Lazy from "../ui/Lazy.svelte";
  import RichText from "../ui/RichText.svelte";
  import { leadFinding } from "./lead-finding.ts";
  import { abbreviate } from "./route.ts";

  const LABELS = { error: "Cause:", warning: "Problem:", note: "Note:" };
  const FAILED = { icon: "close", tint: "tint-error" } as const;
  const IMPORTED = { icon: "check", tint: "tint-success" } as const;

  const { readOnly = false }: { readOnly?: boolean } = $props();
  const workspace = useWorkspace();
  const session = useSession();
  const layout = useLayout();
  const runner = useRunner();
  const answers = useAnswers();
  const analysis = useAnalysis();
  const { answer, route, problem } = $derived(answers);
  const { run } = $derived(runner);
  const hasFailed = $derived(run !== undefined && run.exitCode !== 0);
  /** After a fatal error, Python prints more lines that say nothing. */
  const fatal = $derived(run?.steps.find((step) => step.kind === "fatal"));
  const lastError = $derived(
    (fatal?.error ?? run?.stderr)?.trimEnd().split("\n").at(-1)?.slice(0, 200),
  );
  const isAsked = $derived(answers.asked.trim() !== "");

  /** A lesson leaves the fix to the learner, and an earlier run's cause is not this one's. */
  const finding = $derived(
    isAsked || layout.guide || !analysis.hasLatestFindings
      ? undefined
      : leadFinding(analysis.findings),
  );
  const isUnreproduced = $derived(isUnreproducedReport(workspace.settings));
  const paths = $derived(PATHS[workspace.settings.platform]);
  const shorten = (path: string) => paths.native(abbreviate(path, workspace.settings.cwd));
  const fix = $derived(finding?.fixes[0]);
  /** The command failed, and not in the import that is explained. */
  const failsElsewhere = $derived(
    hasFailed && !isAsked && (answer?.status ?? "imported") === "imported",
  );

  const look = $derived.by(() => {
    if (problem || (!answer && !hasFailed && !finding)) return SEVERITIES.note;
    if (failsElsewhere || (answer && answer.status !== "imported")) return FAILED;
    return finding?.severity === "warning" || isUnreproduced ? SEVERITIES.warning : IMPORTED;
  });
</script>

<div class="summary {look.tint}" data-answer aria-busy={run && !answers.isLatest}>
  <span class="badge"><Icon name={look.icon} size={16} /></span>
  <div class="words">
    {#if problem}
      <p class="headline">{problem}</p>
    {:else if route && failsElsewhere}
      <p class="headline">
        The command fails with {#if lastError}<code>{lastError}</code>{:else}exit code {run?.exitCode}{/if}
      </p>
      {#if answer && !finding}<p><RichText text={answer.sentence} {shorten} /></p>{/if}
    {:else if answer}
      <p>
        <span class="headline"><RichText text={answer.headline} {shorten} /></span>
        <!-- A cause says more, and the picture shows the rest. -->
        {#if finding?.severity !== "error"}<span class="because">
            because <RichText text={answer.because} {shorten} />.
          </span>{/if}
      </p>
    {:else if route && finding}
      <p class="headline">The command runs, but there is a problem</p>
    {:else if route}
      <p class="headline">The program has no import to explain.</p>
    {:else}
      <p class="headline muted">
        {runner.failure ? "There is no answer for this run." : "Following the imports…"}
      </p>
    {/if}
    {#if route && isUnreproduced}<p>
        The report was not reproduced, so its problem is not in this scenario.
      </p>{/if}
    {#if route && run && isApproximate(run.gaps)}
      <p class="muted">This run is approximate, so real Python may behave differently.</p>
    {/if}
    {#each route && run ? run.gaps.flatMap((gap) => assumedNamesOf(gap) ?? []) : [] as line (line)}
      <p class="muted">{line}</p>
    {/each}
    {#if route && finding}
      <p data-cause>
        <strong>{LABELS[finding.severity]}</strong>
        <RichText text={finding.title} {shorten} />
      </p>
      {#if fix}
        <FixBox {fix} brief isFirst={finding.severity !== "note"} {readOnly} />
      {:else if finding.advice}
        <AdviceBox advice={finding.advice} />
      {:else}
        <p><RichText text={finding.detail} {shorten} /></p>
      {/if}
    {/if}
    {#if session.reply && !readOnly}
      <Lazy load={() => import("../exchange/CopyReply.svelte")} props={{ reply: session.reply }} />
    {/if}
  </div>
</div>

<style>
  .summary {
    display: flex;
    flex: none;
    gap: 0.8em;
    padding: 0.85em 1em;
    background: color-mix(in srgb, var(--tint) 7%, var(--surface));
    overflow-wrap: anywhere;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.85em;
    height: 1.85em;
    border-radius: 50%;
    background: var(--tint);
    color: var(--surface);
  }
  .badge :global(svg) {
    width: 1.15em;
    height: 1.15em;
    stroke-width: 1.9;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
  }
  .headline {
    display: block;
    font-size: 1.17em;
    font-weight: 600;
    letter-spacing: -0.01em;
  }
  .headline :global(code) {
    padding: 0;
    background: none;
  }
  .because {
    display: block;
    margin-top: 0.1em;
  }
  strong {
    font-weight: 600;
  }
  @media (width <= 860px) {
    .summary {
      gap: 0.6em;
      padding: 0.75em 0.8em;
    }
    .headline {
      font-size: 1.1em;
    }
    .words > :global(.fix) {
      margin-left: -2.45em;
    }
  }
</style>
