import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { needs, solution, test } from "./command.js";
import { expect, expectAccessible } from "./fixtures.js";
import { paste } from "./solutions/paste.js";

const SEARCH = { timeout: 100_000 };
const RIGHT = solution("friends4/in-place.js");
const SLIPPED = solution("friends4/in-place.js", "r >= 0; r--", "r > 0; r--");
const HOPELESS = "function solution(m, n, board) {\n  return m * n;\n}\n";

test.describe.configure({ timeout: 240_000 });

test.describe("--repair", () => {
  const SLIPS = [
    ["friends4/stacks.py", "reverse=True", "reverse=False", 15],
    ["friends4/in-place.js", "answer += hits", "answer = hits", 24],
    ["friends4/OnePass.java", "c < n; c++", "c < m; c++", 19, "javac"],
    ["blockgame/boxes.cpp", "y = 0; y < r", "y = 1; y < r", 17, "g++"],
  ];
  for (const [name, right, slipped, line, tool] of SLIPS)
    test(`mends a slip in ${name}, and keeps the file's mark and line ends`, async ({
      blockstep,
    }) => {
      if (tool) needs(tool);
      const asSaved = (code) => `\ufeff${code.replaceAll("\n", "\r\n")}`;
      const code = asSaved(solution(name, right, slipped));
      const file = blockstep.write(name.split("/")[1], code);
      const { status, counterexample } = await blockstep.json("check", file, "--repair");
      expect(status).toBe(1);
      expect(counterexample.repairs[0]).toEqual({
        lines: [line],
        message: expect.stringMatching(/^On line \d+, change .* passes all \d{3,} boards\.$/),
        code: asSaved(solution(name)),
      });
      // C++ has no replay.
      expect(counterexample.divergence?.causes[0].line).toBe(tool === "g++" ? undefined : line);
      expect(readFileSync(join(blockstep.cwd, file), "utf8")).toBe(code);
      expect(blockstep.files()).toEqual([file]);
    });

  test("prints a diff, and is offered after a failure without it", async ({ blockstep }) => {
    const file = blockstep.write("a.js", SLIPPED);
    expect((await blockstep.run(["check", file])).stdout).toContain("Add --repair");
    expect((await blockstep.json("check", file)).counterexample.repairs).toBeUndefined();
    const { stdout } = await blockstep.run(["check", file, "--repair", "--lang", "ko"]);
    expect(stdout).toMatch(
      /29번째 줄을 [^@]*@@ -27,5 \+27,5 @@.*\n- +for .* r > 0; .*\n\+ +for .* r >= 0; /s,
    );
    const { error } = await blockstep.json("replay", file, "--board", "AA/AA", "--repair");
    expect(error.code).toBe("usage");
  });

  test("what it prints is a patch that fits the file, however that was saved", async ({
    blockstep,
  }) => {
    needs("git");
    const inCp949 = (text) =>
      Buffer.from(text.replace("r--) {", "$& // \xb3\xbb\xb8\xb2"), "latin1");
    const savings = [
      (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n").trimEnd()}`),
      (text) => inCp949(text.replace(/\n/g, (end, at) => (at < 200 ? `\r${end}` : end))),
    ];
    for (const saved of savings) {
      const file = blockstep.write("내 폴더/a b.js", saved(SLIPPED));
      const { child, ended } = blockstep.start(["check", file, "--repair"]);
      const chunks = [];
      child.stdout
        .setEncoding("latin1")
        .on("data", (text) => chunks.push(Buffer.from(text, "latin1")));
      await ended;
      const options = { cwd: blockstep.cwd, input: Buffer.concat(chunks) };
      execFileSync("git", ["-c", "core.autocrlf=false", "apply", "--whitespace=nowarn"], options);
      expect(readFileSync(join(blockstep.cwd, file))).toEqual(saved(RIGHT));
    }
  });

  test("a debug print does not hinder it, and goes only if it floods", async ({ blockstep }) => {
    const printing = (what) => SLIPPED.replace("while (true) {", `$&\n    console.log(${what});`);
    const linesFor = async (code) => {
      const { counterexample } = await blockstep.json(
        "check",
        blockstep.write("a.js", code),
        "--repair",
      );
      return counterexample.repairs[0].lines;
    };
    expect(await linesFor(printing("board"))).toEqual([30]);
    expect(await linesFor(printing('board.join("").repeat(200)'))).toEqual([7, 30]);
  });

  test("a flood is laid to the print that makes it", async ({ blockstep }) => {
    const code = RIGHT.replace(
      "const tile = grid[r][c];",
      "$&\n        console.log(board.join());",
    );
    const { counterexample } = await blockstep.json(
      "check",
      blockstep.write("a.js", code),
      "--repair",
    );
    expect(counterexample).toMatchObject({
      mistakes: [{ code: "debug_print" }],
      divergence: { causes: [{ line: 11 }] },
      repairs: [{ lines: [11], code: RIGHT }],
    });
  });

  test("says that it found none, and tries none on code that reaches outside", async ({
    blockstep,
  }) => {
    const outcome = async (code) =>
      (await blockstep.json("check", blockstep.write("a.js", code), "--repair")).counterexample;
    expect(await outcome(`const fs = require("fs");\n${HOPELESS}`)).toMatchObject({
      repairs: [],
      noRepair: { code: "none_found", message: expect.stringMatching(/^No small change/) },
    });
    expect(
      await outcome(
        `${SLIPPED}require("fs").writeFileSync(${JSON.stringify(join(blockstep.cwd, "log"))}, "");`,
      ),
    ).toMatchObject({
      repairs: [],
      noRepair: { code: "unsafe", message: expect.stringContaining("line 37 uses `fs`") },
    });
  });
});

test.describe("in the page", () => {
  const codeIn = (page) =>
    page.evaluate(() => JSON.parse(sessionStorage.getItem("blockstep:v2:solution:own")).text);
  const press = (page, name) => page.getByRole("button", { name, exact: true }).click(SEARCH);

  async function check(page, site, code) {
    await page.goto(`${site}check.html`);
    await paste(page, code);
    await page.click("#run");
  }

  test("a repair names its line, and its change is shown on a click, applied, and undone", async ({
    page,
    site,
  }) => {
    await check(page, site, SLIPPED);
    const panel = page.locator(".repair");
    await expect(panel).toHaveText("One small change makes it pass.Show the change", SEARCH);
    await expect(page.locator(".cm-line.lit")).toContainText("r > 0");
    await expect(page.locator(".struck")).toHaveCount(0);
    await page.getByRole("button", { name: "Show the change" }).dblclick();
    await expect(page.locator(".cm-content .struck")).toContainText("r > 0");
    await expect(page.locator(".cm-content ins")).toContainText("r >= 0");
    expect(await codeIn(page)).toBe(SLIPPED);
    await expectAccessible(page);

    await page.click("#lang");
    await expect(panel).toContainText("29번째 줄을");
    await page.getByRole("button", { name: "적용" }).dblclick();
    await expect(page.locator("#result h2")).toHaveText(/모두 맞혔습니다/, SEARCH);
    expect(await codeIn(page)).toBe(RIGHT);
    await expect(page.locator(".repair, .cm-content ins")).toHaveCount(0);
    await press(page, "되돌리기");
    await expect(page.locator("#result h2")).toHaveText("이 보드에서 틀립니다");
    expect(await codeIn(page)).toBe(SLIPPED);
  });

  test("an edit takes the repair away, and Python checks again at once", async ({ page, site }) => {
    await check(page, site, solution("friends4/stacks.py", "n - 1", "n - 2"));
    await expect(page.locator(".repair")).toContainText(/Looking for a small change/, SEARCH);
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await page.keyboard.type("# mine");
    await expect(page.locator(".repair")).toHaveCount(0);
    await page.click("#run");
    for (const name of ["Show the change", "Apply"]) await press(page, name);
    await expect(page.locator("#result h2")).toHaveText(/Right on all/, SEARCH);
    expect(await codeIn(page)).toBe(`${solution("friends4/stacks.py")}# mine`);
  });

  test("the search can be stopped, and finding nothing takes one line", async ({ page, site }) => {
    const draft = solution("blockgame/lanes.py", "def solution", "def draft");
    await check(page, site, `${draft}\ndef solution(board): return draft and 999`);
    await page.locator(".repair button").click(SEARCH);
    await expect(page.locator(".repair")).toHaveText("The search for a repair was stopped.");
    await paste(page, HOPELESS);
    await page.click("#run");
    await expect(page.locator(".repair")).toHaveText(/^No small change/, SEARCH);
  });

  test("a script that does not load is owned up to", async ({ page, site }) => {
    await page.route("**/repair.js", (route) => route.abort());
    await check(page, site, SLIPPED);
    await expect(page.locator(".repair")).toContainText("could not run");
    await expect(page.locator(".replay canvas").first()).toBeVisible();
  });
});
