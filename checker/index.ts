// `blockstep/check`.

import type { BlockGameBoard, Friends4Board, Note, Puzzle } from "../src/web/contract.js";
import { mistakeHint } from "./i18n/mistakes.js";
import { outcomeOf, thrown } from "./protocol/outcome.js";
import { argumentsFor } from "./protocol/signatures.js";
import { runSearch } from "./search.js";

export interface Counterexample {
  board: Friends4Board | BlockGameBoard;
  expected: number;
  got: { kind: "value" | "threw"; text: string };
  /** Known mistakes that give the same wrong numbers. Often there is none. */
  mistakes: Note[];
}

export interface CheckResult {
  tried: number;
  counterexample?: Counterexample;
}

/**
 * Looks for a small board on which `solution` is wrong. It is called as the judge calls it, and may
 * be async. It runs on this thread, so an endless loop cannot be stopped.
 */
export async function findCounterexample(
  puzzle: Puzzle,
  // biome-ignore lint/complexity/noBannedTypes: its parameters depend on the puzzle
  solution: Function,
  options: { seed?: number; signal?: AbortSignal } = {},
): Promise<CheckResult> {
  if (typeof solution !== "function") {
    const error = new Error(`Expected a function as the solution, but got ${typeof solution}.`);
    throw Object.assign(error, { code: "bad_argument" });
  }
  const attempt = async ({ board }: Pick<Counterexample, "board">) => {
    try {
      return outcomeOf(await solution(...argumentsFor(puzzle, board)));
    } catch (error) {
      return thrown(error);
    }
  };
  const { tried, failure } = await runSearch(puzzle, attempt, options ?? {});
  if (!failure) return { tried };
  const { board, answer, outcome, mistakes } = failure;
  const got = { kind: outcome.kind, text: outcome.text };
  const notes = mistakes.map((mistake) => mistakeHint(mistake, "en"));
  return { tried, counterexample: { board, expected: answer, got, mistakes: notes } };
}
