// numpy's own ways of indexing, with the machine's Python.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readPlain } from "#engine";
import { LANGUAGES } from "../../checker/languages/index.ts";
import { open } from "../../checker/languages/python/local.ts";
import { Folder } from "../../checker/processes/folder.ts";
import { replayOf } from "./recorded.js";

test("a[r, c] and its slices light their cells", async (context) => {
  const code = `import numpy as np
def solution(m, n, board):
    grid = np.array([list(row) for row in board])
    tile = grid[1, np.int64(2)]
    window = grid[2:4, :2]
    grid[:, -1] = "."
    return 0`;
  const folder = new Folder();
  context.after(() => folder.remove());
  const run = await open({ code, folder, timeLimit: LANGUAGES.python.timeLimit });
  const { text } = await run({ code: "import numpy" });
  if (!process.env.CI && text.includes("No module named")) return context.skip("no numpy");
  const { replay } = await replayOf(run, code, readPlain("CCBDE/AAADE/AAABF/CCBBF"));
  const [one, window, column] = [4, 5, 6].map((line) => replay.frame(replay.lines().indexOf(line)));
  assert.deepEqual(
    [one.reads, window.reads, column.writes].map((cells) => cells.join(" ")),
    ["1,2", "2,0 2,1 3,0 3,1", "0,4 1,4 2,4 3,4"],
  );
});
