import assert from "node:assert/strict";
import { test } from "node:test";
import { argumentsFor } from "../../checker/protocol/signatures.ts";
import { boardsOf, RUNNERS, replayOf, SOLUTIONS } from "./recorded.js";

const EXAMPLE = "CCBDE/AAADE/AAABF/CCBBF";
const source = (name) => SOLUTIONS.find((solution) => solution.name === name).code;
const frames = (replay) => Array.from(replay.lines(), (_, step) => replay.frame(step));
const lineOf = (code, text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;

/** The replay of a solution with one part replaced. */
async function slipped(name, from, to, board = EXAMPLE) {
  assert.ok(source(name).includes(from));
  const code = source(name).replace(from, to);
  return { code, ...(await replayOf(name.split(".")[1], code, board)) };
}

for (const { name, puzzle, language, code } of SOLUTIONS) {
  test(`${name} is followed to the end of a right game, with no divergence`, async () => {
    for (const board of boardsOf(puzzle, 16)) {
      const { replay, summary, outcome } = await replayOf(language, code, board);
      const last = replay
        .frame(replay.lines().length)
        .cells.map((value) => (value > 999_999 ? 0 : value));
      assert.deepEqual(
        [outcome.number, summary.divergence, last],
        [summary.answer, null, summary.right],
        board.link,
      );
      assert.equal(summary.milestones.length > 0, summary.answer > 0, board.link);
    }
  });
}

test("a step has its line, its window of reads, its variables and its sets", async () => {
  const { code, replay } = await slipped(
    "friends4/in-place.py",
    "answer += len(hits)",
    "answer += len(hits); print('cleared', answer)",
  );
  const all = frames(replay);
  const scan = all.find(({ reads }) => reads.length === 4);
  assert.deepEqual(
    [scan.line.number, scan.reads.join(" ")],
    [lineOf(code, "if grid[r][c] != 0"), "1,0 1,1 2,0 2,1"],
  );
  const added = all[all.indexOf(scan) + 1];
  assert.deepEqual(
    added.variables.filter(({ changed }) => changed).map(({ name }) => name),
    ["hits"],
  );
  assert.deepEqual(
    added.sets.map(({ name, cells }) => [name, cells.sort().join(" ")]),
    [["hits", "1,0 1,1 2,0 2,1"]],
  );
  const cleared = all.find(({ writes }) => writes.length > 0);
  assert.deepEqual(
    [cleared.writes, cleared.labels, cleared.printed],
    [[[1, 0]], [[[1, 0], "0"]], "cleared 6\n"],
  );
  assert.deepEqual(
    replay.moments(1, 0).filter(({ writes }) => writes)[0].step,
    all.indexOf(cleared),
  );
});

test("sets of cells are marked however they name them, and directions are not", async () => {
  for (const [name, expected] of [
    ["in-place.js", ["hits"]],
    ["callbacks.js", ["hits"]],
    ["stacks.py", ["hits"]],
    ["class-codes.py", ["marked"]],
    ["class-codes.js", ["marked"]],
  ]) {
    const { replay } = await replayOf(name.split(".")[1], source(`friends4/${name}`), EXAMPLE);
    const sets = frames(replay).flatMap(({ sets }) => sets);
    assert.deepEqual([...new Set(sets.map(({ name }) => name))], expected, name);
    assert.ok(
      sets.some(
        ({ cells }) =>
          [...new Set(cells.map(String))].sort().join(" ") === "1,0 1,1 1,2 2,0 2,1 2,2",
      ),
      name,
    );
  }
});

test("the rulers have the program's own indices", async () => {
  const rulersOf = async (name) => {
    const { rows, cols } = (await replayOf("py", source(`friends4/${name}`), EXAMPLE)).summary
      .board;
    return `${rows} ${cols}`;
  };
  assert.equal(await rulersOf("stacks.py"), "3,2,1,0 0,1,2,3,4");
  assert.equal(await rulersOf("class-codes.py"), "1,2,3,4 1,2,3,4,5");
});

test("each kind of divergence names its cell and its line", async () => {
  const python = "friends4/in-place.py";
  const pieces = "..../12../1222/11..";
  for (const [name, from, to, board, expected, line] of [
    [
      python,
      "for r in range(m - 1):",
      "for r in range(m):",
      EXAMPLE,
      { kind: "bad_index", cell: [4, 0] },
      "!= 0 and",
    ],
    [
      "friends4/in-place.js",
      "r < m - 1",
      "r < m",
      EXAMPLE,
      { kind: "bad_index", cell: [4, 0] },
      "tile === grid[r + 1][c] &&",
    ],
    [python, "len(hits)", "len(answer)", EXAMPLE, { kind: "threw", cell: null }, "answer +="],
    [
      python,
      " == grid[r + 1][c + 1]:",
      ":",
      "AA/AB",
      { kind: "wrong_removal", cell: [0, 0], round: 1 },
      "grid[r][c] = 0",
    ],
    [python, ", (r + 1, c + 1)}", "}", "AA/AA", { kind: "missed_removal", cell: [1, 1], round: 1 }],
    [
      python,
      "for _ in range(m)",
      "for _ in range(0)",
      "BC/AA/AA",
      { kind: "wrong_fall", cell: [0, 0], belongsAt: [2, 0] },
    ],
    [python, "answer += len", "answer = len", EXAMPLE, { kind: "wrong_count" }, "return answer"],
    [
      "blockgame/lanes.py",
      "for y in range(r + 1)",
      "for y in range(0)",
      pieces,
      { kind: "wrong_removal", cell: [1, 0], round: null },
      "board[r][c] = 0",
    ],
    [
      "blockgame/lanes.py",
      "again = True\n    return",
      "pass\n    return",
      pieces,
      { kind: "missed_removal", cell: [1, 0] },
    ],
  ]) {
    const { code, summary } = await slipped(name, from, to, board);
    const { divergence } = summary;
    assert.deepEqual(
      divergence,
      { ...divergence, ...expected, line: line ? lineOf(code, line) : null },
      to,
    );
  }
});

test("a negative index wraps in Python, and an index past the edge is no divergence", async () => {
  const wrapping = await slipped(
    "friends4/in-place.py",
    "        hits = set()",
    "        hits = set() if grid[-1][0] else set()",
  );
  const [overrun] = wrapping.replay.frame(wrapping.summary.overruns[0]).overruns;
  assert.deepEqual(overrun, {
    expression: "grid[-1][0]",
    holder: "grid",
    index: "-1",
    value: -1,
    length: 4,
    axis: "rows",
    cell: [-1, 0],
    wrapsTo: [3, 0],
  });
  const past = await slipped("friends4/in-place.js", "c < n - 1", "c < n");
  assert.deepEqual(
    [wrapping.summary.divergence, past.summary.divergence, past.summary.overruns.length > 0],
    [null, null, true],
  );
});

test("a comprehension takes a step for each element, under its own variables", async () => {
  const code = `def solution(m, n, board):
    c = 9
    return sum(tile == "B" for c, tile in enumerate(board[0][:3]) if c) + len([tile for tile in board[2]])`;
  const all = frames((await replayOf("py", code, EXAMPLE)).replay).slice(2);
  const valueOfC = ({ variables }) => variables.find(({ name }) => name === "c").text;
  assert.equal(all.map(valueOfC).join(""), "90129999999");
  assert.deepEqual(
    all.slice(5, 10).map(({ reads }) => `${reads}`),
    ["2,0", "2,1", "2,2", "2,3", "2,4"],
  );
});

test("a write that waits on a generator is seen, and the generator keeps its loops", async () => {
  for (const [language, code] of Object.entries({
    py: "def rows(n):\n    for r in range(4):\n        yield ['.'] * n\ndef solution(m, n, board):\n    board[:] = rows(n)\n    return 0",
    js: "function* rows(n) {\n  for (let r = 0; r < 4; r++)\n    yield Array(n).fill('.');\n}\nfunction solution(m, n, board) {\n  board.splice(0, m, ...rows(n));\n  return 0;\n}",
  })) {
    const all = frames((await replayOf(language, code, EXAMPLE)).replay);
    const turns = all
      .filter(({ line }) => line.number === 3)
      .map(({ line }) => line.loops[0].count);
    assert.deepEqual([turns, all.at(-1).cells.some(Boolean)], [[1, 2, 3, 4], false]);
  }
});

test("with no board to be found, there are still lines and variables, and no accusation", async () => {
  const { replay, summary } = await replayOf(
    "py",
    "def solution(m, n, board):\n    area = m * n\n    return area",
    EXAMPLE,
  );
  assert.deepEqual([summary.divergence.kind, [...replay.lines()]], ["unknown", [1, 2, 3]]);
  assert.deepEqual(replay.frame(1).variables.at(-1), { name: "area", text: "20", changed: true });
});

test("an endless loop is cut at the limit, even if it catches everything, and shows its lines", async () => {
  for (const [language, code] of [
    [
      "js",
      "function solution(m, n, board) {\n  let i = 0;\n  while (i < m)\n    try { i += 0; } catch {}\n}",
    ],
    ["py", "def solution(m, n, board):\n    i = 0\n    while i < m:\n        i += 0"],
  ]) {
    const { summary, isCut } = await replayOf(language, code, EXAMPLE, { kind: "timeout" });
    assert.deepEqual(
      [isCut, summary.divergence.kind, summary.divergence.loopLines],
      [true, "endless", [3, 4]],
    );
  }
});

test("recording changes no result, whatever the syntax", async () => {
  const programs = {
    js: [
      '"use strict"\nlet a = [[1, 2], [3, 4]], k = 0\na[k++][k++] += 5\nreturn a[0][1] + k',
      "const a = null; const o = { b: 1, a }; const { b = 2, ...rest } = o; return (a?.[0][1] ?? b) + Object.keys(rest).length",
      "let s = 0; outer: for (let i = 0; i < 3; i++) for (const j of [1, 2]) { if (j > 1) continue outer; else s += i }\nreturn s",
      "function* g() { yield 1; yield 2 } let t = 0; for (const v of g()) t += v; switch (t) { case 3: t++; default: t++ } return t",
      "class A { x = [1]; #y = 2; static z = 3; get y() { return this.#y } } class B extends A { constructor() { super(); this.x[0]++ } }\nconst b = new B(); return b.x[0] + b.y + A.z",
      "const f = (x) => ({ x }); const g = async () => 1; const rows = [[() => 7]]; do var n = 1; while (n > 1); return f(2).x + rows[0][0]() + n + (typeof g).length",
      "const b = [[1], [2]], i = 0; return(b[i + 1])[i]",
      "var f = f(); function f() { return 4 } function g() { return 1 } function g() { return 2 } return f + g()",
      "const a = [class { n = 5 }]; return new a[0]().n + (typeof nowhere).length",
      "const rows = ['ab', 'cd'], o = { k: [1] }; a: { for (const k in o) for (const x of o[k]) break a }\nreturn rows[1].slice(\n1).length + rows?.[0].indexOf('b') + o.k?.slice(0).length",
      "const a = [[0]]; try { a[1][0] = 1 } catch (e) { return a[0][0] + e.name.length } finally { delete a[0][0] }",
    ].map((body) => `function solution() {\n${body}\n}`),
    py: [
      "a = [[1, 2], [3, 4]]; a[0][1] += 5; a[1][:] = [9]; del a[0][0]\nreturn a[0][0] + a[-1][-1]",
      "def g():\n    'doc'\n    yield 1\n    yield 2\nt = 0\nfor v in g():\n    t += v\nelse:\n    t *= 2\nwhile (t := t - 1) > 3: pass\nreturn t",
      "class P:\n    k = 2\n    def __eq__(self, other): raise ValueError\n    def __getitem__(self, i): return [[5, 6]][0]\nps = [P()]; ps[0] = P(); first, *rest = 1, 2\nreturn ps[0][0][1] + P.k + first",
      "from collections import defaultdict\nd = defaultdict(list); d[1].append(2); d[(1, 2)] = [3]\nx: list[int] = [1]\nmatch d[1]:\n    case [v]: x[0] = v\ntry:\n    x[4]\nexcept IndexError as e:\n    return x[0] + len(d) + len(f'{d[1][0]}')",
      "a = [[1, 2], [3, 4]]; g = (x for row in a for x in row if (last := x) > 1)\nd = {k: [k] for k in '가나'}; f = lambda i: a[i][::-1][0]\nreturn sum(g) + last + len(d.get('다', a[0][1:])) + f(1) + ('가' not in d) + max(*a[0])",
      "n = 0\ndef down(k):\n    nonlocal n\n    n += 1\n    return k and down(k - 1)\ndown(900)\nreturn n",
    ].map((body) => `def solution():\n    ${body.replaceAll("\n", "\n    ")}`),
  };
  for (const [language, codes] of Object.entries(programs)) {
    for (const code of codes) {
      const plain = await RUNNERS[language]({ code, args: [] });
      const recorded = await RUNNERS[language]({
        code,
        args: [],
        record: { steps: 10_000, seconds: 10, isDetailed: true },
      });
      assert.deepEqual([typeof plain.number, recorded.text], ["number", plain.text], code);
    }
  }
});

test("the events grow with the changes, and not with the lines times the cells", async () => {
  const board = Array.from({ length: 30 }, (_, row) =>
    "ABC".repeat(11).slice(row % 3, (row % 3) + 30),
  );
  for (const name of ["friends4/in-place.py", "friends4/class-codes.js"]) {
    const job = {
      code: source(name),
      args: argumentsFor("friends4", board),
      record: { steps: 100_000, seconds: 60, isDetailed: false },
    };
    const { recording } = await RUNNERS[name.split(".")[1]](job);
    // Some 3,000 lines run, and one copy of the board for each would be millions of numbers.
    assert.ok(recording.events.length < 100_000, `${name}: ${recording.events.length}`);
  }
});
