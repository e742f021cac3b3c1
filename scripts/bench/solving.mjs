// What a caller pays for an answer and for every step, validation and free() included, against
// plain JavaScript.
import assert from "node:assert";
import { createHash } from "node:crypto";
import * as baseline from "./baseline.mjs";
import { nestedRows, scatteredPieces, twoLetters } from "./boards.mjs";
import { builtPackage, percentile, rounded, time } from "./tools.mjs";

/**
 * @template Board, Step
 * @param {Board[]} boards
 * @param {(board: Board, onStep?: (step: Step) => void) => number} plain
 * @param {new (board: Board) => { answer(): number, next_step(): Step | undefined, free(): void }} Game
 * @param {number} runs
 */
function compare(boards, plain, Game, runs) {
  /** @type {typeof plain} */
  const ours = (board, onStep) => {
    const game = new Game(board);
    for (let step = onStep && game.next_step(); step; step = game.next_step()) onStep?.(step);
    const answer = onStep ? 0 : game.answer();
    game.free();
    return answer;
  };
  /** @param {typeof plain} play */
  const resultsOf = (play) =>
    boards.slice(0, 2).map((board) => {
      const hash = createHash("sha1");
      play(board, (step) =>
        hash.update(
          JSON.stringify(Object.entries(step ?? {}).sort(([a], [b]) => a.localeCompare(b))),
        ),
      );
      return [play(board), hash.digest("hex")];
    });
  assert.deepEqual(resultsOf(ours), resultsOf(plain));
  /** @param {(() => void)} [onStep] */
  const race = (onStep) => {
    const pairs = Array.from({ length: runs }, () => ({
      plain: time(() => boards.map((board) => plain(board, onStep))),
      ours: time(() => boards.map((board) => ours(board, onStep))),
    }));
    return [
      pairs.map(({ plain, ours }) => plain / ours),
      pairs.map(({ ours }) => ours / boards.length),
    ].map((values) => rounded(percentile(values)));
  };
  const [answers, steps] = [race(), race(() => {})];
  return {
    "answer(), times faster": answers[0],
    "answer(), ms": answers[1],
    "all steps, times faster": steps[0],
    "all steps, ms": steps[1],
  };
}

/** @type {<Board>(count: number, make: (seed: number) => Board) => Board[]} */
const several = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

export async function measure() {
  const { Friends4, BlockGame } = await builtPackage();
  return {
    "friends4-30": compare(
      several(50, (seed) => twoLetters(30, seed)),
      baseline.friends4,
      Friends4,
      101,
    ),
    "friends4-300": compare(
      several(2, (seed) => twoLetters(300, seed)),
      baseline.friends4,
      Friends4,
      21,
    ),
    "friends4-deep-512": compare([nestedRows(512)], baseline.friends4, Friends4, 3),
    "blockgame-50": compare(
      several(20, (seed) => scatteredPieces(50, 200, seed)),
      baseline.blockGame,
      BlockGame,
      101,
    ),
    "blockgame-500": compare([scatteredPieces(500, 20_000)], baseline.blockGame, BlockGame, 5),
  };
}
