// How the search deals with a solution that runs out of time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { heldTo, OutOfTime, secondsFor } from "../../checker/protocol/time-limits.ts";
import { runSearch } from "../../checker/search.ts";
import { Friends4 } from "./simulators.js";

/** A right solution that takes this long on a board, where the full limit is 10 s. */
const taking =
  (secondsOn) =>
  async ({ board }, { seconds: limit = 10 }) => {
    if (secondsOn(board) > limit) return { kind: "timeout", text: `${limit}` };
    return { kind: "value", text: "", number: new Friends4(board).answer() };
  };
const cells = (board) => board.length * board[0].length;

test("an endless loop is shrunk under a short limit, and confirmed under the full one", async () => {
  const { failure } = await runSearch(
    "friends4",
    taking((board) => (board.length > 2 ? 99 : 0)),
    {},
  );
  assert.deepEqual([failure.board, failure.outcome.text], [["AA", "AA", "AA"], "10"]);
});

test("a board on which it is only slow is not blamed", async () => {
  const { failure } = await runSearch(
    "friends4",
    taking((board) => cells(board) / 80),
    {},
  );
  assert.ok(cells(failure.board) > 800);
});

test("shrinking stops when its time is spent, with the best board so far", async (context) => {
  let seconds = 0;
  context.mock.method(performance, "now", () => 1000 * seconds);
  const endless = async () => {
    seconds += 5;
    return { kind: "timeout", text: "" };
  };
  const { tried, failure } = await runSearch("blockgame", endless, {});
  assert.equal(tried, 4);
  assert.ok(failure.board.flat().filter(Boolean).length < 20, "the first board has five pieces");
});

test("a slow and wrong solution is shrunk for as long, and no board is blamed for the deadline", async (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => 1000 * now);
  /** Wrong on every board, after 7 s. */
  const run = async (job) => {
    const limit = secondsFor(job, { seconds: 10 });
    now += Math.min(7, limit);
    return limit < 7 ? { kind: "timeout", text: `${limit}` } : { kind: "value", number: -1 };
  };
  const attempt = (_, { deadline }) => (deadline ? heldTo(deadline, run) : run)({});
  const told = [];
  const onFailure = ({ board }) => told.push(board);
  const { failure } = await runSearch("blockgame", attempt, { onFailure });
  assert.deepEqual([now, told.length], [7 + 12, 2]);
  assert.deepEqual(
    [failure.board, failure.outcome.kind, failure.isUnshrunk],
    [told[1], "value", true],
  );
  await assert.rejects(heldTo(0, run)({}), OutOfTime);
});
