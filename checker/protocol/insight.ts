// What is understood of a failure from its recording or from an experiment, and not from its numbers.
import type { Evident } from "#engine";
import type { Uninitialised } from "./job.js";

export type Insight =
  | Evident
  /** It is right on this board if the file's own test call is skipped. */
  | { code: "stale_state"; name?: string }
  /** It floods, and is not going round in circles. */
  | { code: "debug_print" }
  | ({ code: "uninitialised" } & Uninitialised);
