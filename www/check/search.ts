// Drives the engine's search, awaiting the solution and leaving the event loop room to breathe.
import { type Case, type Note, type Puzzle, Search } from "#engine";
import { breathe } from "../common/dom.js";
import { loadEngine } from "../common/engine.js";
import type { Outcome } from "./outcome.js";

export const DEFAULT_SEED = 1;
const MILLISECONDS_BETWEEN_BREATHS = 20;

export interface Failure<Got> extends Case {
  outcome: Got;
  mistakes: Note[];
}

interface Options<Got> {
  seed?: number;
  signal?: AbortSignal;
  /** Whether an outcome, such as a timeout, ends the search on the spot. */
  isFatal?(outcome: Got): boolean;
  onProgress?(tried: number, planned: number, shrinking: boolean): void;
}

/** The promise, unless the signal aborts first. */
export function unlessAborted<Value>(
  promise: Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

export async function runSearch<Got extends Outcome<string>>(
  puzzle: Puzzle,
  attempt: (board: Case["board"]) => Promise<Got>,
  { seed = DEFAULT_SEED, signal, isFatal, onProgress }: Options<Got>,
): Promise<{ tried: number; failure?: Failure<Got> }> {
  await loadEngine();
  const search = new Search(puzzle, seed);
  try {
    let tried = 0;
    let lastBreath = performance.now();
    let failure: Failure<Got> | undefined;
    for (let current = search.current(); current; current = search.current()) {
      signal?.throwIfAborted();
      const outcome = await unlessAborted(attempt(structuredClone(current.board)), signal);
      tried++;
      const found = { ...current, outcome, mistakes: [] };
      if (isFatal?.(outcome)) return { tried, failure: failure ?? found };
      if (search.report(outcome.number ?? Number.NaN)) failure = found;
      if (performance.now() - lastBreath > MILLISECONDS_BETWEEN_BREATHS) {
        onProgress?.(tried, search.planned(), failure !== undefined);
        await breathe();
        lastBreath = performance.now();
      }
    }
    return { tried, failure: failure && { ...failure, mistakes: search.mistakes() } };
  } finally {
    search.free();
  }
}
