// The Java and C++ files, with real compilers and the commands that the page shows.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import init, { parse } from "../../lib/index.js";
import { output } from "../../scripts/setup/system.mjs";
import { downloadFrom, expect, test } from "./fixtures.js";

const fixture = (name) => readFileSync(new URL(`solutions/${name}`, import.meta.url), "utf8");
const java = (mistake) => fixture("Solution.java").replace("/* mistake */", mistake);
const cpp = (mistake) => fixture("solution.cpp").replace("/* mistake */", mistake);
const PASSES = /^Right on all \d{3} boards/;

const RUNS = [
  [
    "Java",
    "Friends 4 Block",
    [
      [java(""), PASSES],
      [java("if (m == 3) answer++;"), /board: \w\w\/\w\w\/\w\w\nexpected: \d\ngot: \d/],
      [
        java("grid[2][0] = grid[2][0];"),
        /got: a crash, java.lang.ArrayIndexOutOfBounds.*Solution.java:14/,
      ],
      [java("while (n == 3) Thread.yield();"), /got: no answer within 5 seconds/],
      [java("System.exit(0);"), /got: a call to System.exit/],
    ],
  ],
  [
    "Java",
    "Block Game",
    [
      [
        "class Solution { int solution(int[][] board) { return board[0].length; } }",
        /expected: \d\ngot: 4/,
      ],
    ],
  ],
  [
    "C++",
    "Block Game",
    [
      [cpp(""), PASSES],
      [cpp("if (board.size() == 5) answer++;"), /board: (\d+,){4}\d+\/.*\nexpected: \d\ngot: \d/],
      [cpp("board.at(4);"), /got: a crash/],
      [cpp("for (volatile bool on = true; on;) {}"), /got: no answer within 5 seconds/],
    ],
  ],
  [
    "C++",
    "Friends 4 Block",
    [
      [
        "#include <string>\n#include <vector>\nint solution(int m, int n, std::vector<std::string> board) { return m * n * (board[0] == board[1]); }",
        /board: (AB|BA)\/\1\nexpected: 0\ngot: 4/,
      ],
    ],
  ],
];

for (const [language, puzzle, solutions] of RUNS) {
  test(`${language}, ${puzzle}`, async ({ page, site, folder }) => {
    const [compiler, own, file] =
      language === "Java"
        ? ["javac", "Solution.java", "BlockstepCheck.java"]
        : ["g++", "solution.cpp", "blockstep_check.cpp"];
    test.skip(
      !process.env.CI && output(compiler, "--version") === undefined,
      `${compiler} is not installed`,
    );
    test.slow();
    await init();
    await page.goto(`${site}check.html`);
    for (const name of [puzzle, language])
      await page.getByRole("button", { name, exact: true }).click();
    writeFileSync(
      join(folder, file),
      await downloadFrom(page, page.getByRole("button", { name: `Download ${file}` })),
    );
    const [compile, run] = (await page.locator("#result pre").textContent()).split("\n");
    const execute = (command) => spawnSync(command, { cwd: folder, shell: true, encoding: "utf8" });
    for (const [source, expected] of solutions) {
      writeFileSync(join(folder, own), source);
      expect(execute(compile)).toMatchObject({ status: 0, stderr: "" });
      const { stdout, status } = execute(run);
      expect([stdout, status]).toEqual([
        expect.stringMatching(expected),
        expected === PASSES ? 0 : 1,
      ]);
      if (expected !== PASSES)
        expect(parse(stdout).board.join("/")).toBe(stdout.match(/board: (.*)/)[1]);
    }
  });
}
