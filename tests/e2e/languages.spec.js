// The command with real compilers, on right and wrong solutions of both puzzles.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { needs, solution, test } from "./command.js";
import { EXAMPLE, expect } from "./fixtures.js";

const PASSED = { status: 0, tried: expect.any(Number) };
const SMALLEST = ["AA", "AA"];
const lineOf = (code, text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;
const check = (blockstep, file, code) => blockstep.json("check", blockstep.write(file, code));
const replay = (blockstep, file, code) =>
  blockstep.json("replay", blockstep.write(file, code), "--board", EXAMPLE);
const containing = expect.stringContaining;

/** As an editor on a Korean Windows saves it. */
const inCp949 = (code) =>
  Buffer.from(
    code.replace("한글 주석", "\xc7\xd1\xb1\xdb \x8c\x63").replaceAll("\n", "\r\n"),
    "latin1",
  );

test.describe("Java", () => {
  const fields = (statement) =>
    solution("friends4/Fields.java", "rows = m;", `rows = m; ${statement}`);
  const line = lineOf(fields(""), "rows = m;");
  test.beforeEach(() => needs("javac"));

  test("real files pass, whatever they are called and however they are saved", async ({
    blockstep,
  }) => {
    expect(await check(blockstep, "내 풀이.java", inCp949(fields("")))).toMatchObject(PASSED);
    expect(
      await check(blockstep, "Solution.java", `\ufeff${solution("friends4/Lists.java")}`),
    ).toMatchObject(PASSED);
  });

  test("a wrong one is shrunk, diagnosed and replayed", async ({ blockstep }) => {
    const code = solution("blockgame/Boxes.java", "int r = 0; r < row", "int r = 1; r < row");
    const { status, counterexample } = await check(blockstep, "Solution.java", code);
    expect([status, counterexample.board.length]).toEqual([1, 4]);
    expect(counterexample).toMatchObject({
      expected: 0,
      got: { kind: "value", text: "1" },
      mistakes: [{ code: "cover_in_row_0" }],
      divergence: { kind: "wrong_removal", line: lineOf(code, "Arrays.fill") },
    });
  });

  test("an exit and a read of standard input have their board and line", async ({ blockstep }) => {
    const code = fields(
      "if (n == 5) new java.util.Scanner(System.in).nextInt(); if (n == 2) System.exit(0);",
    );
    expect((await check(blockstep, "A.java", code)).counterexample).toMatchObject({
      board: SMALLEST,
      got: { kind: "threw", text: `System.exit (A.java:${line})` },
    });
    expect((await replay(blockstep, "A.java", code)).got).toEqual({
      kind: "threw",
      text: containing("no input here"),
      line,
    });
  });

  test("a JDK behind a wrapper script records, lambdas and pattern variables too", async ({
    blockstep,
  }) => {
    test.skip(process.platform === "win32", "the wrappers are shell scripts");
    for (const tool of ["java", "javac"]) {
      const script = `#!/bin/sh\nPATH='${process.env.PATH}' exec ${tool} "$@"\n`;
      writeFileSync(join(blockstep.cwd, tool), script, { mode: 0o755 });
    }
    const code = fields(`answer = 1;
      java.util.Arrays.asList(1, 2).forEach(item -> { cols += item; });
      Object next = 1;
      while (!(next instanceof String text)) next = "";
      cols += text.length();`);
    const args = ["check", blockstep.write("A.java", code), "--json"];
    const { stdout } = await blockstep.run(args, { PATH: blockstep.cwd, JAVA_HOME: "" });
    expect(JSON.parse(stdout).counterexample.divergence.kind).toBe("wrong_count");
  });

  test("what cannot be run says why, under the person's own file name", async ({ blockstep }) => {
    expect((await check(blockstep, "내 풀이.java", fields("nothing++;"))).error).toEqual({
      code: "syntax",
      line,
      message: containing(`내 풀이.java:${line}: error: cannot find symbol`),
    });
    const tested = fields("").replace("import java", "import org.junit.Test;\nimport java");
    expect((await check(blockstep, "A.java", tested)).error.code).toBe("tests");
    const twice = ["A", "B"].map(
      (name) => `class ${name} { int solution(int[][] board) { return 0; } }`,
    );
    expect((await check(blockstep, "A.java", twice.join("\n"))).error).toMatchObject({
      code: "ambiguous",
      message: containing("A, B"),
    });
  });
});

test.describe("C++", () => {
  const globals = (from, to) => solution("friends4/globals.cpp", from, to);
  test.beforeEach(() => needs("g++"));

  test("real files pass, even where this machine's headers declare their globals' names", async ({
    blockstep,
  }) => {
    expect(await check(blockstep, "내 풀이.cpp", inCp949(globals()))).toMatchObject(PASSED);
    expect(
      await check(blockstep, "a.cpp", `\ufeff#include <cstring>\n#include <ctime>\n${globals()}`),
    ).toMatchObject(PASSED);
  });

  test("a header beside the file is found, by its changed copies too", async ({ blockstep }) => {
    blockstep.write("week 1/side.h", "#include <string>\nint less(int side) { return side - 1; }");
    const code = `#include "side.h"\n#ifdef LOCAL\n#include "absent.h"\n#endif\n${globals("r < m - 1", "r < ::less(m) - 1")}`;
    const { counterexample } = await blockstep.json(
      "check",
      blockstep.write("week 1/a.cpp", code),
      "--repair",
    );
    expect(counterexample.repairs[0].lines).toEqual([lineOf(code, "::less")]);
  });

  test("a variable with no value fails, and is named only if it decides the result", async ({
    blockstep,
  }) => {
    const code = globals("int answer = 0;", "int answer;");
    expect((await check(blockstep, "a.cpp", code)).counterexample.mistakes).toEqual([
      {
        code: "uninitialised",
        message: containing(`Line ${lineOf(code, "int answer")} declares answer`),
      },
    ]);
    const innocent = globals(
      "int answer = 0;",
      "int answer = 1, unset; volatile int copy = unset;",
    );
    expect((await check(blockstep, "a.cpp", innocent)).counterexample.mistakes).toEqual([]);
  });

  test("C++20 is compiled", async ({ blockstep }) => {
    const code = `#include <set>\n${globals("int answer = 0;", "int answer = set<int>{1}.contains(0);")}`;
    expect((await replay(blockstep, "a.cpp", code)).got.text).toBe("14");
  });

  test("a wrong one is shrunk and diagnosed", async ({ blockstep }) => {
    const { counterexample } = await check(
      blockstep,
      "a.cpp",
      solution("blockgame/boxes.cpp", "int y = 0;", "int y = 1;"),
    );
    expect(counterexample).toMatchObject({
      expected: 0,
      got: { kind: "value", text: "1" },
      mistakes: [{ code: "cover_in_row_0" }],
    });
  });

  test("a bad index has its line, in a vector or an array", async ({ blockstep }) => {
    for (const [code, text, board] of [
      [globals("r < m - 1", "r < m"), "char tile", SMALLEST],
      [globals("hit[30][30]", "hit[30][3]"), "hit[r][c] = hit", ["AAAA", "AAAA"]],
    ]) {
      const line = lineOf(code, text) + (text === "char tile" ? 1 : 0);
      expect((await check(blockstep, "a.cpp", code)).counterexample).toMatchObject({
        board,
        got: { kind: "threw", line, text: expect.stringMatching(/index.*\(a.cpp:\d+\)/) },
      });
    }
  });

  test("an exit, a read of standard input and a compile error are told", async ({ blockstep }) => {
    const before = (statement) =>
      `#include <iostream>\n${globals("int answer = 0;", `int answer = 0; ${statement}`)}`;
    const code = before("if (n == 2) exit(0); cin >> n;");
    expect((await check(blockstep, "a.cpp", code)).counterexample).toMatchObject({
      board: SMALLEST,
      got: { kind: "threw", text: "exit(0)" },
    });
    expect((await replay(blockstep, "a.cpp", code)).got.text).toContain("no input here");
    const line = lineOf(code, "int answer");
    const { error } = await check(
      blockstep,
      "내 풀이.cpp",
      globals("int answer = 0;", "\nnothing++;"),
    );
    expect(error).toEqual({ code: "syntax", line, message: containing(`내 풀이.cpp:${line}:`) });
    expect(error.message).not.toMatch(/adapter|blockstep/);
  });
});

test.describe("Python", () => {
  test.beforeEach(() => needs("python3"));

  test("it is the machine's own, with the judge's import", async ({ blockstep }) => {
    const start =
      "from __future__ import annotations\nimport dataclasses, sys\ninput = sys.stdin.readline\n@dataclasses.dataclass\nclass Cell:\n    row: int\n";
    expect(
      await check(
        blockstep,
        "a.py",
        `${start}${solution("blockgame/lanes.py")}\nif __name__ == "__main__": input()`,
      ),
    ).toMatchObject(PASSED);
  });

  test("numpy's arrays are boards, and its numbers answers", async ({ blockstep }) => {
    const code = `import numpy as np
def solution(m, n, board):
    grid = np.array([[ord(tile) for tile in row] for row in board])
    hit = np.zeros((m, n), bool)
    for r in range(m - 1):
        for c in range(n - 1):
            hit[r:r + 2, c:c + 2] |= (grid[r:r + 2, c:c + 2] == grid[r, c]).all()
    grid[hit] = 0
    return hit.sum()`;
    const { stdout } = await blockstep.run(["check", blockstep.write("a.py", code), "--json"]);
    test.skip(!process.env.CI && stdout.includes("No module named"), "numpy is not installed");
    expect(JSON.parse(stdout).counterexample).toMatchObject({
      expected: 8,
      got: { kind: "value", text: "4" },
      divergence: { kind: "wrong_fall" },
    });
  });

  test("a flood, a lost process and a read of standard input have their board", async ({
    blockstep,
  }) => {
    for (const [statement, got] of [
      ['while True: print("A" * 9999)', { kind: "timeout", text: containing("too much output") }],
      ["import os; os._exit(3)", { kind: "threw", text: "exit(3)" }],
      ["input()", { kind: "threw", text: containing("no input here"), line: 2 }],
    ]) {
      const { counterexample } = await check(
        blockstep,
        "a.py",
        `def solution(m, n, board):\n    ${statement}`,
      );
      expect(counterexample).toMatchObject({ board: SMALLEST, got });
    }
  });
});

test("an endless loop is shrunk, and replayed", async ({ blockstep }) => {
  const code = solution(
    "friends4/in-place.js",
    "let answer = 0;",
    "let answer = 0; while (n > 2);",
  );
  expect((await check(blockstep, "a.js", code)).counterexample).toMatchObject({
    board: ["AAA", "AAA"],
    got: { kind: "timeout", text: containing("turns of its loops") },
    divergence: { kind: "endless", line: lineOf(code, "while (n > 2)") },
  });
});

for (const [compiler, name, start, print] of [
  ["javac", "Fields.java", "rows = m;", 'System.out.println("A".repeat(9999))'],
  ["g++", "globals.cpp", "int answer = 0;", 'printf("%9999d", n)'],
]) {
  test(`a flood in ${name} is stopped, with its board`, async ({ blockstep }) => {
    needs(compiler);
    const looping = (body) =>
      (name.endsWith(".cpp") ? "#include <cstdio>\n" : "") +
      solution(`friends4/${name}`, start, `${start} while (n > 2) ${body};`);
    const { counterexample } = await check(blockstep, name, looping(print));
    expect(counterexample).toMatchObject({
      board: ["AAA", "AAA"],
      got: { kind: "timeout", text: containing("too much output") },
    });
    // C++ has no replay.
    expect(counterexample.divergence?.kind).toBe(compiler === "javac" ? "endless" : undefined);
  });
}

for (const [tool, name, code] of [
  ["python3", "a.py", "def solution(m, n, board):\n    while m: board += board"],
  ["node", "a.js", "function solution(m, n, board) { for (;;) board.push(Buffer.alloc(1e8, 1)); }"],
  [
    "javac",
    "A.java",
    "class A { int solution(int m, int n, String[] board) { return new long[1 << 28].length; } }",
  ],
  [
    "g++",
    "a.cpp",
    "#include <string>\n#include <vector>\nint solution(int, int, std::vector<std::string> board) { for (;;) board.push_back(std::string(1 << 20, 'A')); }",
  ],
])
  test(`${name} is stopped at its share of memory`, async ({ blockstep }) => {
    needs(tool);
    expect(await replay(blockstep, name, code)).toMatchObject({
      status: 1,
      got: { kind: "threw", text: containing("1 GB of memory") },
    });
  });

test("any program reads a board and prints its answer last", async ({ blockstep }) => {
  const program = (puzzle, script, ...more) =>
    blockstep.json(...more, "--puzzle", puzzle, "--", "sh", "-c", script);
  expect(
    await program("friends4", "cat > seen; echo thinking; echo 14", "replay", "--board", EXAMPLE),
  ).toMatchObject({ status: 0, got: { text: "14" } });
  expect(
    (await program("friends4", "tr '\\n' / < seen", "replay", "--board", EXAMPLE)).got.text,
  ).toBe(`4 5/${EXAMPLE}/`);
  const { counterexample } = await program("blockgame", "tail -n 1; exit 3", "check");
  expect(counterexample).toMatchObject({ got: { kind: "threw", text: "exit status 3" } });
  expect((await program("blockgame", "cat", "check")).counterexample.got.text).toBe("1 1 1 0");
});
