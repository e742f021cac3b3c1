// Whether a file among all one's solutions is for this puzzle. Many problems have a `solution(board)`.
import { type Puzzle, Search } from "#engine";
import { cellsOn } from "./protocol/signatures.js";
import { DEFAULT_SEED } from "./search.js";
import type { Timekeeper } from "./timekeeper.js";

/** The problem's number or name. No other problem has the first one's parameters. */
const SIGNS: Record<Puzzle, RegExp> = {
  friends4: /17679|프렌즈|friends|solution\b[^\n]*\bm\b[^\n]*\bn\b[^\n]*\bboard\b/i,
  blockgame: /42894|블[록럭][\s_-]*게임|block[\s_-]*game/i,
};
const BOARDS_AN_ANSWER = 6;
const MOST_CELLS = 100;
const LEAST_SHARE_RIGHT = 0.4;

export const namesThePuzzle = (puzzle: Puzzle, text: string) =>
  SIGNS[puzzle].test(text.normalize());

/** Even a wrong solution is often right, on boards of several different answers. */
export async function playsThePuzzle(puzzle: Puzzle, keeper: Timekeeper): Promise<boolean> {
  const search = new Search(puzzle, DEFAULT_SEED);
  const small = search.allCases().filter(({ board }) => cellsOn(board) <= MOST_CELLS);
  search.free();
  const answers = [...new Set(small.map(({ answer }) => answer))]
    .sort((one, other) => one - other)
    .slice(0, 3);
  let answersMatched = 0;
  for (const answer of answers) {
    const cases = small.filter((other) => other.answer === answer);
    let right = 0;
    for (let index = 0; index < BOARDS_AN_ANSWER; index++) {
      const current = cases[Math.floor((index * cases.length) / BOARDS_AN_ANSWER)];
      const outcome = current && (await keeper.playBriefly(current, 1));
      if (outcome?.number === answer) right++;
    }
    if (right >= LEAST_SHARE_RIGHT * BOARDS_AN_ANSWER) answersMatched++;
  }
  return answersMatched >= 2;
}
