// Changed copies of a solution, which are tried by the thousand and most of which fail at once.
import type { MutantLimits, Result, RunJob } from "./job.js";

/** Runs one mutant afresh. One that meets a limit gives no number. */
export type Mutant = (args: unknown[], limits: MutantLimits) => Promise<Result>;

/** Each code counts its own turns, with its dialect's statement. One that does not compile has no mutant. */
export type BuildMutants = (codes: string[]) => Promise<(Mutant | undefined)[]>;

/** A mutant keeps its limits by itself, and is stopped from outside only if that fails. */
export const mutantRunBy =
  (run: RunJob, code: string): Mutant =>
  (args, mutant) =>
    run({ code, args, mutant, seconds: 1 + 2 * mutant.seconds, isQuiet: true });

/** For a language that needs no build. */
export const mutantsRunBy =
  (run: RunJob): BuildMutants =>
  async (codes) =>
    codes.map((code) => mutantRunBy(run, code));
