// blockstep/check, in Node.
import { findCounterexample } from "../../lib/check.js";
import { BlockGame, Friends4, parse } from "../../lib/index.js";
import { mistakeCodes } from "../unit/engine-sources.js";
import { expect, test } from "./fixtures.js";
import { programs } from "./solutions/programs.js";

const MISTAKES = {
  friends4: {
    oneSweep: "partial_fall",
    skipsTopRow: "top_row_stays",
    xMarksCleared: "letter_as_mark",
    erasesAtOnce: "erases_while_scanning",
    fourEach: "counts_twice",
    wholeGroup: "whole_group",
    oneRound: "one_round",
    firstSquareOnly: "falls_too_soon",
    stopsShort: "short_scan",
  },
  blockgame: {
    triesOnce: "no_retry",
    wholePieceOpen: "whole_piece_open",
    ignoresAbove: "ignores_cover",
    fillsFreedCells: "unreachable_black",
    skipsFirstColumn: "first_column",
    checksLastGap: "one_gap",
    skipsRow0: "cover_in_row_0",
    skipsLastRow: "edge",
    forgetsT: "missing_shape",
    idsBelow200: "id_200",
    idsUpToCount: "ids_with_gaps",
  },
};

test("every known mistake has a program here", () => {
  const tried = Object.values(MISTAKES).flatMap(Object.values);
  expect(tried.sort()).toEqual(mistakeCodes().sort());
});

for (const [puzzle, mistakes] of Object.entries(MISTAKES)) {
  test(`${puzzle}: a right solution passes, and is given only official boards`, async () => {
    const notes = [];
    const result = await findCounterexample(puzzle, async (...args) => {
      notes.push(...parse(JSON.stringify(args.at(-1))).notes);
      return programs[puzzle]()(...args);
    });
    expect([result.tried > 500, Object.keys(result), notes]).toEqual([true, ["tried"], []]);
  });

  for (const [mistake, code] of Object.entries(mistakes)) {
    test(`${puzzle}: ${mistake} is caught on a small board, and named`, async () => {
      const result = await findCounterexample(puzzle, programs[puzzle](mistake), { seed: 9 });
      const { board, expected, got, mistakes } = result.counterexample;
      expect(board.length * board[0].length).toBeLessThanOrEqual(puzzle === "friends4" ? 12 : 16);
      expect(new (puzzle === "friends4" ? Friends4 : BlockGame)(board).answer()).toBe(expected);
      expect([got.kind, got.text === `${expected}`, mistakes.map((note) => note.code)]).toEqual([
        "value",
        false,
        [code],
      ]);
      expect(await findCounterexample(puzzle, programs[puzzle](mistake), { seed: 9 })).toEqual(
        result,
      );
    });
  }
}

test("a throw, or an answer of the wrong type, is a failure", async () => {
  const gotFrom = async (solution) =>
    (await findCounterexample("friends4", solution)).counterexample.got;
  expect(await gotFrom(() => Promise.reject(new RangeError("far")))).toEqual({
    kind: "threw",
    text: "RangeError: far",
  });
  expect(await gotFrom((...args) => `${programs.friends4()(...args)}`)).toEqual({
    kind: "value",
    text: '"4"',
  });
  expect(await gotFrom(() => {})).toEqual({ kind: "value", text: "undefined" });
});

test("an abort rejects with its reason, even while the solution hangs", async () => {
  const controller = new AbortController();
  const hang = () => new Promise(() => controller.abort("enough"));
  await expect(findCounterexample("blockgame", hang, { signal: controller.signal })).rejects.toBe(
    "enough",
  );
});

test("bad arguments are refused", async () => {
  for (const args of [
    ["chess", () => 0],
    ["friends4"],
    ["friends4", () => 0, { seed: Number.NaN }],
  ]) {
    await expect(findCounterexample(...args)).rejects.toMatchObject({ code: "bad_argument" });
  }
});
