// Why the code did that. `npm run bench -- causes` has the figures; this is a quick part of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findingsOf } from "../../checker/verdict.ts";
import { someSlipsIn } from "../../scripts/bench/slips.mjs";
import { isBorneOut } from "./claims.js";
import { firstFailureOf } from "./failures.js";
import { skip, withJava } from "./java.js";
import { EVERY_STYLE, JAVA_SOLUTIONS, RUNNERS, replayOf } from "./recorded.js";
import { sampleSize } from "./sample-size.js";

const SLIPS_EACH = sampleSize({ quick: 2, thorough: 8 });

const codeOf = (name) => [...EVERY_STYLE, ...JAVA_SOLUTIONS].find((one) => one.name === name).code;

async function causesOf(run, code, board, lang = "en") {
  const { replay, outcome, subject } = await replayOf(run, code, board);
  const { divergence } = findingsOf({ subject, outcome, replay, mistakes: [] }, lang);
  const messages = divergence.causes.map(({ message }) => message.replaceAll("\u00a0", " "));
  return { replay, subject, causes: divergence.causes, messages };
}

const FRIENDS = `def solution(m, n, board):
    grid = [list(row) for row in board]
    answer = 0
    while True:
        hits = set()
        for r in range(m - 1):
            for c in range(n - 1):
                if grid[r][c] == '.':
                    continue
                if grid[r][c] == grid[r][c + 1] == grid[r + 1][c] == grid[r + 1][c + 1]:
                    hits |= {(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)}
        if not hits:
            return answer
        answer += len(hits)
        for r, c in hits:
            grid[r][c] = '.'
        for c in range(n):
            tiles = [grid[r][c] for r in range(m) if grid[r][c] != '.']
            for r in range(m):
                grid[m - 1 - r][c] = tiles.pop() if tiles else '.'
`;

const SLIPS = [
  [
    "range(m - 1)",
    "range(m - 2)",
    "AB/CC/CC",
    "Line 6 ran `r` from 0 to 0. That loop never reached (1, 0).",
  ],
  [
    " == grid[r + 1][c + 1]:",
    ":",
    "AA/AB",
    "Line 10 found `grid[r][c] == grid[r][c + 1] == grid[r + 1][c]` true: it was `'A' == 'A' == 'A'`, with `r = 0, c = 0`. It never read (1, 1) there.",
  ],
  [
    "(r + 1, c + 1)}",
    "(r + 1, c)}",
    "AA/AA",
    "Line 11 put (0, 0), (0, 1), (1, 0) in `hits`. It left out (1, 1).",
  ],
  [
    "len(hits)\n",
    "len(hits) + 2\n",
    "AAA/AAA",
    "Line 14 added 8 to `answer`. Round 1 clears 6 cells.",
  ],
  [
    "range(n - 1)",
    "range(n - 1, 0)",
    "AA/AA",
    "Line 7 did not enter its loop: it was `for c in range(1, 0)`, with `n = 2`.",
  ],
  ["range(n - 1)", "range(n)", "AB/CD", "Line 7 ran `c` from 0 to 1."],
  [
    /'\.'/g,
    "'X'",
    "XX/XX",
    "Line 8 found `grid[r][c] == 'X'` true: it was `'X' == 'X'`, with `r = 0, c = 0`.",
  ],
];

for (const [right, slipped, board, expected] of SLIPS) {
  test(`${slipped.trim()} for ${`${right}`.trim()} has its line's fact as the first cause`, async () => {
    const { messages } = await causesOf("py", FRIENDS.replace(right, slipped), board);
    assert.equal(messages[0], expected);
  });
}

test("a cause is told in Korean too", async () => {
  const { messages } = await causesOf("py", FRIENDS.replace(...SLIPS[0]), SLIPS[0][2], "ko");
  assert.equal(
    messages[0],
    "6번째 줄은 `r` 값을 0부터 0까지 돌렸습니다. 이 반복문은 (1, 0) 칸에 닿지 않았습니다.",
  );
});

const ONE_ROUND = `const square = (r, c) => [
  [r, c],
  [r, c + 1],
  [r + 1, c],
  [r + 1, c + 1],
];
function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  const hits = [];
  for (let r = 0; r < m - 1; r++)
    for (let c = 0; c < n - 1; c++)
      if (square(r, c).every(([y, x]) => grid[y][x] === grid[r][c])) hits.push(...square(r, c));
  for (const [r, c] of hits) grid[r][c] = ".";
  return grid.flat().filter((tile) => tile === ".").length;
}`;

test("a line within an arrow function's expression can be a cause", async () => {
  const code = ONE_ROUND.replace("[r + 1, c],", "[r + 1, r],");
  const { causes } = await causesOf("js", code, "BAA/CAA");
  assert.equal(causes[0].line, 4);
});

test("a loop is not said to miss a cell that its first turn read", async () => {
  const tiles = `cols.slice(c, c + 2).flatMap((col) => col.slice(r, r + 2)).join("")`;
  const code = codeOf("friends4/callbacks.js")
    .replace(/if \(tile === .*/, "if (squareAt(c, r) === tile.repeat(4)) {")
    .replace("  do {", `  const squareAt = (c, r) => ${tiles};\n  do {`)
    .replace("y === r", "x === r");
  const { messages } = await causesOf("js", code, "AA/AA");
  assert.match(messages.join(), /went round 2 times/);
  assert.doesNotMatch(messages.join(), /never reached/);
});

const LANES = `function isOpen(board, y, x) {
  while (y-- > 0) {
    if (board[y][x]) return true;
  }
  return true;
}
function solution(board) {
  let answer = 0;
  for (let id = 1; id < 3; id++) {
    const cells = board.flatMap((row, y) => row.flatMap((tile, x) => (tile === id ? [[y, x]] : [])));
    const [ys, xs] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
    let open = 0;
    for (let y = Math.min(...ys); y <= Math.max(...ys); y++)
      for (let x = Math.min(...xs); x <= Math.max(...xs); x++) {
        if (board[y][x] !== 0) continue;
        if (isOpen(board, y, x)) open++;
      }
    if (open !== 2 || cells.length !== 4) continue;
    for (const [y, x] of cells) board[y][x] = 0;
    answer++;
  }
  return answer;
}`;

test("a line with no values of its own is told by its test, or by the call that it answered", async () => {
  const { messages } = await causesOf("js", LANES, "0000/1000/1100/1000");
  assert.deepEqual(messages.slice(0, 2), [
    "Line 3 found `board[y][x]` true: it was `1`, with `y = 2, x = 1`. So it ran `return true`.",
    "Line 5 ran as `return true`. That answered `isOpen(board, 1, 1)` on line 16.",
  ]);
});

test("a flag's cause names the test that set it", async () => {
  const code = FRIENDS.replace(
    "    while True:\n",
    "    again = True\n    while again:\n        again = False\n",
  )
    .replace(
      "                    hits |=",
      "                    again = False\n                    hits |=",
    )
    .concat("    return answer\n");
  const { messages } = await causesOf("py", code, "BB/AA/AA/BB");
  assert.ok(
    messages.includes(
      "Line 13 set `again` to `False`. It ran because line 12, `if 'A' == 'A' == 'A' == 'A'`, was true.",
    ),
    messages.join("\n"),
  );
});

test("a loop that a return cut short says so, and one that ran out does not", async () => {
  const { replay } = await causesOf("js", LANES, "0000/1000/1100/1000");
  const endsOf = (step) => replay.line(step).loops.map(({ isLeftEarly }) => isLeftEarly);
  const cutShort = replay.lines().lastIndexOf(3);
  assert.deepEqual([endsOf(cutShort), endsOf(replay.lines().indexOf(3))], [[true], [false]]);
});

test("where nothing can be told, there is no cause", async () => {
  const { causes } = await causesOf("py", "def solution(m, n, board):\n    return m", "AA/AA");
  assert.deepEqual(causes, []);
});

test("the slipped line is mostly a cause, and a plain run bears out each value", async (context) => {
  const ranks = [];
  const untrue = [];
  let checked = 0;
  for (const { name, puzzle, language, code: right } of EVERY_STYLE) {
    for (const { code, line } of someSlipsIn(right, SLIPS_EACH)) {
      const { subject, outcome } = (await firstFailureOf(language, code, puzzle)) ?? {};
      if (outcome?.kind !== "value") continue;
      const { replay, summary } = await replayOf(language, code, subject, outcome);
      ranks.push(summary.causes.findIndex((cause) => cause.line === line));
      for (const cause of summary.causes) {
        const told = { replay, code, language, subject };
        const isTrue = await isBorneOut(cause, told, () => RUNNERS[language]);
        if (isTrue !== undefined) checked++;
        if (isTrue === false) untrue.push(`${name}, slip on ${line}: ${JSON.stringify(cause)}`);
      }
      replay.free();
    }
  }
  const share = (most) => ranks.filter((rank) => rank >= 0 && rank < most).length / ranks.length;
  context.diagnostic(`${ranks.length} slips: ${share(1)}, ${share(3)}; ${checked} facts checked`);
  assert.deepEqual(untrue, []);
  assert.ok(Math.min(ranks.length, checked) > 19 * SLIPS_EACH);
  assert.ok(share(1) >= 0.5 && share(3) >= 0.8);
});

test("Java's causes are as true", { skip }, async (context) => {
  const code = codeOf("blockgame/Boxes.java").replace("answer++", "answer += 2");
  const runnerFor = (code) => withJava(context, code, "blockgame");
  const { replay, subject, causes } = await causesOf(
    await runnerFor(code),
    code,
    "0000/0000/1000/1110",
  );
  const told = { replay, code, language: "java", subject };
  const verdicts = await Promise.all(causes.map((cause) => isBorneOut(cause, told, runnerFor)));
  assert.equal(causes[0].message, "Line 14 added 2 to `answer`.");
  assert.ok(verdicts[0] && !verdicts.includes(false), `${verdicts}`);
});

test("a Java constant has its value in a condition that no one term settled", {
  skip,
}, async (context) => {
  const code = `class Solution {
    static final char GONE = '.';
    public int solution(int m, int n, String[] board) {
        int answer = 0;
        for (int r = 0; r < m - 1; r++)
            for (int c = 0; c < n - 1; c++) {
                char tile = board[r].charAt(c);
                if (tile != GONE && tile == board[r + 1].charAt(c)) answer += 4;
            }
        return answer;
    }
}`;
  const { messages } = await causesOf(await withJava(context, code, "friends4"), code, "AB/AC");
  assert.match(messages.join(), /Line 8 was true: it ran as `if \('A' != '\.' && 'A' == 'A'\)`/);
});
