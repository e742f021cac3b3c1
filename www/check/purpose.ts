// The same page serves someone who has come for figures, and not for a verdict.
import type { Puzzle } from "#engine";
import { readView } from "../../src/js/link.js";

export const isForFigures = () => readView(location.hash).figures !== undefined;

/** Small enough for a phone. They have overlaps, long falls, a freed piece and one that never goes. */
export const FIGURE_BOARDS: Record<Puzzle, string> = {
  friends4: "CCBDE/AAADE/AAABF/CCBBF",
  blockgame: "....../...3../.2.333/.222../1..444/111.4.",
};
