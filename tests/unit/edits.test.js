import assert from "node:assert/strict";
import { test } from "node:test";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { repairText } from "../../checker/i18n/repair.ts";
import { DIALECT as CPP } from "../../checker/languages/cpp/dialect.ts";
import { parser as cpp } from "../../checker/languages/cpp/parser.ts";
import { DIALECT as JAVA } from "../../checker/languages/java/dialect.ts";
import { DIALECT as JAVASCRIPT } from "../../checker/languages/javascript/dialect.ts";
import { DIALECT as PYTHON } from "../../checker/languages/python/dialect.ts";
import { Candidates } from "../../checker/repair/candidates.ts";
import { counted } from "../../checker/repair/counted.ts";
import { hunksBetween } from "../../checker/repair/diff.ts";
import { Program } from "../../checker/repair/syntax/program.ts";

const LANGUAGES = {
  py: [python, PYTHON],
  js: [javascript, JAVASCRIPT],
  java: [java, JAVA],
  cpp: [cpp, CPP],
};
const programIn = (language, code) => new Program(code, ...LANGUAGES[language]);

/** Lines that start with `-` are the slip's, and those with `+` the repair's. */
function sides(diff) {
  const lines = diff.split("\n").slice(1);
  const without = (sign) => lines.filter((line) => line[0] !== sign).map((line) => line.slice(1));
  return [without("+").join("\n"), without("-").join("\n")];
}

const EDITS = [
  [
    "py",
    "On line 2, change the 2nd `boards[a]` to `boards[b]`.",
    `
 def solution(boards, a, b):
-    return boards[a] == boards[a] == boards[a]
+    return boards[a] == boards[b] == boards[a]`,
  ],
  [
    "py",
    "Move line 5 above the statement before it.",
    `
 def solution(a):
+    start(a)
     for r in a:
         use(r)
         drop(r)
-    start(a)`,
  ],
  [
    "cpp",
    "On line 2, change `not a and b or c` to `not a and b and c`.",
    `
 int solution(int a, int b, int c) {
-  return not a and b or c;
+  return not a and b and c;
 }`,
  ],
  [
    "py",
    "After line 4, add `return total`.",
    `
 def solution(a):
     total = 0
     for r in a:
         total += r
+    return total`,
  ],
  [
    "py",
    "Move line 5 out of the `for`, to after it.",
    `
 def solution(a):
 	for r in a:
 		for c in r:
 			use(c)
-			drop(r)  # 내리기
+		drop(r)  # 내리기`,
  ],
  [
    "py",
    "After line 3, add `count = 0`.",
    `
 def solution(a):
   count = 0
   while a:
+    count = 0
     count += a.pop()`,
  ],
  [
    "py",
    "On lines 2, 4, change `'X'` to `'#'`.",
    `
 def solution(a):
-    if a[0][0] != 'X':
+    if a[0][0] != '#':
         print("X")
-        a[0][0] = "X"
+        a[0][0] = "#"`,
  ],
  [
    "js",
    "On line 2, change `a[i][j] === a[i+1][j]` to `a[i][j] === a[i+1][j] && a[i][j] === a[i+1][j+1]`.",
    `
 function solution(a, i, j) {
-  if (a[i][j] === a[i+1][j]) return 1
+  if (a[i][j] === a[i+1][j] && a[i][j] === a[i+1][j+1]) return 1
 }`,
  ],
  [
    "java",
    "After line 4, add `break;`.",
    `
 class Solution {
     void solution(int[] a) {
         for (int k = 0; k < 9; k++)
-            if (a[k] > 0) a[k] = 0; // 비우기
+            if (a[k] > 0) {
+                a[k] = 0; // 비우기
+                break;
+            }
     }
 }`,
  ],
  [
    "cpp",
    "Repeat what starts on line 3 until nothing changes.",
    `
 void solution(vector<int>& a)
 {
-  for (int k = 1; k < 9; k++)
-  {
-    if (a[k] < a[k - 1])
-    {
-      swap(a[k], a[k - 1]);
-    }
-  }
+  bool changed = true;
+  while (changed)
+  {
+    changed = false;
+    for (int k = 1; k < 9; k++)
+    {
+      if (a[k] < a[k - 1])
+      {
+        changed = true;
+        swap(a[k], a[k - 1]);
+      }
+    }
+  }
 }`,
  ],
];

for (const [language, sentence, diff] of EDITS)
  test(`an edit keeps the layout and the comments: ${sentence}`, async () => {
    const [before, after] = sides(diff);
    const all = await new Candidates(programIn(language, before), []).after();
    const found = all.find(({ code }) => code === after);
    assert.ok(found, `none of ${all.length} edits gives\n${after}`);
    const told = repairText({ ...found, boards: 9 }, "en");
    assert.equal(told, `${sentence} Then it passes all 9 boards.`);
  });

test("an edit on a cause's line comes before the same edit elsewhere", async () => {
  const program = programIn("py", "def solution(a):\n    x = a < 5\n    y = a < 5\n");
  for (const line of [2, 3]) {
    const [first] = await new Candidates(program, [line]).after();
    assert.deepEqual(first.lines, [line]);
  }
});

test("the second edit of a pair names its lines in the code as it was", async () => {
  const code = "def solution(a):\n    for x in a:\n        if x:\n            f(x)\n    return 7\n";
  const candidates = new Candidates(programIn("py", code), []);
  const first = (await candidates.after()).find((each) =>
    each.code.includes("f(x)\n            break"),
  );
  const pair = (await candidates.after(first)).find((each) => each.code.includes("return 8"));
  assert.deepEqual(pair.lines, [4, 5]);
  assert.deepEqual(hunksBetween(code, pair.code), [
    { line: 5, removed: ["    return 7"], added: ["            break", "    return 8"] },
  ]);
});

test("every loop and every call counts a turn, however its body is written", () => {
  const turned = (language, code) => {
    const [parser, dialect] = LANGUAGES[language];
    return counted(code, parser, { ...dialect, turn: "T" });
  };
  assert.equal(
    turned("py", "def f():\n  # note\n  while a: b\n  else: c"),
    "def f():\n  # note\n  T\n  while a: T; b\n  else: c",
  );
  assert.equal(
    turned("js", "const f = () => { do a(); while (b); for (;;) while (c); }, g = () => 1"),
    "const f = () => {T do {Ta();} while (b); for (;;) {Twhile (c){T;}} }, g = () => 1",
  );
  assert.equal(
    turned("java", "class A { A() { super(); } void f() { for (int a : b) {} } }"),
    "class A { A() { super(); } void f() {T for (int a : b) {T} } }",
  );
});
