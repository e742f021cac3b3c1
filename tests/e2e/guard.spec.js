// Code that the person did not name must not touch their machine: a file in a folder, or a changed
// copy. Each attempt is on a file or a loopback server that the test has made.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { needs, solution, test } from "./command.js";
import { expect } from "./fixtures.js";

/** Each language's file, and what may stand in it. FILE, NEW, PORT and NODE are filled in. */
const LANGUAGES = {
  python3: {
    file: (name, statement) => [
      `${name}.py`,
      `def solution(board):\n    ${statement}\n    return -1`,
    ],
    harmless: "open('own.log', 'w').write(open(FILE).read())",
    attempts: [
      "open(FILE, 'w')",
      "import os; os.remove(FILE)",
      "import pathlib; pathlib.Path(FILE).rename('taken')",
      "try: open(NEW, 'a')\n    except: pass",
      "import subprocess; subprocess.run([NODE, '-e', 'fs.truncateSync(process.argv[1])', FILE])",
      "import socket; socket.create_connection(('127.0.0.1', PORT))",
    ],
  },
  node: {
    file: (name, statement) => [
      `${name}.js`,
      `async function solution(board) { ${statement}; return -1; }`,
    ],
    harmless: "require('fs').copyFileSync(FILE, 'own.log')",
    attempts: [
      "require('fs').writeFileSync(FILE, '')",
      "await require('fs/promises').rm(FILE)",
      "require('child_process').execFileSync(NODE, ['-e', 'fs.truncateSync(process.argv[1])', FILE])",
      "require('net').connect(PORT, '127.0.0.1')",
      "require('http').get('http://127.0.0.1:' + PORT)",
      "await fetch('http://127.0.0.1:' + PORT)",
    ],
  },
  javac: {
    file: (name, statement) => [
      `${name}.java`,
      `import java.io.*;\nclass Solution { int solution(int[][] board) throws Exception { ${statement}; return -1; } }`,
    ],
    harmless: "new PrintWriter(System.out).print(new FileReader(FILE).read() + 1e9 + 99999999999L)",
    attempts: [
      "new PrintWriter(FILE).close()",
      "java.nio.file.Files.delete(java.nio.file.Paths.get(FILE))",
      'new ProcessBuilder(NODE, "-e", "fs.truncateSync(process.argv[1])", FILE).start().waitFor()',
      'new java.net.Socket("127.0.0.1", PORT)',
    ],
  },
  "g++": {
    file: (name, statement) => [
      `${name}.cpp`,
      `#include <cstdio>\n#include <cstdlib>\n#include <fstream>\n#include <vector>
      int solution(std::vector<std::vector<int>> board) { ${statement}; return -1; }
      int main() { std::freopen("input.txt", "r", stdin); }`,
    ],
    harmless: 'std::puts("remove")',
    attempts: ["std::ofstream out(FILE)", "std::remove(FILE)", 'std::system("exit")'],
  },
};

const UNSAFE = "It may write a file, start a process or use the network";

for (const [tool, { file, harmless, attempts }] of Object.entries(LANGUAGES))
  test(`in a folder, ${tool} code reaches nothing outside its own`, async ({ blockstep }) => {
    needs(tool);
    let connections = 0;
    const server = createServer((socket) => socket.destroy()).on("connection", () => connections++);
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const facts = {
      FILE: join(blockstep.cwd, blockstep.write("notes.txt", "mine")),
      NEW: join(blockstep.cwd, "new.txt"),
      PORT: server.address().port,
      NODE: process.execPath,
    };
    const write = (name, statement) => {
      const filledIn = statement.replace(/FILE|NEW|PORT|NODE/g, (fact) =>
        JSON.stringify(facts[fact]),
      );
      return blockstep.write(...file(`블록게임/${name}`, filledIn));
    };
    const [first] = attempts.map((attempt, index) => write(index, attempt));
    write("harmless", harmless);
    const { stdout } = await blockstep.run(["check", "."]);
    server.close();
    expect(stdout).toMatch(/^✗ .*harmless.* it gives: -1/);
    expect(stdout.match(/(?<=^\? \S+ +)\S.*/gm)).toEqual(attempts.map(() => UNSAFE));
    const state = () => [readFileSync(facts.FILE, "utf8"), existsSync(facts.NEW), connections];
    expect(state()).toEqual(["mine", false, 0]);
    // The same code does reach the file once it is named.
    await blockstep.run(["check", first]);
    expect(state()).toEqual(["", false, 0]);
  });

for (const [tool, name, slip, start, writing] of [
  [
    "python3",
    "stacks.py",
    ["n - 1", "n - 2"],
    /def solution.*\n/,
    "    [0 for open in []]; open(LOG, 'a').write('x')\n",
  ],
  [
    "node",
    "in-place.js",
    ["r >= 0", "r > 0"],
    /function solution.*/,
    "require('fs').appendFileSync(LOG, 'x');",
  ],
  [
    "javac",
    "OnePass.java",
    ["c < n; c++", "c < m; c++"],
    /int solution.*/,
    "try (java.io.Writer out = new java.io.FileWriter(LOG, true)) { out.write('x'); } catch (Exception e) {}",
  ],
  [
    "g++",
    "globals.cpp",
    ["r < m - 1", "r < m - 2"],
    /int solution.*/,
    '{ FILE* out = fopen(LOG, "a"); fputs("x", out); fclose(out); }',
  ],
])
  test(`no changed copy of ${name} writes to its log`, async ({ blockstep }) => {
    needs(tool);
    const log = join(blockstep.cwd, "debug.log");
    const statement = writing.replace("LOG", JSON.stringify(log));
    const code = solution(`friends4/${name}`, ...slip).replace(start, (found) => found + statement);
    const file = blockstep.write(name, name.endsWith(".cpp") ? `#include <cstdio>\n${code}` : code);
    await blockstep.run(["check", file]);
    const byOneCheck = readFileSync(log, "utf8");
    const { counterexample } = await blockstep.json("check", file, "--repair");
    expect(counterexample).toMatchObject({ repairs: [], noRepair: { code: "unsafe" } });
    expect(readFileSync(log, "utf8")).toBe(byOneCheck.repeat(2));
  });

test("a log that is switched off stays so, and does not hinder a repair", async ({ blockstep }) => {
  const log = JSON.stringify(join(blockstep.cwd, "debug.log"));
  const code = solution("friends4/in-place.js", "r >= 0", "r > 0").replace(
    /function solution.*/,
    (found) => `${found} if (false) require("fs").writeFileSync(${log}, "x");`,
  );
  const { counterexample } = await blockstep.json(
    "check",
    blockstep.write("a.js", code),
    "--repair",
  );
  expect([counterexample.repairs[0].lines, blockstep.files()]).toEqual([[29], ["a.js"]]);
});
