// How long a search goes on once it has a failure. What it has by then is what the person is shown.
import type { Outcome } from "./protocol/outcome.js";

/** From the first failure, in milliseconds. The rest of the whole is for the diagnosis. */
const BUDGET = { shrinking: 8000, whole: 12_000 };
const LEAST_SECONDS = 0.15;
/** A run that takes this many times as long as the usual one is taken for endless, for now. */
const TIMES_THE_USUAL = 3;

export interface RunLimits {
  /** A shorter time limit than usual. */
  seconds?: number;
  deadline?: number;
}

export class TimeBudget {
  #failedAt: number | undefined;
  #hasTimedOut = false;
  #durations: number[] = [];

  start(): void {
    this.#failedAt ??= performance.now();
  }

  isSpent(part: keyof typeof BUDGET): boolean {
    return this.#failedAt !== undefined && performance.now() > this.#failedAt + BUDGET[part];
  }

  get limits(): RunLimits {
    const deadline = this.#failedAt === undefined ? undefined : this.#failedAt + BUDGET.whole;
    if (!this.#hasTimedOut) return { deadline };
    const sorted = this.#durations.toSorted((one, other) => one - other);
    const usual = sorted[Math.floor(sorted.length / 2)] ?? 0;
    return { deadline, seconds: Math.max(LEAST_SECONDS, TIMES_THE_USUAL * usual) };
  }

  async watch<Got extends Outcome<string>>(run: () => Promise<Got>): Promise<Got> {
    const start = performance.now();
    const outcome = await run();
    this.#hasTimedOut ||= outcome.kind === "timeout";
    // Once the limit is short, a run's time may include a restart.
    const isUsual = outcome.kind === "value" && !this.#hasTimedOut;
    if (isUsual) this.#durations.push((performance.now() - start) / 1000);
    return outcome;
  }
}
