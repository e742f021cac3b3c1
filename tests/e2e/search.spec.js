// blockstep/check, in Node.

import { execFileSync } from "node:child_process";
import { koreanMistakes } from "../../checker/i18n/mistakes.ts";
import { findCounterexample } from "../../lib/check.js";
import init, { BlockGame, Friends4, parse } from "../../lib/index.js";
import { expect, test } from "./fixtures.js";
import { programs } from "./solutions/programs.js";

const MISTAKES = {
  friends4: {
    oneSweep: "partial_fall",
    skipsTopRow: "top_row_stays",
    sparesTopRow: "top_row_not_cleared",
    threeCorners: "part_cleared",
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
    countsAbsentIds: "absent_ids",
  },
};

test.beforeAll(() => init());

test("every known mistake has a program here", () => {
  const tried = Object.values(MISTAKES).flatMap(Object.values);
  // The compiler holds that catalogue to the engine's codes.
  expect(tried.sort()).toEqual(Object.keys(koreanMistakes(null)).sort());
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
      expect(board.length * board[0].length).toBeLessThanOrEqual(puzzle === "friends4" ? 12 : 25);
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

test("misuse gets a coded error, and never wears the engine out", async () => {
  const script = `import init, { BlockGame, Friends4, parse } from ${JSON.stringify(new URL("../../lib/index.js", import.meta.url))};
    const codeOf = (misuse) => { try { misuse(); } catch (error) { return error.code; } };
    const early = [() => new Friends4("AA"), () => parse("AA")].map(codeOf);
    await init();
    const freed = new Friends4("AA/AA");
    freed.free();
    freed.free();
    const hostile = new Proxy([], { get() { throw new Error("no"); } });
    const { proxy: revoked, revoke } = Proxy.revocable([], {});
    revoke();
    const misuses = [() => freed.seek(0), ...[hostile, [hostile], revoked, [[revoked]]].map((board) => () => new BlockGame(board))];
    const codes = new Set(Array.from({ length: 20000 }, (_, time) => codeOf(misuses[time % misuses.length])));
    console.log(JSON.stringify([early, [...codes].filter((code) => !/^bad_/.test(code)), new Friends4("AA/AA").answer()]));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script]);
  expect(JSON.parse(printed)).toEqual([["not_initialized", "not_initialized"], ["freed"], 4]);
});

test("steps are independent of each other, and right after a seek", async () => {
  const game = new BlockGame("..../12../1222/11..");
  const first = game.next_step();
  const kept = structuredClone(first);
  const second = game.next_step();
  expect(first).toEqual(kept);
  second.board[0][0] = 9;
  game.seek(0);
  expect([game.next_step(), game.next_step().board.flat().some(Boolean)]).toEqual([kept, false]);
});
