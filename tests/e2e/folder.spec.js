// The command on a folder of solutions, most of which are for other problems.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { solution, test } from "./command.js";
import { expect } from "./fixtures.js";

const RIGHT = solution("friends4/in-place.js");
/** Right on no board, so that only a name can tell what it is for. */
const HOPELESS = "const solution = (board) => -1;";

test("a folder gives a line a solution, and the worst status", async ({ blockstep }) => {
  blockstep.write("가.js", RIGHT);
  blockstep.write("b.js", "const solution = (board) => 0; // 블록 게임");
  blockstep.write("notes.js", 'throw "not a solution";');
  const { status, stdout } = await blockstep.run(["check", "."]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(
      /^✗ b.js {3}On .* the answer is 1, but it gives: 0.*\n✓ 가.js {2}Right on all \d+ boards\n$/,
    ),
  ]);
  const json = await blockstep.run(["check", "가.js", "absent.js", "b.js", "--json"]);
  expect([
    json.status,
    ...json.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ]).toEqual([
    2,
    { file: "가.js", puzzle: "friends4", tried: expect.any(Number) },
    { file: "absent.js", error: { code: "no_file", message: "There is no file absent.js." } },
    expect.objectContaining({
      counterexample: expect.objectContaining({ expected: 1, got: { kind: "value", text: "0" } }),
    }),
  ]);
});

test("a folder's broken link gets a line, and a link to itself is not followed", async ({
  blockstep,
}) => {
  blockstep.write("b.js", RIGHT);
  symlinkSync("gone.js", join(blockstep.cwd, "a.js"));
  symlinkSync(".", join(blockstep.cwd, "again"));
  expect(await blockstep.run(["check", "."])).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/^! a.js {2}There is no file a.js.\n✓ b.js .*\n$/),
  });
});

test("a file with the signature alone is checked if it seems to play, and else is undecided", async ({
  blockstep,
}) => {
  blockstep.write("a.js", RIGHT);
  blockstep.write(
    "b.js",
    "const solution = (board) => board.length ** 2; const friends = [42894];",
  );
  blockstep.write("c.js", "function solution(board) { return (; }");
  blockstep.write("d.js", "const solution = (numbers, target) => numbers.indexOf(target);");
  const { status, stdout } = await blockstep.run(["check", "."]);
  expect([status, ...stdout.split("\n")]).toEqual([
    0,
    expect.stringMatching(/^✓ a.js /),
    "",
    expect.stringContaining("Undecided. To check one, name it"),
    "? b.js  Its answers are not like the puzzle's",
    "? c.js  The code has a syntax error",
    "",
    "Not run: 1 file whose solution has other parameters.",
    "",
  ]);
  expect((await blockstep.run(["check", "b.js"])).status).toBe(1);
  blockstep.write("e.js", solution("friends4/in-place.js", "r >= 0; r--", "r > 0; r--"));
  const json = await blockstep.run(["check", ".", "--json"]);
  const files = json.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).file);
  expect([json.status, files, json.stderr]).toEqual([
    1,
    ["a.js", "e.js"],
    expect.stringContaining("? b.js"),
  ]);
});

test("--puzzle, the resolved path and the code each make a file one to check", async ({
  blockstep,
}) => {
  const statusOf = async (...args) => (await blockstep.run(["check", ...args])).status;
  blockstep.write("plain/a.js", HOPELESS);
  expect([await statusOf("plain"), await statusOf("plain", "--puzzle", "blockgame")]).toEqual([
    2, 1,
  ]);
  // As macOS and BaekjoonHub spell it.
  blockstep.write(`${"블록\u2005게임".normalize("NFD")}/3주차/a.js`, HOPELESS);
  symlinkSync(join("블록\u2005게임".normalize("NFD"), "3주차"), join(blockstep.cwd, "here"));
  expect(await statusOf("here")).toBe(1);
  blockstep.write("told/a.js", `// lessons/42894\n${HOPELESS}`);
  expect(await statusOf("told")).toBe(1);
});

test("a file without the signature is never run, and is listed if it is named for the puzzle", async ({
  blockstep,
}) => {
  const endless = (parameters) => `for (;;);\nfunction solution(${parameters}) {}`;
  blockstep.write("other.js", endless("s"));
  blockstep.write("블록게임.js", endless("b"));
  blockstep.write("42894.kt", "fun solution(board: Array<IntArray>) = 0");
  blockstep.write("프렌즈4블록/main.js", "console.log(14);");
  blockstep.write("프렌즈4블록/README.md", "solution(m, n, board)");
  const { status, stdout, stderr } = await blockstep.run(["check", ".", "--puzzle", "blockgame"]);
  expect([status, stderr]).toEqual([2, "blockstep: No solution in . was checked.\n"]);
  expect(stdout.match(/^(\?|Not).*/gm)).toEqual([
    expect.stringMatching(/42894.kt +It is in another language/),
    expect.stringMatching(/블록게임.js +The parameters of its solution are not the judge's/),
    "Not run: 1 file whose solution has other parameters.",
  ]);
  expect((await blockstep.run(["check", "."])).stdout).toMatch(/main.js +It has no solution/);
});
