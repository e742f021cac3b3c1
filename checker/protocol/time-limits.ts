import type { Job, RunJob } from "./job.js";

export interface TimeLimit {
  /** For one board. Far more than a right solution needs, so that a slow one is not accused. */
  seconds: number;
  /** For a runner that is slow to start again, and so keeps a shorter limit by itself. */
  grace?: number;
}

/** Starting up is no part of a run, and on a busy machine takes long. */
export const SECONDS_TO_START = 90;

/** After how long a job is stopped from outside. */
export function secondsFor({ seconds, record, isRetry, within }: Job, limit: TimeLimit): number {
  const full = limit.seconds * (isRetry ? 2 : 1) + (record?.seconds ?? 0);
  const own = seconds === undefined ? full : Math.min(seconds + (limit.grace ?? 0), limit.seconds);
  return Math.min(own, within ?? own);
}

/** The caller's time is up, which says nothing about the code. */
export class OutOfTime extends Error {}

/** Stops whatever job is running at the deadline, which is in `performance.now()`'s time. */
export const heldTo =
  (deadline: number, run: RunJob): RunJob =>
  async (job) => {
    const within = (deadline - performance.now()) / 1000;
    if (within <= 0) throw new OutOfTime();
    const result = await run({ ...job, within });
    if (result.kind === "timeout" && result.text === `${within}`) throw new OutOfTime();
    return result;
  };
