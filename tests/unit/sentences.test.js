// Every sentence is true of the program's own board, in whatever order it plays a round.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { replayOf } from "./recorded.js";
import { sampleSize } from "./sample-size.js";
import { history, SHAPES } from "./shapes.js";
import { Friends4 } from "./simulators.js";

const RUNS = sampleSize({ quick: 400, thorough: 6000 });

const boards = fc
  .tuple(fc.integer({ min: 3, max: 7 }), fc.integer({ min: 2, max: 4 }))
  .chain(([rows, cols]) =>
    fc.array(
      fc.string({
        unit: fc.constantFrom("A", "A", "A", "B", "B", "C"),
        minLength: cols,
        maxLength: cols,
      }),
      { minLength: rows, maxLength: rows },
    ),
  );

function isInSquare(grid, [row, col]) {
  const isSquare = (r, c) =>
    [0, 1, 2, 3].every((k) => grid[r + (k >> 1)]?.[c + (k & 1)] === grid[row][col]);
  return (
    grid[row][col] !== "." && [0, 1, 2, 3].some((k) => isSquare(row - (k >> 1), col - (k & 1)))
  );
}

const placesATile = (before, after) =>
  after.some((row, r) => row.some((tile, c) => tile !== "." && tile !== before[r][c]));

/** The program's own round: from the scan that finds the right game's board, to the next scan or the end. */
function roundIn(events, board, round) {
  const game = new Friends4(board);
  game.seek(round - 1);
  const isRight = ({ kind, grid }) =>
    kind === "scan" && `${grid.map((row) => row.join(""))}` === `${game.board()}`;
  const start = events.findIndex(isRight);
  const firstScan = events.findIndex(({ kind }) => kind === "scan");
  // It moved tiles before it had looked at any, so they should be as they were.
  if (round === 1 && start !== firstScan)
    return {
      own: [{ grid: board.map((row) => [...row]) }, ...events.slice(0, firstScan + 1)],
      after: board,
    };
  assert.ok(start >= 0, "it never scanned the board that this round starts from");
  const next = events.findIndex(({ kind }, index) => index > start && kind === "scan");
  game.next_step();
  return { own: events.slice(start, next < 0 ? undefined : next + 1), after: game.board() };
}

function checkSentence(
  { kind, round, cell, line, tile, instead, anyFell, hasMoved, belongsAt },
  events,
  board,
) {
  const { own, after } = roundIn(events, board, round);
  const [first, last] = [own[0].grid, own.at(-1).grid];
  const [row, col] = cell;
  const letter = tile ? String.fromCharCode(tile) : ".";
  const firstFall = own.findIndex(
    ({ grid }, index) => index > 0 && placesATile(own[index - 1].grid, grid),
  );
  const held = own.map(({ grid }) => grid[row][col]);
  if (kind === "wrong_removal") {
    assert.ok(!isInSquare(first, cell) && held[0] === letter, "is in no square");
    assert.ok(
      own.some(
        (event, index) =>
          event.line === line && held[index - 1] === letter && held[index] !== letter,
      ),
    );
  } else if (kind === "missed_removal") {
    assert.ok(isInSquare(first, cell) && held[0] === letter, "is in a square");
    const clearing = own.filter((event) => event.line === own[1]?.line && event.kind === "wrote");
    assert.ok(
      clearing.every(({ grid }) => grid[row][col] === letter),
      "is not cleared",
    );
    if (anyFell)
      assert.ok(
        firstFall > 0 && isInSquare(clearing.at(-1).grid, cell),
        "tiles fall while it is there",
      );
  } else {
    assert.equal(last[row][col], letter, "holds");
    assert.equal(anyFell, firstFall > 0, "tiles have fallen, or none has");
    assert.equal(after[row][col], instead ? String.fromCharCode(instead) : ".", "should hold");
    if (belongsAt) assert.equal(after[belongsAt[0]][belongsAt[1]], letter, "belongs at");
    if (belongsAt && !hasMoved)
      assert.ok(
        held.every((each) => each === letter),
        "is still at",
      );
  }
}

/** The loop's own counter, by a line that is added to its body. */
function checkLeftOut({ line, fact, remark }, code, board) {
  const name = /let (\w)/.exec(code.split("\n")[line - 1])[1];
  const counting = code
    .split("\n")
    .with(line - 1, `${code.split("\n")[line - 1]} see("turn", ${name}, []);`);
  const { events } = history(counting.join("\n"), board);
  const counters = events.filter(({ kind }) => kind === "turn").map((event) => event.line);
  assert.ok(!counters.includes(remark.index), "left out");
  assert.equal(remark.cell[remark.isRow ? 0 : 1], remark.index);
  if (fact.kind === "range")
    assert.ok([fact.first, fact.last].every((each) => counters.includes(each)));
}

test("what is said of a board, and of a loop, is borne out by a run with no recorder", async (context) => {
  const said = {};
  const untrue = [];
  for (const [code, board] of fc.sample(fc.tuple(fc.constantFrom(...SHAPES), boards), {
    seed: 1,
    numRuns: RUNS,
  })) {
    const { result, events } = history(code, board);
    if (result === new Friends4(board).answer()) continue;
    const { replay, summary } = await replayOf("js", code, board.join("/"));
    const { divergence } = summary;
    const shortLoops = replay.causes({}).filter(({ remark }) => remark?.kind === "neverCameTo");
    replay.free();
    for (const kind of [divergence.kind, ...shortLoops.map(() => "loop")])
      said[kind] = (said[kind] ?? 0) + 1;
    try {
      assert.notEqual(divergence.kind, "wrong_count", "every one of these counts what it clears");
      if (divergence.round) checkSentence(divergence, events, board);
      for (const cause of shortLoops) checkLeftOut(cause, code, board);
    } catch (error) {
      untrue.push(
        `shape ${SHAPES.indexOf(code)} on ${board.join("/")}: ${divergence.kind} at ${divergence.cell} in round ${divergence.round}: ${error.message.slice(0, 50)}`,
      );
    }
  }
  context.diagnostic(JSON.stringify(said));
  assert.deepEqual(untrue, []);
  for (const kind of ["wrong_removal", "missed_removal", "wrong_fall", "loop"])
    assert.ok(said[kind] > RUNS / 200, kind);
});
