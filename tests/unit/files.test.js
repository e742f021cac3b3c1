// Files as people have them: with their own test calls, or copied from a blog.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blemishIn, cleaned } from "../../checker/pasted-code.ts";
import { sampleCode } from "../../checker/samples.ts";
import { RUNNERS, verdictOn } from "./recorded.js";

const PYTHON = await sampleCode("model", "friends4", "python", "ko");
const JAVASCRIPT = await sampleCode("model", "friends4", "javascript", "ko");
const CALL = 'solution(2, 3, ["QQW", "QQW"])';

for (const [language, code, kind] of [
  [
    "py",
    `def solution(m, n, board):\n    return board[9]\nresult = ${CALL}\nassert result == 4`,
    "bad_index",
  ],
  [
    "py",
    `def solution(m, n, board):\n    while m: pass\ndef main(): print(${CALL})\nmain()`,
    "endless",
  ],
  [
    "js",
    `const solution = (m, n, board) => board[9][0];\nconst result = ${CALL}\nif (result !== 4) throw 1`,
    "bad_index",
  ],
  [
    "js",
    `function solution(m, n, board) { while (m); }\n[1].forEach(() => console.log(${CALL}));`,
    "endless",
  ],
]) {
  test(`a test call that fails does not block the check of ${JSON.stringify(code)}`, async () => {
    assert.equal((await verdictOn(language, code)).replay.summary().divergence.kind, kind);
  });
}

for (const [language, ending] of [
  ["py", "print(solution(4, 5, board))"],
  ["py", `assert ${CALL} == 5`],
  ["py", `import sys; sys.exit(${CALL})`],
  ["js", "console.log(solution(4, 5, board))"],
  ["js", `require("assert").equal(${CALL}, 5)`],
]) {
  test(`a right solution does not pass with ${ending} after it`, async () => {
    const right = language === "py" ? PYTHON : JAVASCRIPT;
    const { problem, run } = await verdictOn(language, right + ending);
    assert.deepEqual([problem, run.line], ["ownCall", right.split("\n").length]);
  });
}

test("a test call that is only heavy is no fault", async () => {
  const code = `${JAVASCRIPT}for (let turn = 0; turn < 1e4; turn++) ${CALL};`;
  assert.equal((await verdictOn("js", code)).state, "passed");
});

test("the board of a file's own call is tried first", async () => {
  const code = `${JAVASCRIPT.replace("return answer", 'return answer + (board[0] === "QQW")')}\n${CALL}`;
  assert.equal((await verdictOn("js", code)).subject.board[0], "QQW");
});

for (const [language, start] of [
  [
    "py",
    "import sys\nsys.stdout.reconfigure(encoding='utf-8')\nsys.stdin.reconfigure(encoding='utf-8')",
  ],
  [
    "py",
    "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), 'utf-8')\nsys.stderr = io.TextIOWrapper(sys.stderr.buffer)\nprint(1)",
  ],
  [
    "js",
    "#!/usr/bin/env node\nprocess.stderr.write(String(process.hrtime(process.hrtime()) + process.hrtime.bigint()));",
  ],
  [
    "js",
    'import assert, { equal as same } from "node:assert";\nimport * as path from "path";\nimport {\n  format\n} from "util"\nsame(format(1), "1"); assert(path)',
  ],
]) {
  test(`${JSON.stringify(start)} is valid, recorded or not`, async () => {
    const code = `${start}\n${language === "py" ? PYTHON : JAVASCRIPT}`;
    for (const options of [
      { isQuiet: true },
      { turns: 999 },
      { record: { steps: 999, seconds: 9, isDetailed: true } },
    ])
      assert.equal(
        (await RUNNERS[language]({ code, args: [2, 2, ["AA", "AA"]], ...options })).text,
        "4",
      );
  });
}

const numbered = (code, label) =>
  code
    .trimEnd()
    .split("\n")
    .map((line, index) => label(`${index + 1}`) + line)
    .join("\n");
const written = (code) =>
  code
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trim();

test("what a blog adds is taken out, and said to be", () => {
  for (const code of [PYTHON, JAVASCRIPT]) {
    for (const [pasted, cleanups] of [
      [code, []],
      [`\`\`\`python\n${code}\`\`\`\n`, ["fence"]],
      [
        code.replace(/^ +/gm, (indent) => `\u200b${"\u00a0".repeat(indent.length)}`),
        ["odd_spaces"],
      ],
      [numbered(code, (number) => `${number} `), ["line_numbers"]],
      [numbered(code, (number) => `${number}.`.padEnd(5)), ["line_numbers"]],
      [numbered(code, (number) => `${number.padStart(3)} | `), ["line_numbers"]],
      [numbered(code, (number) => `${number}\t`), ["line_numbers"]],
      [`1\n2\n3\n4\n${code}Colored by Color Scripter\ncs`, ["line_numbers"]],
    ]) {
      const result = cleaned(pasted);
      assert.deepEqual([written(result.code), result.cleanups], [written(code), cleanups]);
      assert.equal(result.code.split("\n").length, pasted.split("\n").length);
    }
  }
});

test("a space within a string is left, and what cannot be mended is named", async () => {
  assert.deepEqual(cleaned("mark = '\u00a0'").cleanups, []);
  const blemishes = ["1 a = 1\n1 b = 2\n1 c = 3", "mark = “.”", "// “ok” {\nlet a = '{';"].map(
    blemishIn,
  );
  assert.deepEqual(blemishes, ["lineNumbers", "curlyQuotes", undefined]);
  const { blemish, run } = await verdictOn(
    "js",
    "function solution(m, n, board) {\n  if (m) {\n  return 0;\n}\n",
  );
  assert.deepEqual([blemish, run.text], ["unclosed", "SyntaxError: Unexpected end of input"]);
});
