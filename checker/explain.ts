// From a failing run to one story: what went wrong and, where the evidence settles it, on which line.
import { type Hint, type Leads, startingValues } from "#engine";
import type { Language } from "./languages/index.js";
import type { Insight } from "./protocol/insight.js";
import type { Job, Run, RunJob } from "./protocol/job.js";
import type { Repair } from "./protocol/repair.js";
import { argumentsFor } from "./protocol/signatures.js";
import { GLIMPSE, record, type Subject } from "./record.js";
import type { Failure } from "./search.js";
import type { Played } from "./verdict.js";

/** Sorted, sorted backwards, and the usual order backwards. */
const SET_ORDERS = [0, 1, 2];

export interface Inquest {
  code: string;
  language: Language;
  run: RunJob;
  onRecording(): void;
}

type Experiment = (changes: Partial<Job>) => Promise<Run>;

const experimentOn =
  ({ puzzle, board }: Subject, { code, run }: Inquest): Experiment =>
  (changes) =>
    run({ code, args: argumentsFor(puzzle, board), isQuiet: true, ...changes });

const hasEnded = ({ kind }: Run) => kind === "value" || kind === "threw";

/** Python walks a set in an order that differs from one build of it to another. */
async function dependsOnSetOrder(runWith: Experiment): Promise<boolean> {
  const results = new Set<string>();
  for (const setOrder of SET_ORDERS) {
    const { kind, number } = await runWith({ setOrder });
    results.add(`${kind} ${number}`);
  }
  return results.size > 1;
}

async function staleState(
  { subject, facts }: Played,
  answer: number,
  { code }: Inquest,
  runWith: Experiment,
): Promise<Insight | undefined> {
  if ((await runWith({ skipsOwnCalls: true })).number !== answer) return undefined;
  const { recording } = await runWith({ skipsOwnCalls: true, record: GLIMPSE });
  if (!recording || !facts) return { code: "stale_state" };
  const fresh = startingValues(subject, code, { ...facts.onBoard, recording }).map(String);
  const stale = startingValues(subject, code, facts.onBoard).find(
    (each) => !fresh.includes(`${each}`),
  );
  return { code: "stale_state", name: stale?.[0] };
}

function insightIn({ replay, outcome }: Played): Insight | undefined {
  const { evident, divergence } = replay?.summary() ?? {};
  if (outcome.kind === "flood" && divergence?.kind === "slow") return { code: "debug_print" };
  return evident ?? undefined;
}

/** The board must bear a hint out. Where it shows nothing, the numbers must leave no doubt. */
function hintsFor({ mistakes, suspects = [] }: Failure<Run>, { replay }: Played): Hint[] {
  const borneOut = replay?.summary().borneOut;
  const agreeing = borneOut
    ? [...mistakes, ...suspects].filter(({ code }) => borneOut.includes(code))
    : mistakes;
  return agreeing.length === 1 ? agreeing : [];
}

function withCauses(played: Played, mended: Leads["mended"] = []): Played {
  const { replay, insight, mistakes } = played;
  const [hint] = mistakes;
  const leads: Leads = {
    mark: insight?.code === "tile_as_mark" ? insight.tile : hint?.letter?.charCodeAt(0),
    isOnePass: hint?.code === "no_retry",
    isFlood: insight?.code === "debug_print",
    mended,
  };
  // With these, no line of the run is to blame.
  const isBlameless =
    insight?.code === "unfinished" || insight?.code === "stale_state" || played.hangsOnOrder;
  return { ...played, causes: isBlameless && mended.length === 0 ? [] : replay?.causes(leads) };
}

/** A repair's line comes first, as it is surer than anything that the recording shows. */
export function withRepair(played: Played, { steps }: Repair): Played {
  const mended = steps.map(({ lines, change }) => ({ lines, isAddition: change.kind === "add" }));
  return withCauses(played, mended);
}

/** Adds the replay and the story to a run. `failure` is there if a search found it. */
export async function explained(
  bare: Played,
  inquest: Inquest,
  failure?: Failure<Run>,
): Promise<Played> {
  const { code, language, run } = inquest;
  const { subject, outcome } = bare;
  const runWith = experimentOn(subject, inquest);
  const played = { ...bare };
  // A recording needs more memory still.
  if (language.hasRecorder && outcome.kind === "memory") played.noReplay = "not_recorded";
  else if (language.hasRecorder) {
    inquest.onRecording();
    const { printed = "", ...recordings } = await record(run, code, subject, outcome);
    Object.assign(played, recordings, {
      outcome: { ...outcome, printed: outcome.printed || printed },
    });
  }
  played.insight = insightIn(played);
  if (language.hasUninitialised && (outcome.kind === "value" || outcome.kind === "crashed")) {
    const { uninitialised } = await runWith({ findsUninitialised: true });
    played.insight = uninitialised && { code: "uninitialised", ...uninitialised };
  }
  if (failure && hasEnded(outcome) && !language.isCompiled && language.hasRecorder) {
    played.hangsOnOrder = language.hasUnorderedSets && (await dependsOnSetOrder(runWith));
    if (!played.hangsOnOrder)
      played.insight =
        (await staleState(played, failure.answer, inquest, runWith)) ?? played.insight;
  }
  if (failure && !played.insight && !played.hangsOnOrder)
    played.mistakes = hintsFor(failure, played);
  return withCauses(played);
}
