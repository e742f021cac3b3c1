// Tells a run that will never end from one that is heavy, or on a busy machine.
import { isStuck } from "#engine";
import type { Language } from "./languages/index.js";
import type { Job, Run, RunJob } from "./protocol/job.js";
import { argumentsFor, cellsOn } from "./protocol/signatures.js";
import { heldTo } from "./protocol/time-limits.js";
import { GLIMPSE, type Subject } from "./record.js";

/** Many times what an ordinary solution takes, and over in a moment. */
const TURNS = { least: 10_000, aCell: 1000, toLoad: 300_000 };
const TIMES_MORE = 8;
/** Counting slows a run, and an endless loop nearly always shows on a small board first. */
const MOST_CELLS_COUNTED = 150;
const FAILED_LOADS: Run["kind"][] = ["load", "exit", "timeout", "flood", "memory"];

export class Timekeeper {
  /** How many times the usual turns this solution gets. At 0 they are not counted. */
  #allowance: number;
  #isEndless = false;
  #skipsOwnCalls: boolean | undefined;

  constructor(
    private readonly runJob: RunJob,
    private readonly code: string,
    private readonly language: Language,
  ) {
    this.#allowance = language.countsTurns ? 1 : 0;
  }

  run = (job: Job): Promise<Run> => this.runJob({ skipsOwnCalls: this.#skipsOwnCalls, ...job });

  /** A file's own test call runs as it would on the judge, unless the file cannot load that way. */
  async load(): Promise<Run> {
    const { code, language } = this;
    const turns = language.countsTurns ? TURNS.toLoad : undefined;
    const asItIs = await this.runJob({ code, turns });
    if (!FAILED_LOADS.includes(asItIs.kind)) return asItIs;
    if (!language.isCompiled) {
      const skipping = await this.runJob({ code, turns, skipsOwnCalls: true });
      this.#skipsOwnCalls = skipping.kind === "value";
      if (this.#skipsOwnCalls) return skipping;
    }
    return asItIs.kind === "timeout" ? this.run({ code, isRetry: true }) : asItIs;
  }

  /** How the file fails as it is, if its own calls had to be skipped. */
  async failedOwnCall(): Promise<Run | undefined> {
    if (!this.#skipsOwnCalls) return undefined;
    // With no count of turns, as the call may only be heavy.
    const asItIs = await this.runJob({ code: this.code });
    return asItIs.kind === "value" ? undefined : asItIs;
  }

  /** A timeout is returned only once it has come again, or the recording shows the run to be stuck. */
  async play(subject: Subject, options: { isQuiet: boolean; deadline?: number }): Promise<Run> {
    const run = this.#runUntil(options.deadline);
    const job = this.#jobOn(subject, options.isQuiet);
    const isCounted = cellsOn(subject.board) <= MOST_CELLS_COUNTED || this.#isEndless;
    const turns = isCounted ? this.#turnsOn(subject) : undefined;
    let outcome = await run({ ...job, turns });
    if (outcome.turns) {
      outcome = await run({ ...job, turns: outcome.turns * TIMES_MORE });
      if (outcome.kind !== "timeout") this.#allowance *= TIMES_MORE;
    }
    if (outcome.kind !== "timeout") return outcome;
    if (await this.#isStuckOn(subject, run)) {
      this.#isEndless = true;
      return outcome;
    }
    if (outcome.turns) {
      this.#allowance = 0;
      return this.play(subject, options);
    }
    return run({ ...job, isRetry: true });
  }

  /** For shrinking a timeout. What it gives is to be confirmed by `play`. */
  playBriefly(subject: Subject, seconds: number, deadline?: number): Promise<Run> {
    const turns = this.#isEndless ? this.#turnsOn(subject) : undefined;
    const limit = turns ? { turns } : { seconds };
    return this.#runUntil(deadline)({ ...this.#jobOn(subject, true), ...limit });
  }

  #runUntil(deadline?: number): RunJob {
    return deadline === undefined ? this.run : heldTo(deadline, this.run);
  }

  #jobOn({ puzzle, board }: Subject, isQuiet: boolean): Job {
    return { code: this.code, args: argumentsFor(puzzle, board), isQuiet };
  }

  #turnsOn({ board }: Subject): number | undefined {
    return this.#allowance * (TURNS.least + TURNS.aCell * cellsOn(board)) || undefined;
  }

  async #isStuckOn(subject: Subject, run: RunJob): Promise<boolean> {
    if (!this.language.hasRecorder) return false;
    const job = { ...this.#jobOn(subject, true), record: GLIMPSE };
    const { recording } = await run(job);
    if (!recording?.isCut) return false;
    return isStuck(subject, this.code, {
      recording,
      ending: { kind: "stopped", costliest: undefined },
    });
  }
}
