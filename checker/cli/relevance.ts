// Whether a file among all one's solutions is for this puzzle. Many problems have a `solution(board)`.
import { casesOf, type Puzzle } from "#engine";
import { cellsOn } from "../protocol/signatures.js";
import { spread } from "../repair/sieve.js";
import { DEFAULT_SEED } from "../search.js";
import type { Timekeeper } from "../timekeeper.js";

const SIGNS: Record<Puzzle, { title: RegExp; lesson: RegExp }> = {
  friends4: {
    title: /프렌즈[\s_-]*4?[\s_-]*블[록럭]|friends?[\s_-]*(4|four)?[\s_-]*block/i,
    lesson: /(?<!\d)17679(?!\d)/,
  },
  blockgame: { title: /블[록럭][\s_-]*게임|block[\s_-]*game/i, lesson: /(?<!\d)42894(?!\d)/ },
};
/** A comment or a name. Elsewhere in code, a lesson's number is only a number. */
const WORDS = /(\/\/|#|^\s*\/?\*|https?:).*|\b[A-Za-z_]\w*/gm;
const MOST_CELLS = 100;
const BOARDS_AN_ANSWER = 12;
/** The smallest. A larger answer needs a fuller board, on which other problems score more too. */
const ANSWERS_TRIED = 3;
/** Another problem's solution gives one answer by luck, as a constant does, but seldom two. */
const LEAST_RIGHT = { boards: 4, answers: 2 };
const MOST_STOPPED = 2;

/** macOS and BaekjoonHub each spell a Korean name in their own way. */
export function namesThePuzzle(puzzle: Puzzle, path: string, code = ""): boolean {
  const { title, lesson } = SIGNS[puzzle];
  const words = code.match(WORDS) ?? [];
  return (
    title.test(`${path}\n${code}`.normalize("NFKC")) || lesson.test([path, ...words].join("\n"))
  );
}

/** Even a wrong solution is often right, on boards of several different answers. */
export async function seemsToPlay(puzzle: Puzzle, keeper: Timekeeper): Promise<boolean> {
  const small = casesOf(puzzle, DEFAULT_SEED).filter(({ board }) => cellsOn(board) <= MOST_CELLS);
  const answers = [...new Set(small.map(({ answer }) => answer))].sort((one, other) => one - other);
  let answersMatched = 0;
  let stopped = 0;
  for (const answer of answers.slice(0, ANSWERS_TRIED)) {
    const cases = small.filter((other) => other.answer === answer);
    let right = 0;
    for (const current of spread(cases, BOARDS_AN_ANSWER)) {
      const { kind, number } = await keeper.playBriefly(current, 1);
      right += Number(number === answer);
      stopped += Number(kind === "timeout" || kind === "flood" || kind === "memory");
      if (stopped === MOST_STOPPED) return false;
    }
    answersMatched += Number(right >= LEAST_RIGHT.boards);
    if (answersMatched === LEAST_RIGHT.answers) return true;
  }
  return false;
}
