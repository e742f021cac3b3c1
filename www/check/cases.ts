// The search's boards, for solutions that run elsewhere.
import { type Case, type Puzzle, Search } from "#engine";
import { DEFAULT_SEED } from "../../checker/search.js";

/** The views are made again at every edit of the code. */
const known = new Map<Puzzle, Case[]>();

export function casesOf(puzzle: Puzzle): Case[] {
  const kept = known.get(puzzle);
  if (kept) return kept;
  const search = new Search(puzzle, DEFAULT_SEED);
  const cases = search.allCases();
  search.free();
  known.set(puzzle, cases);
  return cases;
}
