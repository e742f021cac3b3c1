// The command's Java and C++ runners, under a shorter time limit than their own.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { readPlain } from "#engine";
import { examine } from "../../checker/examine.ts";
import { open as openCpp } from "../../checker/languages/cpp/local.ts";
import { LANGUAGES } from "../../checker/languages/index.ts";
import { open as openJava } from "../../checker/languages/java/local.ts";
import { Folder } from "../../checker/processes/folder.ts";
import { findingsOf } from "../../checker/verdict.ts";
import { loadEngine } from "../../src/js/engine.ts";

await loadEngine();

for (const [id, open, compiler, code, seconds] of [
  [
    "java",
    openJava,
    "javac",
    "class Solution { int solution(int m, int n, String[] board) { while (n > 1); return 0; } }",
    1,
  ],
  // With no recording to show it stuck, it is given a second and longer try.
  [
    "cpp",
    openCpp,
    "g++",
    "#include <string>\n#include <vector>\nint solution(int m, int n, std::vector<std::string>) { while (n > 1); return 0; }",
    2,
  ],
]) {
  const skip =
    !process.env.CI && spawnSync(compiler, ["--version"]).status !== 0 && `no ${compiler}`;
  test(`an endless loop in ${id} is stopped by the clock`, { skip }, async (context) => {
    const folder = new Folder();
    context.after(() => folder.remove());
    const subject = readPlain("AA/AA");
    const run = await open({
      code,
      folder,
      timeLimit: { seconds: 1 },
      sampleArguments: [2, 2, subject.board],
    });
    const played = await examine({
      code,
      puzzle: "friends4",
      subject,
      run,
      language: LANGUAGES[id],
      onProgress() {},
    });
    assert.deepEqual(
      [played.outcome.kind, findingsOf(played, "en").got],
      ["timeout", `Stopped after ${seconds} s`],
    );
  });
}
