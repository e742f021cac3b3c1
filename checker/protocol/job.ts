// What a runner is asked, and what it answers: in the page's worker, or in a child of the command.

import type { Recording } from "#engine";
import type { Outcome } from "./outcome.js";
import type { Plan } from "./recording.js";

/** In characters, for one run: how much output is shown, and how much counts as a flood. */
export const OUTPUT = { kept: 10_000, flood: 20_000_000 };

/** In bytes, for one run. */
export const MOST_MEMORY = 2 ** 30;

/** A mutant stops by itself at either. */
export interface MutantLimits {
  turns: number;
  seconds: number;
}

/** Runs the code afresh and then, if there are arguments, calls `solution` with them. */
export interface Job {
  code: string;
  args?: unknown[];
  /** Whether to record the call, and how far. */
  record?: Plan;
  /** A shorter time limit than the language's own. */
  seconds?: number;
  /** All the time that its caller has left, in seconds. */
  within?: number;
  /** A second try, which is given longer. */
  isRetry?: boolean;
  /** Where loops' turns are counted: how many the call, or with no arguments the file, may take. */
  turns?: number;
  /** Whether the file's own calls of `solution`, and the statements that need them, do nothing. */
  skipsOwnCalls?: boolean;
  /** What is printed may be counted and dropped, which is quicker. */
  isQuiet?: boolean;
  /** Where sets have no order: walk every set in another order. Each number is one. */
  setOrder?: number;
  /** Where variables may have no value: also look for one that decides the result. */
  findsUninitialised?: boolean;
  /** The code is a mutant, which counts its own turns. Nothing is wanted of it but its number. */
  mutant?: MutantLimits;
}

/** `text` is the value or the error, or for a timeout the seconds that it was given. */
export type Ending =
  "value" | "threw" | "input" | "exit" | "timeout" | "flood" | "memory" | "crashed";
/** Why `solution` could not be called. */
type Refusal = "syntax" | "load" | "missing" | "ambiguous";
/** What the code needs, and this place does not have. `unsafe` is what the guard refuses. */
type Limit = "library" | "tests" | "stack" | "unsafe";

export interface Uninitialised {
  name: string;
  /** Of its declaration. */
  line: number;
}

export interface Result extends Outcome<Ending | Refusal | Limit> {
  /** With the user's own line numbers. */
  trace?: string;
  /** The line of theirs on which it threw. */
  line?: number;
  /** Of a timeout, if it was for too many turns and not for time. */
  turns?: number;
  recording?: Recording;
  /** From a timed recording: the site that took the most time. */
  costliest?: number;
  uninitialised?: Uninitialised;
  /** From loading: the least and the most arguments that `solution` takes, and the language's version. */
  takes?: [least: number, most: number];
  version?: string;
}

export interface Run extends Result {
  printed: string;
}

export type RunJob = (job: Job) => Promise<Run>;

/** Where a run's output goes. While the code is loading it is only counted. */
export type Print = (text: string, shown: boolean) => void;
export type Runner = (job: Job) => Result | Promise<Result>;

/** By name. */
export type Files = Record<string, ArrayBuffer>;
/** What a language's `in-page.ts` exports. It is handed its files, since the sandbox has no network. */
export type StartInPage = (files: Files, print: Print) => Promise<Runner>;
