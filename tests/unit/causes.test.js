// Why the code did that: each finding of the walk back, and how a repair's line is told.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withRepair } from "../../checker/explain.ts";
import { findingsOf } from "../../checker/verdict.ts";
import { isBorneOut } from "./claims.js";
import { skip, withJava } from "./java.js";
import { JAVA_SOLUTIONS, replayOf, verdictOn } from "./recorded.js";

const messagesOf = (played, lang = "en") =>
  findingsOf(played, lang).divergence.causes.map(({ message }) =>
    message.replaceAll("\u00a0", " "),
  );

async function playedOn(run, code, board) {
  const { replay, outcome, subject } = await replayOf(run, code, board);
  return { subject, outcome, replay, mistakes: [], causes: replay.causes({}) };
}

/** As it is told once a repair has changed these lines. */
const mended = (played, lines, kind = "replace") =>
  messagesOf(withRepair(played, { steps: [{ lines, change: { kind } }] }));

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
    "Line 6 ran only for `r = 0`, with `m = 3`. It left out 1, the row of (1, 0).",
  ],
  ["range(n - 1)", "range(n)", "AB/CD", "Line 7 set `c` to `1`, with `n = 2`."],
  [
    " == grid[r + 1][c + 1]:",
    ":",
    "AA/AB",
    "Line 10 found `grid[r][c] == grid[r][c + 1] == grid[r + 1][c]` true: it was `'A' == 'A' == 'A'`, with `r = 0, c = 0`. It never read (1, 1) there.",
  ],
  [
    "== grid[r + 1][c + 1]:",
    "!= grid[r + 1][c + 1]:",
    "AA/AA",
    "Line 10 found `grid[r][c] == grid[r][c + 1] == grid[r + 1][c] != grid[r + 1][c + 1]` false: it was `'A' == 'A' == 'A' != 'A'`, with `r = 0, c = 0`.",
  ],
  [
    "(r + 1, c + 1)}",
    "(r + 1, c)}",
    "AA/AA",
    "Line 11 marked (0, 0), (0, 1), (1, 0), with `r = 0, c = 0`. It left out (1, 1).",
  ],
  [
    "(r + 1, c + 1)}",
    "(r + 1, c + 1), (0, c)}",
    "BC/AA/AA",
    "Line 11 marked (0, 0), (1, 0), (1, 1), (2, 0), (2, 1), with `r = 1, c = 0`.",
  ],
  [
    "len(hits)\n",
    "len(hits) + 2\n",
    "AA/AA",
    /^Line 14 added 6 to `answer`.* In all it added 6, and the answer is 4\.$/,
  ],
  ["answer = 0", "answer = 1", "AA/AA", "Line 3 set `answer` to `1`."],
  [
    "answer += len",
    "answer = len",
    "BB/AA/AA/BB",
    /^Line 14 set `answer` to `4`.* What it had set before was lost\.$/,
  ],
  [
    "for c in range(n):",
    "for c in range(1, n):",
    "BC/AA/AA/CB",
    /^Line 17 .* It left out 0, the column of \(0, 0\)\.$/,
  ],
];

for (const [right, slipped, board, expected] of SLIPS) {
  test(`the walk back settles ${slipped.trim()} for ${right.trim()}`, async () => {
    const messages = messagesOf(await playedOn("py", FRIENDS.replace(right, slipped), board));
    assert.equal(messages.length, 1);
    assert[typeof expected === "string" ? "equal" : "match"](messages[0], expected);
  });
}

test("a cause is told in Korean too", async () => {
  const played = await playedOn("py", FRIENDS.replace(SLIPS[0][0], SLIPS[0][1]), SLIPS[0][2]);
  assert.deepEqual(messagesOf(played, "ko"), [
    "6번째 줄의 반복문은 `r = 0`일 때만 돌았습니다 (`m = 3`). (1, 0) 칸이 있는 1행은 빠졌습니다.",
  ]);
});

test("a repair's line comes first, and of several the test that decided", async () => {
  const played = await playedOn("py", FRIENDS.replaceAll("'.'", "'X'"), "XX/XX");
  assert.deepEqual(mended(played, [8, 16, 18, 20]), [
    "Line 8 found `grid[r][c] == 'X'` true: it was `'X' == 'X'`, with `r = 0, c = 0`.",
  ]);
  assert.match(mended(played, [16])[0], /^Line 16 is .* It never ran: line 12 kept it out\.$/);
  assert.match(mended(played, [5], "add")[0], /Something is missing after it\.$/);
});

test("an index error anywhere gives the index and the length", async () => {
  const played = await playedOn(
    "py",
    FRIENDS.replace("answer += len(hits)", "sizes = [0]; answer += sizes[m]"),
    "AA/AA",
  );
  assert.equal(
    findingsOf(played, "en").divergence.message,
    "Line 14 goes outside a list. sizes[m]: m = 2, and sizes has 1 item.",
  );
});

test("state that the file's own test call left is named by its variable", async () => {
  const stale = `grid = []\n${FRIENDS.replace("grid = [list(row) for row in board]", "grid.extend(map(list, board))")}solution(2, 2, ["AB", "CD"])`;
  assert.deepEqual((await verdictOn("py", stale)).insight, { code: "stale_state", name: "grid" });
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

test("every cause has values that a person can use", async () => {
  const code = LANES.replace(
    "if (isOpen(board, y, x)) open++;",
    "if (!isOpen(board, y, x)) continue;\n        if (++open > 2) break;",
  );
  const played = await playedOn("js", code, "0000/1000/1100/1000");
  assert.match(
    mended(played, [3])[0],
    /^Line 3 found `board\[y\]\[x\]` true, with `board\[2\]\[1\] = 1, y = 2, x = 1`/,
  );
  assert.match(
    mended(played, [16])[0],
    /`!isOpen\(board, y, x\)` false, with `isOpen\(board, \d, 1\) = true/,
  );
  assert.match(mended(played, [17])[0], /`\+\+open > 2` false.* with `open = \d`/);
});

test("a count from a run that was cut short is not the loop's count", async () => {
  const { replay } = await playedOn("py", FRIENDS.replace("range(n - 1)", "range(n + 5)"), "AB/CD");
  const { loops } = replay.line(replay.lines().length - 1);
  assert.deepEqual(
    loops.map(({ isUnfinished }) => isUnfinished),
    [true, true, true],
  );
});

test("a loop that a return cut short says so, and one that ran out does not", async () => {
  const { replay } = await playedOn("js", LANES, "0000/1000/1100/1000");
  const endsOf = (step) => replay.line(step).loops.map(({ isLeftEarly }) => isLeftEarly);
  const cutShort = replay.lines().lastIndexOf(3);
  assert.deepEqual([endsOf(cutShort), endsOf(replay.lines().indexOf(3))], [[true], [false]]);
});

test("where nothing can be told, there is no cause", async () => {
  const { causes } = await playedOn("py", "def solution(m, n, board):\n    return m", "AA/AA");
  assert.deepEqual(causes, []);
});

test("Java's causes are as true", { skip }, async (context) => {
  const code = JAVA_SOLUTIONS.find(({ name }) => name === "blockgame/Boxes.java").code.replace(
    "answer++",
    "answer += 2",
  );
  const runnerFor = (code) => withJava(context, code, "blockgame");
  const played = await playedOn(await runnerFor(code), code, "0000/0000/1000/1110");
  const { replay, subject, causes } = played;
  const told = { replay, code, language: "java", subject };
  const verdicts = await Promise.all(causes.map((cause) => isBorneOut(cause, told, runnerFor)));
  assert.match(messagesOf(played)[0], /^Line 14 added 2 to `answer`/);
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
  const played = await playedOn(await withJava(context, code, "friends4"), code, "AB/AC");
  assert.match(mended(played, [8])[0], /true: it was `'A' != '\.' && 'A' == 'A'`/);
});

test("where tiles are shifted over their like, no one of them is said to be the one that stays", async () => {
  const shifting = FRIENDS.replace(
    / {8}for r, c in hits:.*/s,
    `        for r, c in sorted(hits):
            for up in range(r, 0, -1):
                grid[up][c] = grid[up - 1][c]
            if r > 0: grid[0][c] = '.'
`,
  );
  const { message } = findingsOf(
    await playedOn("py", shifting, "ABB/ABB/AAA/BAA/BBA"),
    "en",
  ).divergence;
  assert.match(message, /^Round 1: one B of a 2×2 square is left in the column of/);
});
