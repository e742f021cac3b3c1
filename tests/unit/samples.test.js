// The model solutions, the buggy samples, the courses, and the Share dialog's advice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { examine } from "../../checker/examine.ts";
import { LANGUAGES } from "../../checker/languages/index.ts";
import { sampleCode } from "../../checker/samples.ts";
import { SHARE_TEXT } from "../../www/i18n/share.ts";
import { ROUTES } from "../../www/page/share/routes.ts";
import { withJava } from "./java.js";
import { boardsOf, RUNNERS, replayOf } from "./recorded.js";

const MISTAKES = { friends4: "partial_fall", blockgame: "no_retry" };

for (const [puzzle, mistake] of Object.entries(MISTAKES)) {
  for (const language of ["python", "javascript", "java"]) {
    test(`the ${language} model of ${puzzle} is right, and its buggy sample is told why not`, async (context) => {
      const verdictOn = async (kind, subject) => {
        const code = await sampleCode(kind, puzzle, language, "ko");
        const run =
          language === "java"
            ? await withJava(context, code, puzzle)
            : RUNNERS[language === "python" ? "py" : "js"];
        return (
          run &&
          examine({ code, puzzle, subject, run, language: LANGUAGES[language], onProgress() {} })
        );
      };
      const model = await verdictOn("model");
      if (!model) return;
      assert.equal(model.state, "passed");
      const { mistakes, replay } = await verdictOn("buggy");
      assert.deepEqual(
        mistakes.map(({ code }) => code),
        [mistake],
      );
      assert.match(replay.summary().divergence.kind, /wrong_fall|missed_removal/);
      const comments = (await sampleCode("model", puzzle, language, "ko")).match(
        /^ *(#|\/\/) .*/gm,
      );
      assert.deepEqual(
        comments.filter((comment) => !/[가-힣]/.test(comment)),
        [],
      );
    });
  }
}

test("a loop's passes take in what it calls, and a returned set keeps its dots", async () => {
  const code = await sampleCode("model", "friends4", "python", "en");
  const lineOf = (text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;
  const { replay } = await replayOf("py", code, boardsOf("friends4", 0)[0]);
  assert.equal(replay.passes(lineOf("for r in range(m - 1)"), lineOf("hits |=")).length, 3);
  assert.equal(replay.passes(lineOf("while True"), code.split("\n").length).length, 1);
  const { sets } = replay.frame(replay.lines().indexOf(lineOf("if not hits")));
  assert.deepEqual(
    sets.map(({ name, cells }) => [name, cells.length]),
    [["hits", 6]],
  );
});

test("advice names only the formats that are on offer", () => {
  for (const { advice, formats } of Object.values(SHARE_TEXT)) {
    for (const [platform, offered] of Object.entries(ROUTES)) {
      const named = Object.keys(formats).filter((format) =>
        advice[platform].toLowerCase().includes(formats[format].toLowerCase()),
      );
      assert.deepEqual(
        named.filter((format) => !offered.includes(format)),
        [],
        platform,
      );
    }
  }
});
