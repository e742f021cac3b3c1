// What real solutions do, which must be neither accused nor misread.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageModules } from "../../checker/languages/javascript/page-modules.ts";
import { javascriptRunner } from "../../checker/languages/javascript/runner.ts";
import { sampleCode } from "../../checker/samples.ts";
import { findingsOf } from "../../checker/verdict.ts";
import { RUNNERS, verdictOn } from "./recorded.js";

const IDS = { py: "python", js: "javascript" };
const MODELS = {};
for (const [language, id] of Object.entries(IDS))
  for (const puzzle of ["friends4", "blockgame"])
    MODELS[`${language} ${puzzle}`] = await sampleCode("model", puzzle, id, "en");
const model = (language, puzzle = "friends4") => MODELS[`${language} ${puzzle}`];
function changed(code, from, to) {
  assert.ok(code.includes(from), from);
  return code.replace(from, to);
}

test("what is defined on a prototype is gone by the next board", async () => {
  const start = `if ([].first) throw new Error("left over");
    Array.prototype.first = 1;
    Object.defineProperty(Array.prototype, "last", { get() { return this.at(-1); } });`;
  assert.equal((await verdictOn("js", start + model("js"))).state, "passed");
});

for (const [language, code, problem, line] of [
  ["py", "def solution(m, n, board):\n    return int(input())", "input", 2],
  ["py", "import sys\nrows = sys.stdin.read()", "input", 2],
  ["js", "function solution(m, n, board) {\n  prompt();\n}", "input", 2],
  ["js", 'require("fs").readFileSync(0);', "input", 1],
  ["py", "def solution(m, n, board):\n    import numpy", "library", 2],
  ["js", 'require("lodash");', "library", 1],
  ["py", "import pytest", "tests", 1],
  ["js", 'function solution(m, n, board) {}\ntest("it", () => {});', "tests", 2],
  ["py", "def solution(board):\n    return 0", "otherPuzzle"],
  ["js", "const play = (board) => 0, solution = play;", "otherPuzzle"],
  ["py", "def solution(m, n):\n    return 0", "arguments"],
  ["py", "def solution(m, n, board: List[str]):\n    return 0", "load", 1],
  ["js", "function solution(m, n, board) {\n  let a = ;\n}", "syntax", 2],
]) {
  test(`${JSON.stringify(code)} is the problem "${problem}", and no board's fault`, async () => {
    const verdict = await verdictOn(language, code);
    assert.deepEqual([verdict.problem, verdict.run?.line || undefined], [problem, line]);
  });
}

test("an assertion that fails is a failure, and one that is caught is none", async () => {
  const starting = (statement) =>
    `const assert = require("assert");\n${model("js").replace(/function solution.*/, `$& ${statement}`)}`;
  const { subject, outcome } = await verdictOn("js", starting("assert(m <= n);"));
  assert.deepEqual([subject.board, outcome.kind], [["AA", "AA", "AA"], "threw"]);
  const catching = "try { assert.deepStrictEqual([m], [-1]); return -1; } catch {}";
  assert.equal((await verdictOn("js", starting(catching))).state, "passed");
});

test("a file knows its own name", async () => {
  const python = `import os\nHERE = os.path.dirname(os.path.abspath(__file__))\n${model("py")}`;
  assert.equal((await RUNNERS.py({ code: python })).kind, "value");
  assert.equal(
    (await RUNNERS.js({ code: `${model("js")}\n__dirname + __filename` })).kind,
    "value",
  );
});

test("code that is too long is refused before it is run", async () => {
  const run = () => assert.fail("it was run");
  assert.equal((await verdictOn("js", " ".repeat(200_001), "friends4", run)).problem, "tooLarge");
});

test("bytes may be written to standard output, whether or not it is shown", async () => {
  const code = "import sys\ndef solution():\n    return sys.stdout.buffer.write(b'ab')";
  for (const isQuiet of [true, false])
    assert.equal((await RUNNERS.py({ code, args: [], isQuiet })).number, 2);
});

test("annotations that the judge does not evaluate are left alone", async () => {
  const deferred =
    "from __future__ import annotations\nfrom dataclasses import dataclass\n@dataclass\nclass Cell:\n    row: Later\n";
  for (const start of [deferred, "def unused():\n    local: Unknown = 1\n"])
    assert.match(
      (await RUNNERS.py({ code: start + model("py") })).version,
      /^Python 3\.\d+ \(32-bit\)/,
    );
});

test("a result that hangs on a set's order is said to, and no other is", async () => {
  const popping = `def solution(m, n, board):
    columns = [[row[c] for row in reversed(board)] for c in range(n)]
    answer = 0
    while True:
        hits = {(c + dc, r + dr) for c in range(n - 1) for r in range(min(len(columns[c]), len(columns[c + 1])) - 1)
                if len({*columns[c][r:r + 2], *columns[c + 1][r:r + 2]}) == 1 for dc in (0, 1) for dr in (0, 1)}
        if not hits:
            return answer
        answer += len(hits)
        for c, r in hits:
            columns[c].pop(r)`;
  assert.equal((await verdictOn("py", popping)).hangsOnOrder, true);
  const unsorted = changed(
    changed(model("py"), "sorted(hits)", "hits"),
    "answer = 0",
    "answer = 1",
  );
  assert.equal((await verdictOn("py", unsorted)).hangsOnOrder, false);
});

test("console.log prints as Node does, and no frame lies past the file's end", async () => {
  const { process } = globalThis;
  const methods = { ...console };
  let printed = "";
  const run = javascriptRunner((text) => {
    printed += text;
  }, pageModules(assert));
  await run({
    code: "function solution() { console.log(new Set([1]), new Map([['a', [undefined, NaN]]])); }",
    args: [],
  });
  const { trace } = await run({ code: "let solution;\nnull.length;" });
  Object.assign(globalThis, { process });
  Object.assign(console, methods);
  assert.equal(printed, "Set(1) { 1 } Map(1) { 'a' => [ undefined, NaN ] }\n");
  assert.deepEqual(trace.match(/solution.js:\d+/g), ["solution.js:2"]);
});

const DROP = model("js").match(/ {4}for \(let r = m - 2.*?\n {4}}/s)[0];
const shifting = (highest) => `for (let r = 0; r < m; r++) if (grid[r][c] === EMPTY) {
  for (let y = r; y >= ${highest}; y--) grid[y][c] = grid[y - 1][c];
  grid[0][c] = EMPTY;
}`;
const PASSING_MARK = `for (let r = 0; r < m; r++) if (grid[r][c] === EMPTY) grid[r][c] = "X";
  const kept = grid.map((row) => row[c]).filter((tile) => tile !== "X");
  for (let r = m - 1; r >= 0; r--) grid[r][c] = kept.pop() ?? EMPTY;`;
const ERASE = "if (holds(board, y, x, piece))";

for (const [fault, puzzle, from, to, hints] of [
  ["a shift that stops before row 0", "friends4", DROP, shifting(2), ["top_row_stays"]],
  ["a last column that never falls", "friends4", "c < n; c++", "c < n - 1; c++", []],
  ["a fall that starts in the wrong row", "friends4", "let y = r;", "let y = c;", []],
  ["a letter as a passing mark", "friends4", DROP, PASSING_MARK, ["letter_as_mark"]],
  [
    "a cap of 100 rounds",
    "friends4",
    "while (true) {",
    "for (let round = 0; ; round++) { if (round === 100) return answer;",
    [],
  ],
  [
    "a piece erased one column short",
    "blockgame",
    ERASE,
    "if (holds(board, y, x, piece) && x < left + 2)",
    [],
  ],
  [
    "a cap of 5 passes",
    "blockgame",
    "while (again)",
    "for (let pass = 0; pass < 5 && again; pass++)",
    [],
  ],
]) {
  test(`${fault} is caught, and gets no false hint`, async () => {
    const played = await verdictOn("js", changed(model("js", puzzle), from, to), puzzle);
    assert.deepEqual(
      findingsOf(played, "en").hints.map(({ code }) => code),
      hints,
    );
  });
}
