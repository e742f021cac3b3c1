import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOn, plainName, postMarkdown } from "../../www/check/post/markdown.ts";

test("a figure's file is named for its function, or else for its line", () => {
  const heads = ["def drop(g):", "const fall = (g) => {", "def 낙하(g):", "for (let i = 0;;) {"];
  assert.deepEqual(
    heads.map((head) => plainName(head, 7)),
    ["drop", "fall", "line-7", "line-7"],
  );
});

test("code and alt text stay text in the Markdown", () => {
  const code = codeOn("f {\n  for (x of `a`) {\n\n    // ```\n  }\n}", { first: 2, last: 5 });
  assert.equal(
    postMarkdown("Title", "javascript", [{ code, alt: "a[i] <b>", name: "line-2" }]),
    [
      "# Title",
      "## `` for (x of `a`) { ``",
      "````javascript\nfor (x of `a`) {\n\n  // ```\n}\n````",
      "![a\\[i\\] \\<b\\>](1-line-2.gif)\n",
    ].join("\n\n"),
  );
});
