import { generate, type Linked, type Puzzle } from "#engine";
import type { Sample } from "../puzzles/descriptor.js";
import { FIRST_EXAMPLE } from "../puzzles/friends4.js";

/** What the page opens on, before the engine is there to generate anything. */
export const FIRST_BOARD: Linked = { puzzle: "friends4", link: FIRST_EXAMPLE };

const SEED = 1;

export function boardOfSample(puzzle: Puzzle, { board }: Sample): Linked {
  if (typeof board === "string") return { puzzle, link: board };
  const { rows, cols, count, longChain = false } = board;
  return { puzzle, link: generate(puzzle, rows, cols, count, longChain, SEED) };
}
