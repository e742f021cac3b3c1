import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { sampleCode } from "../../checker/samples.ts";
import { REPLAY_TEXT } from "../../www/i18n/replay.ts";
import { delaysOf } from "../../www/replay/figures/pacing.ts";
import { passesThrough } from "../../www/replay/figures/passes.ts";
import { outcomeStill } from "../../www/replay/figures/scene.ts";
import { sectionsOf } from "../../www/replay/figures/sections.ts";
import { variablesOf } from "../../www/replay/figures/stretch.ts";
import { Pictures } from "../../www/replay/pictures.ts";
import { replayOf } from "./recorded.js";

const PIECES = "....../...3../.2.333/.222../1..444/111.4.";

/** The figure of a pass through the loop or function whose first line has `head` in it. */
async function figureOf(id, code, board, head) {
  const { replay } = await replayOf(id, code, board);
  const showing = { replay, code, language: id === "py" ? "python" : "javascript" };
  const reel = { showing, pictures: new Pictures(replay, REPLAY_TEXT.en), lang: "en" };
  const block = replay.blocks().find(({ first }) => code.split("\n")[first - 1].includes(head));
  const about = { step: 0, isAtFault: false, names: new Set(["r", "c"]) };
  const { passes, opening } = passesThrough(replay, block, about, REPLAY_TEXT.en);
  const still = (pass) => outcomeStill(reel, pass, variablesOf(reel, block).isMarked);
  return { passes, opening, still, reel, block };
}

const setsIn = ({ frame }) => frame.sets.map(({ name, cells }) => `${name}: ${cells.join(" ")}`);

for (const [id, language, head, no] of [
  ["py", "python", "def is_open", "False"],
  ["js", "javascript", "function isOpen", "false"],
])
  test(`${language}: a pass is named by its arguments and result, and marks all that it read`, async () => {
    const code = await sampleCode("model", "blockgame", language, "en");
    const { passes, still } = await figureOf(id, code, "..2./..22/1.2./111.", head);
    const blocked = passes.find(({ name }) => name.endsWith(no));
    assert.match(blocked.name, new RegExp(`^\\d\\. c = 2 → ${no}$`));
    assert.equal(still(blocked).outcome.returned, no);
    assert.equal(still(passes[0]).frame.reads.join(" "), "0,1 1,1 2,1");
  });

test("a figure opens on a pass in which something happens, and marks no set of other lines", async () => {
  const code = `def solution(m, n, board):
    grid = [list(row) for row in board]
    hits = set()
    for r in range(1, m):
        for c in range(n):
            if grid[r][c] == "A": hits.add((r, c))
    for r, c in hits: grid[r][c] = "."
    for c in range(n):
        for r in range(m - 1):  # no hits here
            if grid[r + 1][c] == ".":
                grid[r][c], grid[r + 1][c] = ".", grid[r][c]
    return len(hits)`;
  const fall = await figureOf("py", code, "BCD/EAA/FAA", "for r in range(m - 1)");
  assert.equal(fall.opening.name, "2. c = 1 (read 3 cells, changed 3 cells)");
  assert.deepEqual(setsIn(fall.still(fall.opening)), []);
  const scan = await figureOf("py", code, "BCD/EAA/FAA", "for r in range(1, m)");
  assert.deepEqual(
    setsIn(scan.still(scan.opening)).map(({ length }) => length),
    [21],
  );
});

test("a long function gets a figure for each loop at work, with no variable left over from another", async () => {
  const code = `def solution(m, n, board):
    grid = [list(row) for row in board]
    while True:
        hits = set()
        for i in range(m):
            for j in range(n):
                if grid[i][j] == "A": hits.add((i, j))
        for k in range(3):
            pass
        if not hits:
            return 0
        for i, j in hits:
            grid[i][j] = "."
        print(j)`;
  const { reel, block } = await figureOf("py", code, "BCD/EAA/FAA", "while True");
  assert.deepEqual(
    sectionsOf(reel).map(({ lines }) => `${lines.first}-${lines.last}`),
    ["5-7", "12-13"],
  );
  const { isStale } = variablesOf(reel, block);
  assert.deepEqual(
    [5, 6, 7, 8, 13, 14].map((line) => isStale("j", line)),
    [true, false, false, true, false, false],
  );
});

test("a map from ids to cells marks those cells", async () => {
  const code = `def solution(board):
    starts, pieces = {}, {}
    for r in range(len(board)):
        for c in range(len(board)):
            if board[r][c]:
                starts.setdefault(board[r][c], (r, c))
                pieces.setdefault(board[r][c], []).append((r, c))
    board[0][0] = 0
    return 0`;
  const { opening, still } = await figureOf("py", code, PIECES, "for r in");
  const [starts, pieces] = still(opening).frame.sets;
  assert.equal(starts.cells.join(" "), "1,3 2,1 4,0 4,3");
  assert.equal(pieces.cells.length, 16);
});

test("a clip keeps to its length, shows each step long enough to read, and drops idle steps before any change", () => {
  const steps = fc.array(fc.constantFrom("change", "look", "idle"), {
    minLength: 1,
    size: "large",
  });
  const keeps = (all, length) => {
    const delays = delaysOf(all, length);
    const shown = delays.filter(Boolean);
    assert.ok(Math.abs(shown.reduce((sum, delay) => sum + delay) - length) < 200);
    assert.ok(Math.min(...shown) >= 800);
    const has = (kind, isShown) =>
      all.some((each, at) => each === kind && delays[at] > 0 === isShown);
    assert.ok(!(has("change", false) && has("idle", true)));
  };
  fc.assert(fc.property(steps, fc.integer({ min: 1800, max: 57_000 }), keeps), { seed: 1 });
});
