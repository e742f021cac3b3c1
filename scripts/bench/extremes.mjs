// Whether a search can beat the checker's boards on any measure that a solution might cap.
import { rowsOfRustTest } from "./tools.mjs";

export const measure = async () =>
  rowsOfRustTest("beaten_by_search").map(([puzzle, measure, side, ours, found]) => ({
    puzzle,
    measure,
    side: Number(side),
    ours: Number(ours),
    found: Number(found),
  }));
