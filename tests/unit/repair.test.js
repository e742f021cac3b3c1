import assert from "node:assert/strict";
import { test } from "node:test";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { LANGUAGES } from "../../checker/languages/index.ts";
import { DIALECT as JAVASCRIPT } from "../../checker/languages/javascript/dialect.ts";
import { DIALECT as PYTHON } from "../../checker/languages/python/dialect.ts";
import { oracleOf } from "../../checker/oracle.ts";
import { mutantsRunBy } from "../../checker/protocol/mutants.ts";
import { counted } from "../../checker/repair/counted.ts";
import { findRepairs } from "../../checker/repair/search.ts";
import { EVERY_STYLE, RUNNERS, verdictOn } from "./recorded.js";

const TOOLS = {
  py: { parser: python, dialect: PYTHON, language: LANGUAGES.python },
  js: { parser: javascript, dialect: JAVASCRIPT, language: LANGUAGES.javascript },
};
const RIGHT = EVERY_STYLE.find(({ name }) => name === "friends4/in-place.js").code;

/** With so long that only the order of the edits decides, whatever the machine. */
async function search(code, { seconds = 1000, id = "js", puzzle, ...parts } = {}) {
  const { parser, dialect, language } = TOOLS[id];
  const played = await verdictOn(id, code, puzzle);
  const oracle = oracleOf(played, { language, open: async () => RUNNERS[id] });
  return findRepairs({
    code,
    parser,
    dialect,
    pace: { ...language.repairPace, seconds },
    build: mutantsRunBy(RUNNERS[id]),
    oracle,
    onProgress() {},
    ...parts,
  });
}

test("of two repairs that mean the same, the natural one is shown", async () => {
  const { repairs } = await search(RIGHT.replace("r < m - 1", "r < m - 2"));
  assert.deepEqual(
    repairs.map(({ code }) => code),
    [RIGHT],
  );
});

test("two slips are mended by a pair of edits", async () => {
  const slipped = RIGHT.replace("c < n - 1", "c < n - 2").replace("r >= 0", "r > 0");
  const [{ lines, code }] = (await search(slipped)).repairs;
  assert.deepEqual([lines, code], [[9, 29], RIGHT]);
});

test("a change that passes only the small boards is not believed", async () => {
  const slipped = RIGHT.replace("r >= 0", "r > 0");
  const played = await verdictOn("js", slipped);
  const { confirm } = oracleOf(played, {
    language: TOOLS.js.language,
    open: async () => RUNNERS.js,
  });
  const { boards, failure } = await confirm(RIGHT.replace("r < m - 1", "r < Math.min(m - 1, 25)"));
  assert.equal(boards, undefined);
  assert.ok(failure.args[0] > 26);
  const once = await verdictOn("js", RIGHT);
  assert.equal((await confirm(RIGHT)).boards, once.tried);
});

const beforeLoop = (lines) => RIGHT.replace("  while (true) {", `${lines}\n$&`);

test("what a repair would only switch off is deleted, whole", async () => {
  for (const extra of [
    "  if (m === 4 && n === 4) return 0;",
    "  for (let r = 1; r < m; r++) {\n    if (board[r] === board[r - 1]) answer += 2;\n  }",
  ]) {
    const [{ code, steps }] = (await search(beforeLoop(extra))).repairs;
    assert.deepEqual([code, steps[0].change], [RIGHT, { kind: "remove" }]);
  }
});

test("a shortcut that is right once it is mended is kept", async () => {
  const shortcut = (test) => beforeLoop(`  if (new Set(board.join("")).size ${test}) return 0;`);
  const [{ code }] = (await search(shortcut("> m * n - 4"))).repairs;
  assert.match(code, /size (> m \* n - 3|>= m \* n - 2)/);
});

test("a guessed number of rounds is not mended by a larger guess", async () => {
  for (const head of ["for (let turn = 0; turn < 40; turn++) {", "for (const _ of board) {"]) {
    const { repairs } = await search(RIGHT.replace("while (true) {", head));
    assert.deepEqual(
      repairs.map(({ code }) => code),
      [RIGHT],
    );
  }
});

test("a result that is dropped or only printed is returned", async () => {
  const endingWith = (last) =>
    RIGHT.replace("return answer;", "break;").replace(/}\n$/, `${last}}\n`);
  for (const instead of ["  console.log(answer);\n", ""]) {
    const [{ code }] = (await search(endingWith(instead))).repairs;
    assert.equal(code, endingWith("  return answer;\n"));
  }
});

test("a line that cannot be parsed is named, and the search is cut short", async () => {
  const code = "function solution(m, n, board) {\n  if (m > n) return m;\n  return n;\n}\n";
  const parser = { parse: (text) => javascript.parse(text.replace("> n", "@ n")) };
  const { stopped, unreadLine } = await search(code, { parser });
  assert.deepEqual([stopped, unreadLine], ["not_supported", 2]);
});

test("a slow machine tries the same changes, in the same order", async (context) => {
  const slipped = RIGHT.replace("c < n - 1", "c < n - 2").replace("r >= 0", "r > 0");
  const usual = await search(slipped);
  const now = performance.now.bind(performance);
  context.mock.method(performance, "now", () => 5 * now());
  assert.deepEqual(await search(slipped), usual);
});

test("past its budget, the search stops and says so", async () => {
  const found = await search(RIGHT.replace("r >= 0", "r > 0"), { seconds: 0 });
  assert.deepEqual(found, { repairs: [], tried: 0, stopped: "out_of_time" });
});

test("the budget and Stop hold even while a build never ends", async () => {
  const slipped = RIGHT.replace("r >= 0", "r > 0");
  const build = () => new Promise(() => {});
  assert.equal((await search(slipped, { seconds: 0.01, build })).stopped, "out_of_time");
  await assert.rejects(search(slipped, { build, signal: AbortSignal.abort("stop") }), /stop/);
});

test("functions that nothing calls are not searched", async () => {
  const slipped = RIGHT.replace("r >= 0", "r > 0");
  const withDraft = await search(slipped + RIGHT.replace("function solution", "function draft"));
  assert.equal(withDraft.tried, (await search(slipped)).tried);
});

const RUNAWAYS = {
  py: [
    "def solution(a):\n  while True:\n    try: pass\n    except BaseException: pass",
    "def solution(a):\n  for _ in range(99): a += a\n  return 1",
    "def solution(a):\n  while a: print('flood' * 99)",
    "def f(a):\n  return a and f(a)\ndef solution(a):\n  return len(list(map(f, a)))",
  ],
  js: [
    "function solution(a) { try { for (;;); } catch { return 1; } }",
    "function solution(a) { for (let i = 0; i < 99; i++) a = a.concat(a); return 1; }",
    "function solution(a) { return solution(a); }",
  ],
};

test("a mutant that loops, floods or eats memory stops by itself, with no number", async () => {
  for (const [id, codes] of Object.entries(RUNAWAYS)) {
    const { parser, dialect } = TOOLS[id];
    const build = mutantsRunBy(RUNNERS[id]);
    for (const mutant of await build(codes.map((code) => counted(code, parser, dialect)))) {
      const { number } = await mutant([[1]], { turns: 500, seconds: 0.05 });
      assert.equal(number, undefined);
    }
  }
});
