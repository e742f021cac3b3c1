// What a caller pays for an answer, validation and free() included, against plain JavaScript.
import assert from "node:assert";
import * as baseline from "./baseline.mjs";
import { nestedRows, scatteredPieces, twoLetters } from "./boards.mjs";
import { builtPackage, percentile, rounded, time } from "./tools.mjs";

/**
 * @template Board
 * @param {Board[]} boards
 * @param {(board: Board) => number} plain
 * @param {new (board: Board) => { answer(): number, free(): void }} Game
 * @param {number} runs
 */
function compare(boards, plain, Game, runs) {
  /** @param {Board} board */
  const ours = (board) => {
    const game = new Game(board);
    const answer = game.answer();
    game.free();
    return answer;
  };
  assert.deepEqual(boards.map(ours), boards.map(plain));
  const pairs = Array.from({ length: runs }, () => ({
    plain: time(() => boards.map(plain)),
    ours: time(() => boards.map(ours)),
  }));
  return {
    "times faster": rounded(percentile(pairs.map(({ plain, ours }) => plain / ours))),
    "ms a board": rounded(percentile(pairs.map(({ ours }) => ours / boards.length))),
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
    "friends4-deep-512": compare([nestedRows(512)], baseline.friends4, Friends4, 7),
    "blockgame-50": compare(
      several(20, (seed) => scatteredPieces(50, 200, seed)),
      baseline.blockGame,
      BlockGame,
      101,
    ),
    "blockgame-500": compare([scatteredPieces(500, 20_000)], baseline.blockGame, BlockGame, 11),
  };
}
