// How the command runs one language. None of these knows a puzzle.

import type { Parser } from "../protocol/dialect.js";
import type { Run, RunJob } from "../protocol/job.js";
import type { BuildMutants } from "../protocol/mutants.js";
import type { TimeLimit } from "../protocol/time-limits.js";
import type { Folder } from "./folder.js";

export interface RunnerSetup {
  code: string;
  /** For a language that the command does not know: the program, and its arguments. */
  command?: string[];
  timeLimit: TimeLimit;
  /** Where the code is compiled and run. Its processes end with it. */
  folder: Folder;
  /** Where the person keeps the file, and any header of their own. */
  sourceFolder?: string;
  /** Whether the code may not write outside `folder`, start a process or use the network. */
  isGuarded?: boolean;
  /** Arguments such as `solution` will be given, by which a typed language finds it. */
  sampleArguments: unknown[];
}

/** What a language's `local.ts` exports. */
export type Open = (setup: RunnerSetup) => Promise<RunJob>;

/** What a language's `mutants.ts` exports. The setup has the code as it was checked. */
export interface Mutants {
  parser: Parser;
  openMutants(setup: RunnerSetup): Promise<BuildMutants>;
}

const TEST_LIBRARY = /\b(junit|testng|assertj|gtest|catch2|doctest)\b/;

export function compileError(output: string, file: string): Run {
  const error = output
    .split("\n")
    .find((line) => line.startsWith(`${file}:`) && line.includes("error"));
  const line = Number(/:(\d+):/.exec(error ?? output.split(file)[1] ?? "")?.[1]) || undefined;
  const kind = TEST_LIBRARY.test(error ?? "") ? "tests" : "syntax";
  return { kind, text: output.trimEnd(), line, printed: "" };
}
