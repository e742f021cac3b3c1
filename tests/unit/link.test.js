import assert from "node:assert/strict";
import { test } from "node:test";
import { readFragment, readView } from "../../src/js/link.ts";

const FIELDS = [
  "course=friends4",
  "round=2",
  "speed=1.5",
  "tab=edit",
  "cell=1,2",
  "lang=ko",
  "puzzle=blockgame",
  "model=python",
  "figures",
  "autoplay",
];
const AFTER = [".", ")", ").", "에서", "%EC%97%90%EC%84%9C", ",", "!", "...", ")에서%20보세요"];

test("every field survives what a sentence puts after its link", () => {
  for (const field of FIELDS)
    for (const after of AFTER) {
      const [name, value = ""] = field.split("=");
      assert.equal(readView(`#theme=dark&${field}${after}`)[name], value, field + after);
    }
  for (const after of [")", ").", "에서"])
    assert.equal(readFragment(`#board=AA/A.${after}`).board, "AA/A.");
  assert.equal(readFragment("#board=[[0,1],[1,1]]").board, "[[0,1],[1,1]]");
});
