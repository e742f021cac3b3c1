import assert from "node:assert/strict";
import { before, test } from "node:test";
import { Inspector, readPlain } from "#engine";
import { loadEngine } from "../../../src/js/engine.ts";
import { COURSES } from "../../../www/page/learn/courses.ts";

before(loadEngine);

/** For each trap, the guess of someone who falls into it, and what they are told. */
const FALLS = {
  square: [[], "in_square"],
  overlap: [
    [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
    "in_overlap",
  ],
  touching: [[[0, 1]], "only_touches"],
  chain: [[[0, 0]], "not_yet"],
  ownColumn: [[[0, 1]], "no_square"],
  atOnce: [
    [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
    "in_square",
  ],
  gaps: [[], "open"],
  never: [[[3, 0]], "beneath"],
  covered: [[[3, 0]], "covered"],
  oneGap: [[[3, 2]], "covered"],
  onlyGaps: [[], "only_gaps_matter"],
  freed: [[[3, 0]], "covered"],
};

test("each board of a course has its trap", () => {
  for (const { trap, board } of Object.values(COURSES).flat()) {
    const [guess, reason] = FALLS[trap];
    const { reasons } = new Inspector(readPlain(board)).grade(0, guess);
    assert.equal(reasons.at(-1).code, reason, trap);
  }
});
