// The Java recorder, with the machine's JDK.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readPlain } from "#engine";
import { skip, withJava } from "./java.js";
import { boardsOf, JAVA_SOLUTIONS, replayOf } from "./recorded.js";
import { sampleSize } from "./sample-size.js";

const EXAMPLE = readPlain("CCBDE/AAADE/AAABF/CCBBF");
const frames = (replay, most = Infinity) =>
  Array.from(replay.lines().slice(0, most), (_, step) => replay.frame(step));
const lineOf = (code, text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;
const source = (name) => JAVA_SOLUTIONS.find((solution) => solution.name === name).code;

/** Gives a function that replays the code on a board, and checks that recording changed nothing. */
async function compiled(context, code, puzzle = "friends4") {
  const run = await withJava(context, code, puzzle);
  return async (board) => {
    const replayed = await replayOf(run, code, board);
    assert.deepEqual([replayed.noReplay, replayed.printed], [undefined, replayed.outcome.printed]);
    return replayed;
  };
}

const SHOWN = {
  "blockgame/Boxes.java": ["board", []],
  "friends4/Fields.java": ["map", ["corners"]],
  "friends4/Lists.java": ["columns", ["hits"]],
  "friends4/OnePass.java": ["grid", ["hit"]],
  "friends4/Strings.java": ["board", ["hit"]],
};

for (const { name, puzzle, code } of JAVA_SOLUTIONS) {
  test(`${name} is followed to the end of a right game, with no divergence`, {
    skip,
  }, async (context) => {
    const replayOn = await compiled(context, code, puzzle);
    const boards = boardsOf(puzzle, 16);
    for (const board of boards) {
      const { replay, summary, outcome } = await replayOn(board);
      const last = replay.frame(replay.lines().length).cells;
      assert.deepEqual(
        [outcome.number, summary.divergence, last],
        [summary.answer, null, summary.right],
        board.link,
      );
    }
    const { replay, summary } = await replayOn(boards[16]);
    const all = frames(replay, sampleSize({ quick: 2000, thorough: Infinity }));
    const sets = all.flatMap(({ sets }) => sets.map(({ name }) => name));
    assert.deepEqual([summary.board.name, [...new Set(sets)]], SHOWN[name]);
    assert.ok(all.some(({ reads }) => reads.length > 0));
  });
}

test("a write past the end is a bad index, though Java notices it last", {
  skip,
}, async (context) => {
  const write = "map[r][c + cols] = map[above][c];";
  const code = source("friends4/Fields.java").replace("map[r][c] = map[above][c];", write);
  const { summary } = await (await compiled(context, code))(EXAMPLE);
  const { kind, line, cell, overrun } = summary.divergence;
  assert.deepEqual(
    [kind, line, cell, overrun.index],
    ["bad_index", lineOf(code, write), [2, 5], "c + cols"],
  );
});

test("every kind of statement is recorded on its own line, and runs as before", {
  skip,
}, async (context) => {
  const code = readFileSync("tests/unit/Syntax.java", "utf8");
  const { replay, outcome } = await (await compiled(context, code))(EXAMPLE);
  const marked = code
    .split("\n")
    .flatMap((line, index) => (line.endsWith("// runs") ? [index + 1] : []));
  const lines = new Set(replay.lines());
  assert.deepEqual(
    marked.filter((line) => !lines.has(line)),
    [],
  );
  assert.equal(lines.has(lineOf(code, "// never runs")), false);
  const shown = new Set(
    frames(replay).flatMap(({ variables }) =>
      variables.map(({ name, text }) => `${name} = ${text}`),
    ),
  );
  const expected = [
    "letter = 'B'",
    "total = 7",
    "point = {row: 1, col: 2}",
    "side = LEFT",
    "boxed = 3",
    "small = 2",
    "rows = ['zy']",
  ];
  assert.deepEqual(
    expected.filter((text) => !shown.has(text)),
    [],
  );
  assert.equal(replay.frame(replay.lines().length).printed, outcome.printed);
});
