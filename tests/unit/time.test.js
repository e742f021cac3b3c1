// Endless, slow, and merely held up: none is taken for another.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sampleCode } from "../../checker/samples.ts";
import { RUNNERS, replayOf, verdictOn } from "./recorded.js";

const MODELS = {
  py: await sampleCode("model", "friends4", "python", "en"),
  js: await sampleCode("model", "friends4", "javascript", "en"),
};
const lineOf = (code, text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;

function starting(language, statement) {
  const start = language === "py" ? /(?<=def solution.*\n)/ : /(?<=function solution.*\n)/;
  return MODELS[language].replace(start, `    ${statement}\n`);
}

for (const [language, loop] of [
  ["py", "while n > 2: m -= 1"],
  ["py", "tiles = list(board[0][2:])\n    for tile in tiles: tiles.append(tile)"],
  ["js", "for (let i = 0; i < n - 2; i--) try { m++; } catch {}"],
]) {
  test(`${loop.split("\n").at(-1).trim()} is stopped by its turns, shrunk, and called endless`, async () => {
    const code = starting(language, loop);
    const { subject, outcome, replay } = await verdictOn(language, code);
    const { kind, line } = replay.summary().divergence;
    assert.deepEqual(
      [subject.link, outcome.turns > 0, kind, line],
      ["AAA/AAA", true, "endless", lineOf(code, loop.split("\n").at(-1))],
    );
  });
}

for (const [language, loop] of [
  ["py", "for _ in range(400_000 * (board[0] == 'CCBDE')): pass"],
  ["js", "let spin = 0; while (board[0] === 'CCBDE' && spin < 3e6) spin++;"],
]) {
  test(`${loop} is heavy, and passes`, async () => {
    assert.equal((await verdictOn(language, starting(language, loop))).state, "passed");
  });
}

for (const [language, loop, caught] of [
  ["py", "while n > 2: print('A' * 9999)", "try: print('A' * 30_000_000)\n    except: pass"],
  [
    "js",
    "while (n > 2) console.log('A'.repeat(9999));",
    "try { console.log('A'.repeat(3e7)); } catch {}",
  ],
]) {
  test(`${loop} is stopped by its runner, shrunk, and replayed`, async () => {
    const code = starting(language, loop);
    const { subject, outcome, replay } = await verdictOn(language, code);
    assert.deepEqual(
      [subject.link, outcome.kind, replay.summary().divergence.line],
      ["AAA/AAA", "flood", lineOf(code, loop)],
    );
  });

  test(`a flood in ${language} counts though it is caught, and not against the next run`, async () => {
    const run = (code) => RUNNERS[language]({ code, args: [2, 2, ["AA", "AA"]], isQuiet: true });
    assert.equal((await run(starting(language, caught))).kind, "flood");
    assert.equal((await run(MODELS[language])).number, 4);
  });
}

test("one timeout, while loading or on a board, accuses nobody", async () => {
  for (const paused of [1, 2, 40]) {
    let runs = 0;
    const run = async (job) =>
      ++runs === paused ? { kind: "timeout", text: "3", printed: "" } : RUNNERS.js(job);
    assert.equal((await verdictOn("js", MODELS.js, "friends4", run)).state, "passed");
  }
});

test("a run that is stopped while it gets on with its work is slow, at the line that was timed", async () => {
  const code = "function solution(m, n, board) {\n  for (let i = 0; i < 1e5; i++)\n    m += 1;\n}";
  const run = async (job) => {
    const result = await RUNNERS.js(job);
    const costliest = result.recording?.sites.findIndex(
      ({ span }) => code.slice(...span) === "m += 1;",
    );
    return job.record?.isTimed ? { ...result, costliest } : result;
  };
  const { kind, line } = (await replayOf(run, code, "AA/AA", { kind: "timeout" })).summary
    .divergence;
  assert.deepEqual([kind, line], ["slow", 3]);
});

test("the stopwatch names the statement that the clock moved on most", async (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  const code =
    "function solution(wait) {\n  for (let i = 0; i < 9; i++) wait(1);\n  wait(10);\n  return 0;\n}";
  const wait = (milliseconds) => {
    now += milliseconds;
  };
  const record = { steps: 1, seconds: 2, isDetailed: false, isTimed: true };
  const { recording, costliest } = await RUNNERS.js({ code, args: [wait], record });
  assert.equal(code.slice(...recording.sites[costliest].span), "wait(10);");
});

test("a recording that differs from the plain run, or cannot be made or read, gives its reason", async () => {
  const reasonFor = async (spoil) => {
    const run = async (job) => (job.record ? spoil(await RUNNERS.js(job)) : RUNNERS.js(job));
    const { noReplay, replay, outcome } = await verdictOn(
      "js",
      starting("js", "return 1;"),
      "friends4",
      run,
    );
    assert.deepEqual([replay, outcome.number], [undefined, 1]);
    return noReplay;
  };
  assert.equal(await reasonFor((result) => ({ ...result, text: "2" })), "differs");
  assert.equal(await reasonFor(() => ({ kind: "syntax", text: "" })), "not_recorded");
  assert.equal(
    await reasonFor((result) => ({
      ...result,
      recording: { ...result.recording, codes: ["NONE"] },
    })),
    "not_read",
  );
});
