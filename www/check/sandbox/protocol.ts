// What the page and the worker say to each other.

import type { Limits, Recording } from "../../replay/record/recording.js";
import type { Outcome } from "../outcome.js";

/** In characters, for one run: how much output is shown, and how much counts as a flood. */
export const OUTPUT = { kept: 10_000, flood: 20_000_000 };

export type PythonFiles = Record<string, ArrayBuffer>;

export type Request =
  | { type: "start"; python?: PythonFiles }
  /** Runs the code afresh and then, if there are arguments, calls `solution` with them. */
  | ({ type: "run" } & Job);

export interface Job {
  code: string;
  args?: unknown[];
  /** Whether to record the call, and how far. */
  record?: Limits;
}

type Kind = "value" | "threw" | "syntax" | "load" | "missing" | "timeout" | "flood" | "crashed";

export interface Result extends Outcome<Kind> {
  /** With the user's own line numbers. */
  trace?: string;
  /** The line of theirs on which it threw. */
  line?: number;
  recording?: Recording;
}

export type Reply = { printed: string } | Result;

/** Where a run's output goes. While the code is loading it is only counted. */
export type Print = (text: string, shown: boolean) => void;
export type Runner = (job: Job) => Result | Promise<Result>;
