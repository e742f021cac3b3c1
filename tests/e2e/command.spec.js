// The command's flags, its output, and its care for the person's machine.
import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { needs, needsUnix, solution, test } from "./command.js";
import { EXAMPLE, expect, expectAccessible } from "./fixtures.js";

const RIGHT = solution("friends4/in-place.js");
const ONE_SWEEP = solution("friends4/in-place.py", "for _ in range(m)", "if m");
const ESCAPE = "\x1b[";

test("a failure is told in full, plainly when piped, and in the locale's language", async ({
  blockstep,
}) => {
  needs("python3");
  const file = blockstep.write("풀이 1.py", ONE_SWEEP);
  const { status, stdout, stderr } = await blockstep.run(["check", file]);
  expect([status, stderr, stdout.includes(ESCAPE)]).toEqual([1, "", false]);
  expect(stdout).toMatch(/^ +0 +1 +2\n +0 {2}A \[B\] A\n +1 /m);
  expect(stdout).toMatch(
    /Right answer +8\nYour code +4\n\nTiles do not fall all the way.*\n\nAs fields/,
  );
  expect(stdout).toMatch(/ m +\d\n +n +3\n +board +\[".*"\]\n +return +8\n\nAdd --repair .*\n$/);
  expect((await blockstep.run(["check", file], { LC_ALL: "ko_KR.UTF-8" })).stdout).toContain(
    "이 보드에서 틀립니다",
  );
  expect(
    (await blockstep.run(["check", file, "--lang", "en"], { LC_ALL: "ko_KR.UTF-8" })).stdout,
  ).toBe(stdout);
  expect(blockstep.files()).toEqual([file]);
});

test("at a terminal it has colour and progress, and announces the replay that it writes", async ({
  blockstep,
}) => {
  needsUnix();
  needs("python3");
  const file = blockstep.write("a.py", ONE_SWEEP);
  blockstep.write("a.replay.html", "mine");
  const colored = await blockstep.atTerminal(["check", file]);
  expect(colored.stdout).toContain(";48;5;");
  expect(colored.stdout).toContain("Recording the run…");
  expect(colored.stdout).toContain(join(blockstep.cwd, "a.replay-2.html"));
  const plain = await blockstep.atTerminal(["check", file], { NO_COLOR: "1" });
  expect(plain.stdout.replaceAll(`${ESCAPE}K`, "")).not.toContain(ESCAPE);
  expect(blockstep.files()).toEqual(["a.py", "a.replay-2.html", "a.replay.html"]);
  expect(readFileSync(join(blockstep.cwd, "a.replay.html"), "utf8")).toBe("mine");
});

test("a file is taken as it comes: from a blog, under any name, with its own test call", async ({
  blockstep,
}) => {
  const pasted = `\`\`\`js\n${RIGHT.replaceAll("  ", "\u00a0 ")}\nsolution(2, 2, ["AA", "AA"]);\n\`\`\`\n`;
  for (const name of ["풀이", "풀이.txt"]) {
    expect(await blockstep.json("check", blockstep.write(name, pasted))).toMatchObject({
      status: 0,
      notes: [{ code: "odd_spaces" }, { code: "fence" }],
    });
  }
});

test("a replay that cannot be made or written leaves the verdict, and says why", async ({
  blockstep,
  page,
}) => {
  // Recording lengthens the function's text.
  const file = blockstep.write(
    "a.js",
    "function solution(m, n, board) { return String(solution).length; }",
  );
  const html = join(blockstep.cwd, "a.html");
  expect(await blockstep.json("check", file, "--html", html)).toMatchObject({
    status: 1,
    counterexample: { board: ["AA", "AA"], noReplay: { code: "differs" } },
  });
  await page.goto(pathToFileURL(html).href);
  await expect(page.getByText("gave another result while it was being recorded")).toBeVisible();
  expect(await blockstep.json("check", file, "--html", "no/a.html")).toMatchObject({
    status: 2,
    counterexample: { expected: 4 },
    error: { code: "not_written" },
  });
});

test("--html replaces an earlier replay or an empty file, and nothing else", async ({
  blockstep,
}) => {
  const wrong = "const solution = (board) => -1;";
  const quoting = `// <meta name="generator" content="blockstep">\n${wrong}`;
  const textOf = (name) => readFileSync(join(blockstep.cwd, name), "utf8");
  const files = [blockstep.write("a.js", quoting), blockstep.write("b.js", wrong)];
  expect(await blockstep.json("check", "--html", ...files)).toMatchObject({
    status: 2,
    error: { code: "usage", message: expect.stringContaining("a.js") },
  });
  expect(textOf("a.js")).toBe(quoting);
  blockstep.write("out.html", "");
  for (const file of files) {
    expect((await blockstep.run(["check", file, "--html", "out.html"])).status).toBe(1);
    expect(textOf("out.html")).toContain(`"title":"${file}"`);
  }
  expect(Buffer.byteLength(textOf("out.html"))).toBeLessThan(500_000);
});

test("a program's saved replay names no folder of the person's", async ({ blockstep }) => {
  const script = blockstep.write(
    "kim minsu/main.mjs",
    "console.log(process.cwd());\nthrow new Error();",
  );
  for (const path of [script, join(blockstep.cwd, script)]) {
    const program = ["--puzzle", "friends4", "--", process.execPath, path];
    await blockstep.run(["replay", "--board", EXAMPLE, "--html", "out.html", ...program]);
    const html = readFileSync(join(blockstep.cwd, "out.html"), "utf8");
    const [data] = /id="saved">.*/.exec(html);
    expect(data).toMatch(/"title":"node(.exe)? main.mjs".*main.mjs:2/);
    for (const name of ["kim", "내 풀이", encodeURI("내 풀이")]) expect(data).not.toContain(name);
  }
});

test("replay tells how its board was read", async ({ blockstep }) => {
  const args = ["replay", blockstep.write("a.js", RIGHT), "--board", '3, 2, ["AA", "AA"]'];
  expect((await blockstep.json(...args)).notes).toEqual([
    { code: "size_mismatch", message: expect.stringContaining("3×2") },
  ]);
  expect((await blockstep.run([...args, "--lang", "ko"])).stdout).toContain("행을 기준으로");
});

test("Ctrl-C while it shrinks shows the smallest board so far", async ({ blockstep }) => {
  needsUnix();
  const note = join(blockstep.cwd, "shrinking");
  const code = `function solution(m, n, board) {
    if (m === 4 && n === 5) return -1;
    require("fs").writeFileSync(${JSON.stringify(note)}, "");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }`;
  const { child, ended } = blockstep.start(["check", blockstep.write("a.js", code), "--json"]);
  await expect.poll(() => existsSync(note), { intervals: [20] }).toBe(true);
  child.kill("SIGINT");
  const { status, stdout } = await ended;
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({
    status: 130,
    notes: [{ code: "unshrunk" }],
    counterexample: { board: EXAMPLE.split("/") },
  });
});

test("replay runs one board, in any spelling or from a file", async ({ blockstep }) => {
  const file = blockstep.write("a.js", RIGHT);
  const board = EXAMPLE.split("/");
  const expected = {
    status: 0,
    file,
    puzzle: "friends4",
    board,
    expected: 14,
    got: { kind: "value", text: "14" },
  };
  expect(await blockstep.json("replay", file, "--board", EXAMPLE)).toEqual(expected);
  blockstep.write("보드.txt", `\ufeff${board.join("\r\n")}\r\n`);
  expect(await blockstep.json("replay", file, "--board", "보드.txt")).toEqual(expected);
  blockstep.write("b.js", solution("friends4/in-place.js", "answer = 0", "answer = 1"));
  expect(await blockstep.json("replay", "b.js", "--board", EXAMPLE)).toMatchObject({
    status: 1,
    divergence: {
      kind: "wrong_count",
      line: expect.any(Number),
      causes: expect.arrayContaining([{ line: expect.any(Number), message: expect.any(String) }]),
    },
  });
});

test("each mistake in the command line is named", async ({ blockstep }) => {
  const file = blockstep.write("a.js", RIGHT);
  blockstep.write("a.rb", "def solution(board) end");
  blockstep.write("broken.js", "function solution(board) {\n  return (;\n}");
  blockstep.write("plain.js", "function solve() {}");
  blockstep.write("two.js", "function solution(first, second) {}");
  blockstep.write("long.js", RIGHT.repeat(5000));
  blockstep.write("tested.js", `${RIGHT}solution(4, 5, board);`);
  for (const [args, code, message] of [
    [["check", "long.js"], "too_large", "200,000"],
    [["check", "tested.js"], "load", "right on every board, but"],
    [["chek", file], "usage", "not “chek”"],
    [["check"], "usage", "Name a file"],
    [["check", file, "--sed", "1"], "usage", "no option --sed"],
    [["check", file, "--seed", "x"], "usage", "--seed cannot be “x”"],
    [["check", file, "--html"], "usage", "--html needs a value"],
    [["check", file, "--html", `./${file}`], "usage", "would be lost"],
    [["check", file, "--puzzle", "blockgame"], "wrong_puzzle", "solution(m, n, board)"],
    [["replay", file], "usage", "needs --board"],
    [["replay", file, "--board", "AAB/A"], "bad_board", "Row 1"],
    [["replay", file, "--board", "0000/0000/1000/1110"], "bad_board", "Block Game board"],
    [["replay", file, "--board", EXAMPLE, "--html", "no/a.html"], "not_written", "ENOENT"],
    [["check", "a.rb"], "unknown_language", '"--" COMMAND'],
    [["check", "plain.js"], "missing", "no solution"],
    [["check", "two.js"], "unknown_puzzle", "--puzzle"],
    [["check", "broken.js"], "syntax", "broken.js:2"],
    [["check", "--", "ruby"], "unknown_puzzle", "--puzzle"],
    [["check", "--puzzle", "friends4", "--", "no such program"], "no_program", "no such program"],
  ]) {
    expect(await blockstep.json(...args), `${args}`).toMatchObject({
      status: 2,
      error: { code, message: expect.stringContaining(message) },
    });
  }
  expect(await blockstep.run(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("no sandbox"),
  });
});

test("a missing compiler is named, with how to get it", async ({ blockstep }) => {
  for (const [name, message] of [
    ["friends4/Fields.java", /javac.*apt install default-jdk/],
    ["friends4/globals.cpp", /g\+\+ or clang\+\+.*xcode-select/],
    ["friends4/in-place.py", /python3.*winget/],
  ]) {
    const file = blockstep.write(name.split("/")[1], solution(name));
    expect(await blockstep.run(["check", file], { PATH: blockstep.cwd, JAVA_HOME: "" })).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  }
});

function isAlive(pid) {
  try {
    process.kill(pid, 0);
    const stat = process.platform === "linux" ? readFileSync(`/proc/${pid}/stat`, "utf8") : "";
    return !/\) Z /.test(stat);
  } catch {
    return false;
  }
}

/** The living processes that were started in a folder, or below it. */
function processesIn(folder) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readlinkSync(`/proc/${pid}/cwd`).startsWith(folder);
    } catch {
      return false;
    }
  });
}

for (const [compiler, name] of [
  ["javac", "friends4/Fields.java"],
  ["g++", "friends4/globals.cpp"],
]) {
  test(`Ctrl-C ends ${compiler} too`, async ({ blockstep }) => {
    needs(compiler);
    test.skip(process.platform !== "linux", "processes are found in /proc");
    const file = blockstep.write(name.split("/")[1], solution(name));
    const { child, ended } = blockstep.start(["check", file]);
    await expect.poll(() => processesIn(blockstep.temporary), { intervals: [10] }).not.toEqual([]);
    child.kill("SIGINT");
    expect((await ended).status).toBe(130);
    await expect.poll(() => processesIn(blockstep.temporary)).toEqual([]);
  });
}

test("Ctrl-C ends the solution and what it has started", async ({ blockstep }) => {
  needsUnix();
  const note = join(blockstep.cwd, "pids");
  const file = blockstep.write(
    "a.js",
    `function solution(board) {
      const { pid } = require("child_process").spawn(${JSON.stringify(process.execPath)}, ["-e", "for (;;);"]);
      require("fs").writeFileSync(${JSON.stringify(note)}, [pid, require("process").pid].join());
      for (;;);
    }`,
  );
  const { child, ended } = blockstep.start(["check", file]);
  await expect
    .poll(() => existsSync(note) && readFileSync(note, "utf8"), { intervals: [20] })
    .toMatch(/,/);
  const pids = readFileSync(note, "utf8").split(",").map(Number);
  expect(pids.filter(isAlive)).toEqual(pids);
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
});

test("the saved replay works from disk and in a frame, and holds the code only as text", async ({
  blockstep,
  page,
  post,
  folder,
}) => {
  needs("javac");
  const hostile = "// </script><script>document.title = 1</script> <!-- script --> $&";
  const code = solution("friends4/Fields.java", "above > 0 &&", `above > 1 && ${hostile}\n`);
  const html = join(folder, "replay.html");
  const { status, stdout } = await blockstep.run([
    "check",
    blockstep.write("A.java", code),
    "--html",
    html,
  ]);
  expect([status, stdout]).toEqual([1, expect.stringContaining(html)]);
  await page.goto(pathToFileURL(html).href);
  await expect(page.locator(".causes")).toContainText("B is still at");
  await expect(page.locator(".answers dd")).toHaveText(["8", "4"]);
  await expect(page.locator(".listing")).toContainText(hostile);
  await expect(page).toHaveTitle("A.java · blockstep");
  await page.getByText("corners.add(").click();
  await expect(page.locator(".listing .lit")).toContainText("corners.add(");
  await expectAccessible(page);
  const corners = code.split("\n").findIndex((line) => line.includes("corners.add(")) + 1;
  await page.locator(".listing .lit").click({ clickCount: 3 });
  await expect(page.locator(".clip")).toHaveText(`Figure of line ${corners}…`);
  await post(
    '<iframe sandbox="allow-scripts" src="replay.html" width="900" height="700"></iframe>',
  );
  await expect(page.frameLocator("iframe").locator(".boards canvas")).toHaveCount(2);
});
