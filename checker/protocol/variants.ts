// Changed copies of a solution, which are tried by the thousand and most of which fail at once.
import type { Result, RunJob, VariantLimits } from "./job.js";

/** Runs one variant afresh. One that meets a limit gives no number. */
export type Variant = (args: unknown[], limits: VariantLimits) => Promise<Result>;

/** Each code counts its own turns, with its dialect's statement. One that does not compile has no variant. */
export type BuildVariants = (codes: string[]) => Promise<(Variant | undefined)[]>;

/** A variant keeps its limits by itself, and is stopped from outside only if that fails. */
export const variantRunBy =
  (run: RunJob, code: string): Variant =>
  (args, variant) =>
    run({ code, args, variant, seconds: 1 + 2 * variant.seconds, isQuiet: true });

/** For a language that needs no build. */
export const variantsRunBy =
  (run: RunJob): BuildVariants =>
  async (codes) =>
    codes.map((code) => variantRunBy(run, code));
