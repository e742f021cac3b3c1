// Drives the engine's search, awaiting the solution and yielding to the event loop.
import { type Case, type Hint, type Puzzle, type Rows, Search } from "#engine";
import { loadEngine } from "../src/js/engine.js";
import { breather, unlessAborted } from "../src/js/event-loop.js";
import type { Outcome } from "./protocol/outcome.js";
import { OutOfTime } from "./protocol/time-limits.js";
import { type RunLimits, TimeBudget } from "./time-budget.js";

export const DEFAULT_SEED = 1;

export interface Failure<Got> extends Case {
  outcome: Got;
  mistakes: Hint[];
  /** Those that give the same numbers as some other fault does. */
  suspects?: Hint[];
  /** Whether time ran out before it was as small as it gets. */
  isUnshrunk?: boolean;
}

interface Options<Got> {
  seed?: number;
  /** Boards to try before any other. */
  first?: Rows[];
  /** Whether to stop at the first failure, and not to shrink it. */
  isYesOrNo?: boolean;
  signal?: AbortSignal;
  onProgress?(tried: number, planned: number, shrinking: boolean): void;
  /** With the first failure, and then each smaller one. */
  onFailure?(failure: Failure<Got>, tried: number): void;
}

/** Runs the solution on a board. At the deadline, it may throw `OutOfTime`. */
type Attempt<Got> = (current: Case, limits: RunLimits) => Promise<Got>;

export async function runSearch<Got extends Outcome<string>>(
  puzzle: Puzzle,
  attempt: Attempt<Got>,
  { seed = DEFAULT_SEED, first = [], isYesOrNo, signal, onProgress, onFailure }: Options<Got>,
): Promise<{ tried: number; failure?: Failure<Got> }> {
  await loadEngine();
  const search = new Search(puzzle, seed);
  for (const board of first.toReversed()) search.tryFirst(board);
  const budget = new TimeBudget();
  let tried = 0;
  let failure: Failure<Got> | undefined;
  /** A smaller board on which it ran out of a shortened time limit. */
  let unconfirmed: Case | undefined;
  let isUnshrunk = false;

  function tryOn(current: Case, limits: RunLimits): Promise<Got> {
    signal?.throwIfAborted();
    tried++;
    return unlessAborted(attempt(current, limits), signal);
  }

  function keep(current: Case, outcome: Got): void {
    failure = { ...current, outcome, mistakes: [] };
    budget.start();
    onFailure?.(failure, tried);
  }

  async function walk(): Promise<void> {
    const breathe = breather();
    for (let current = search.current(); current; current = search.current()) {
      const { limits } = budget;
      const outcome = await budget.watch(() => tryOn(current, limits));
      if (search.report(outcome.number ?? Number.NaN)) {
        unconfirmed = outcome.kind === "timeout" && limits.seconds ? current : undefined;
        if (!unconfirmed) keep(current, outcome);
      }
      if (budget.isSpent("shrinking")) isUnshrunk ||= search.stopShrinking();
      if (budget.isSpent("whole") || (failure && isYesOrNo)) return;
      if (await breathe()) onProgress?.(tried, search.planned(), failure !== undefined);
    }
  }

  try {
    await walk().catch((error) => {
      if (!(error instanceof OutOfTime)) throw error;
      isUnshrunk ||= search.stopShrinking();
    });
    if (unconfirmed) {
      // It may only be slow, so no board is blamed before it has had the full time.
      const outcome = await tryOn(unconfirmed, {});
      if (outcome.number !== unconfirmed.answer) keep(unconfirmed, outcome);
    }
    const { hints, isSure } = search.mistakes();
    const diagnosis = { [isSure ? "mistakes" : "suspects"]: hints };
    return { tried, failure: failure && { ...failure, ...diagnosis, isUnshrunk } };
  } finally {
    search.free();
  }
}
