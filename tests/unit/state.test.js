// The checker's page, with no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CheckerState } from "../../www/check/state.ts";
import { WorkStore } from "../../www/common/work.ts";
import { fakeStorage, storagesOver } from "./page/browser.js";

const codeOf = (answer) => `function solution(board) { return ${answer}; }`;
const PASSED = { state: "passed", tried: 1 };

function stateWith(check) {
  const state = new CheckerState(
    new WorkStore("solution", storagesOver(fakeStorage(), fakeStorage())),
    check,
  );
  state.edit(codeOf(0), "edit");
  return state;
}

test("a choice by hand holds until the code says something new", () => {
  const state = stateWith();
  state.choose("java", "friends4");
  state.edit(codeOf(1), "edit");
  assert.deepEqual([state.language, state.puzzle], ["java", "friends4"]);
  state.edit("def solution(board): pass", "paste");
  assert.deepEqual([state.language, state.puzzle], ["python", "friends4"]);
});

test("a verdict that arrives after an edit is dropped", async () => {
  const state = stateWith(async () => PASSED);
  const running = state.run();
  state.edit(codeOf(1), "edit");
  await running;
  assert.deepEqual([state.running, state.checked], [undefined, undefined]);
});

test("any number of repairs is one entry, beside the code that was typed", async () => {
  const state = stateWith(async () => PASSED);
  for (let answer = 1; answer <= 25; answer++) await state.applyRepair(codeOf(answer));
  await state.undoRepair();
  assert.deepEqual(
    state.store.recent().map(({ text }) => text),
    [codeOf(24), codeOf(0)],
  );
  assert.deepEqual(state.checked.verdict, PASSED);
});
