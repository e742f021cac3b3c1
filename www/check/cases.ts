// The search's boards, for solutions that run elsewhere.
import { type Case, casesOf, type Puzzle } from "#engine";
import { DEFAULT_SEED } from "../../checker/search.js";

/** The views are made again at every edit of the code. */
const known = new Map<Puzzle, Case[]>();

export function plannedCases(puzzle: Puzzle): Case[] {
  const cases = known.get(puzzle) ?? casesOf(puzzle, DEFAULT_SEED);
  known.set(puzzle, cases);
  return cases;
}
