// Right solutions with one token changed: the replay must say what went wrong, and say it truly.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { firstFailureOf, isTooDeep } from "./failures.js";
import { changedLine, mutantsOf } from "./one-token.js";
import { replayOf, SOLUTIONS } from "./recorded.js";
import { sampleSize } from "./sample-size.js";
import { BlockGame, gameOf } from "./simulators.js";
import { witness } from "./witness.js";

const MUTANTS_EACH = sampleSize({ quick: 8, thorough: 40 });

function someMutantsOf(code) {
  const mutants = mutantsOf(code);
  const count = Math.min(MUTANTS_EACH, mutants.length);
  const some = fc.shuffledSubarray(mutants, { minLength: count, maxLength: count });
  return fc.sample(some, { seed: 1, numRuns: 1 })[0];
}

const codesOf = (board) =>
  board.flatMap((row) =>
    typeof row === "string" ? [...row].map((tile) => (tile === "." ? 0 : tile.charCodeAt(0))) : row,
  );

/** Whether a piece can go from these cells, once it is put back whole, and others that are partly gone are not there. */
function canGo(id, cells, { board }) {
  const start = board.flat();
  const isWhole = (piece) => start.every((other, at) => other !== piece || cells[at] === piece);
  const rows = board.map((row) => row.map((piece) => (piece === id || isWhole(piece) ? piece : 0)));
  return new BlockGame(rows).next_step()?.pieces.includes(id) ?? false;
}

function checkFacts({ language, code, subject, outcome, replay, divergence }) {
  const { kind, line, cell, tile, round } = divergence;
  // A run that the guard stopped has no independent ending to compare with.
  if (outcome.kind === "timeout") return;
  if ((kind === "threw" || kind === "bad_index") && !isTooDeep(outcome))
    assert.equal(line, outcome.line);
  if (!/^(wrong|missed)_/.test(kind)) return;

  const seen = witness(language, code, subject);
  const shown = replay.frame(divergence.step).cells.map((value) => (value > 999_999 ? 0 : value));
  const moment = seen.findLastIndex(({ cells }) => `${cells}` === `${shown}`);
  assert.ok(moment >= 0, "the board that is shown never existed");
  const game = gameOf(subject);
  game.seek(kind === "wrong_count" ? game.rounds() : (round ?? 1) - 1);
  if (kind === "wrong_count") return assert.deepEqual(shown, codesOf(game.board()));

  const at = cell[0] * subject.board[0].length + cell[1];
  const step = game.next_step();
  const mayGo = round
    ? step?.cleared.some((other) => `${other}` === `${cell}`)
    : canGo(tile, shown, subject);
  const wroteIt = (before) =>
    seen.some(
      (now, index) =>
        now.line === line &&
        index > 0 &&
        before(seen[index - 1].cells[at]) &&
        now.cells[at] === shown[at],
    );
  if (kind === "wrong_removal") {
    assert.ok(
      wroteIt((held) => held === tile),
      "that line never took that tile",
    );
    assert.ok(!mayGo, "that tile was free to go");
  } else if (kind === "missed_removal") {
    assert.deepEqual([shown[at], mayGo], [tile, true]);
  } else {
    const right = codesOf(game.board());
    assert.deepEqual([shown[at], right[at]], [tile, divergence.instead]);
    assert.ok(line === null || wroteIt(() => true), "that line never wrote that");
    if (divergence.belongsAt)
      assert.equal(right[divergence.belongsAt[0] * subject.board[0].length + cell[1]], tile);
  }
}

test("nine in ten wrong mutants get a divergence, and an independent run bears out its facts", async (context) => {
  const kinds = {};
  const untrue = [];
  for (const { name, puzzle, language, code: right } of SOLUTIONS) {
    for (const code of someMutantsOf(right)) {
      const { subject, outcome } = (await firstFailureOf(language, code, puzzle)) ?? {};
      if (!subject) continue;
      const { replay, summary } = await replayOf(language, code, subject, outcome);
      const { divergence } = summary;
      kinds[divergence.kind] = (kinds[divergence.kind] ?? 0) + 1;
      try {
        checkFacts({ language, code, subject, outcome, replay, divergence });
      } catch (error) {
        untrue.push(
          `${name}, line ${changedLine(right, code)}, on ${subject.link}: ${divergence.kind} at ${divergence.cell}, line ${divergence.line}: ${error.message.slice(0, 60)}`,
        );
      }
      replay.free();
    }
  }
  const total = Object.values(kinds).reduce((sum, count) => sum + count);
  context.diagnostic(`${total} wrong mutants: ${JSON.stringify(kinds)}`);
  assert.deepEqual(untrue, []);
  assert.ok(
    total > 7.5 * MUTANTS_EACH && (kinds.unknown ?? 0) <= total / 10,
    JSON.stringify(kinds),
  );
});
