// The Java and C++ files, with real compilers and the commands that the page shows.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import init, { parse } from "../../lib/index.js";
import { needs, solution } from "./command.js";
import { downloadFrom, expect, expectAccessible, test } from "./fixtures.js";
import { paste } from "./solutions/paste.js";

const java = (mistake) => solution("friends4/OnePass.java", "/* mistake */", mistake);
const cpp = (mistake) => solution("blockgame/boxes.cpp", "/* mistake */", mistake);
const PASSES = /^Right on all \d{3} boards/;

/** An endless loop need not be waited for as long as a slow solution is. */
function impatient(source) {
  expect(`${source}`).toContain("SECONDS = 5;");
  return `${source}`.replace("SECONDS = 5;", "SECONDS = 1;");
}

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
      [java("while (n == 3) Thread.yield();"), /got: no answer within 1 seconds/],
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
      [cpp("for (volatile bool on = true; on;) {}"), /got: no answer within 1 seconds/],
    ],
  ],
  [
    "C++",
    "Friends 4 Block",
    [
      [solution("friends4/globals.cpp"), PASSES],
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
    needs(compiler);
    test.slow();
    await init();
    await page.goto(`${site}check.html`);
    for (const name of [puzzle, language])
      await page.getByRole("button", { name, exact: true }).click();
    await page.click(".route[value=compiler]");
    const download = page.getByRole("button", { name: `Download ${file}` });
    const harness = await downloadFrom(page, download);
    const [compile, run] = (await page.locator("#result .commands").textContent()).split("\n");
    const execute = (command) => spawnSync(command, { cwd: folder, shell: true, encoding: "utf8" });
    for (const [source, expected] of solutions) {
      writeFileSync(join(folder, own), source);
      writeFileSync(join(folder, file), /no answer/.test(expected) ? impatient(harness) : harness);
      expect(execute(compile)).toMatchObject({ status: 0, stderr: "" });
      const { stdout, status } = execute(run);
      expect([stdout, status]).toEqual([
        expect.stringMatching(expected),
        expected === PASSES ? 0 : 1,
      ]);
      if (expected === PASSES) continue;
      expect(parse(stdout).board.join("/")).toBe(stdout.match(/board: (.*)/)[1]);
      await page.getByLabel("Paste its output here").fill(stdout);
      const [, answer, got] = stdout.match(/expected: (.*)\ngot: (.*)/);
      const told = got
        .replace(/^a (crash,|call to) /, "")
        .replace(/no answer.*/, "Stopped after 1 s");
      await expect(page.locator(".answers dd")).toHaveText([answer, told]);
      await page.getByRole("button", { name: "Back to the commands" }).click();
    }
  });
}

test("a double click downloads the file once", async ({ page, site }) => {
  await page.goto(`${site}check.html`);
  await paste(page, java(""));
  await page.click(".route[value=compiler]");
  await page.evaluate(() => {
    window.downloads = 0;
    HTMLAnchorElement.prototype.click = () => window.downloads++;
  });
  await page.getByRole("button", { name: "Download BlockstepCheck.java" }).dblclick();
  expect(await page.evaluate(() => window.downloads)).toBe(1);
});

test("the commands follow the code, and output pasted over the code leaves it be", async ({
  page,
  site,
}) => {
  await page.goto(`${site}check.html`);
  await page.locator(".cm-content").focus();
  await page.keyboard.insertText(solution("friends4/Fields.java"));
  await page.click(".route[value=node]");
  await expect(page.locator("#result .command")).toHaveText(
    "node blockstep-cli.mjs check Friends4Block.java",
  );
  const command = await downloadFrom(
    page,
    page.getByRole("link", { name: "Download blockstep-cli.mjs" }),
  );
  expect(`${command}`).toMatch(/^#!\/usr\/bin\/env node/);
  await page.getByRole("button", { name: "A compiler" }).click();
  await expect(page.locator("#result .commands")).toContainText(
    "Friends4Block.java BlockstepCheck.java",
  );
  await page.getByLabel("Paste its output here").fill("board: AA/A\nexpected: 4\ngot: 0");
  await expect(page.getByRole("alert")).toContainText("Row 1");

  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(
    "$ java BlockstepCheck\r\nboard: AAA/AAA\r\nexpected: 6\r\ngot: 8\r\n$ ",
  );
  await expect(page.locator("#result h2")).toHaveText("Wrong on this board");
  await expect(page.locator(".answers dd")).toHaveText(["6", "8"]);
  await expect(page.locator(".cm-content")).toContainText("static void fall()");
  await expectAccessible(page);
});

test("a pass is shown only beside the code that it was pasted for, and of its puzzle", async ({
  page,
  site,
}) => {
  await page.goto(`${site}check.html`);
  await paste(page, java(""));
  await page.click(".route[value=compiler]");
  await page
    .getByLabel("Paste its output here")
    .fill("board: 0,0,0,0/0,0,0,0/1,0,0,0/1,1,1,0\nexpected: 1\ngot: 0");
  await expect(page.getByRole("alert")).toContainText("Block Game");
  await paste(page, "Right on all 625 boards");
  await expect(page.locator("#result h2")).toHaveText("Right on all 625 boards");
  await expect(page.locator(".cm-content")).toContainText("class Solution");
  await paste(page, java("answer++;"));
  await expect(page.locator("#result")).not.toContainText("Right on all");
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR" });

  for (const [language, compiler, own, file, code] of [
    [
      "Java",
      "javac",
      "Solution.java",
      "BlockstepCheck.java",
      java("while (n == 3) Thread.yield();"),
    ],
    [
      "C++",
      "g++",
      "solution.cpp",
      "blockstep_check.cpp",
      cpp("for (volatile bool on = true; on;) {}"),
    ],
  ])
    test(`the ${language} file speaks Korean, and is understood`, async ({
      page,
      site,
      folder,
    }) => {
      needs(compiler);
      test.slow();
      await page.goto(`${site}check.html`);
      await paste(page, code);
      await page.click(".route[value=compiler]");
      const source = await downloadFrom(
        page,
        page.getByRole("button", { name: `${file} 내려받기` }),
      );
      writeFileSync(join(folder, file), impatient(source));
      writeFileSync(join(folder, own), code);
      const commands = (await page.locator("#result .commands").textContent()).replace(
        "\n",
        " && ",
      );
      const { stdout } = spawnSync(commands, { cwd: folder, shell: true, encoding: "utf8" });
      expect(stdout).toMatch(
        /^이 보드에서 틀립니다.\n보드: .*\n기댓값: \d+\n실행 결과: 제한 시간 1초 초과/,
      );
      await page.getByLabel("출력된 내용을").fill(stdout);
      await expect(page.locator(".answers dd").last()).toHaveText("1초 뒤 중지함");
    });
});
