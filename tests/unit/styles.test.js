// Right solutions in many styles. Whatever they write on their grids, it is never held against them.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { boardsOf, EVERY_STYLE, replayOf } from "./recorded.js";
import { sampleSize } from "./sample-size.js";

const BOARDS_EACH = sampleSize({ quick: 1, thorough: 5 });

function offBy(by, language, code) {
  const renamed = code.replace(/\bsolution\b/g, "rightAnswer");
  return language === "py"
    ? `${renamed}\ndef solution(*given):\n    return rightAnswer(*given) + ${by}`
    : `${renamed}\nfunction solution(...given) { return rightAnswer(...given) + ${by}; }`;
}

test("a result that is off by one is never blamed on the board, and is seldom unexplained", async (context) => {
  const kinds = {};
  const charges = [];
  for (const [seed, { name, puzzle, language, code }] of EVERY_STYLE.entries()) {
    const draws = fc.tuple(fc.constantFrom(...boardsOf(puzzle, 24)), fc.constantFrom(1, -1));
    for (const [board, by] of fc.sample(draws, { seed, numRuns: BOARDS_EACH })) {
      const { summary, outcome, replay } = await replayOf(
        language,
        offBy(by, language, code),
        board,
      );
      const { kind } = summary.divergence;
      assert.equal(outcome.number, summary.answer + by, name);
      kinds[kind] = (kinds[kind] ?? 0) + 1;
      if (kind !== "wrong_count" && kind !== "unknown")
        charges.push(`${name} on ${board.link}: ${kind}`);
      replay.free();
    }
  }
  context.diagnostic(`${EVERY_STYLE.length} styles: ${JSON.stringify(kinds)}`);
  assert.deepEqual(charges, []);
  assert.ok(
    EVERY_STYLE.length >= 30 && (kinds.unknown ?? 0) <= (EVERY_STYLE.length * BOARDS_EACH) / 5,
  );
});

test("nor is setting the board up, when a later line is wrong", async () => {
  const { code } = EVERY_STYLE.find(({ name }) => name === "friends4/rotated-rows.py");
  const slipped = code.replace("for x in range(1, n)", "for x in range(1, n - 1)");
  const { summary, replay } = await replayOf("py", slipped, "BAA/AAA");
  assert.equal(summary.divergence.kind, "missed_removal");
  assert.equal(replay.causes({})[0].line, 9);
});

const BOARDS = {
  "friends4/cell-dictionary.py": "tiles keyed",
  "friends4/flat-list.js": "cells flat",
  "friends4/floor-row.py": "board rows",
  "friends4/new-grid-each-round.js": "grid rows",
  "friends4/scribbled-scratch-copy.js": "board rows",
  "blockgame/cell-dictionary.py": "cells keyed",
  "blockgame/flat-list.py": "flat flat",
  "blockgame/negate-seen-ids.js": "board rows",
  "blockgame/renumbered-pieces.py": "board rows",
  "blockgame/wall-off-hopeless.py": "board rows",
};

test("the board is the variable that the person would call so, and is followed through the game", async () => {
  for (const [name, expected] of Object.entries(BOARDS)) {
    const { puzzle, language, code } = EVERY_STYLE.find((style) => style.name === name);
    const { board, milestones, divergence } = (
      await replayOf(language, code, boardsOf(puzzle, 0)[0])
    ).summary;
    assert.deepEqual(
      [`${board.name} ${board.storage.kind}`, milestones.length, divergence],
      [expected, 2, null],
    );
  }
});
