// The checker's page, with no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../src/js/engine.ts";
import { OwnBoards } from "../../www/check/own-boards.ts";
import { CheckerState } from "../../www/check/state.ts";
import { WorkStore } from "../../www/common/work.ts";
import { fakeStorage, storagesOver } from "./page/browser.js";

const codeOf = (answer) => `function solution(board) { return ${answer}; }`;
const PASSED = { state: "passed", tried: 1 };

function stateWith(check) {
  const state = new CheckerState(
    new WorkStore("solution", storagesOver(fakeStorage(), fakeStorage())),
    new OwnBoards(storagesOver(fakeStorage(), fakeStorage()).shared),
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

test("an untouched starter follows the language and the puzzle, and other code does not", () => {
  const state = stateWith();
  state.edit("", "edit");
  state.start();
  state.choose("cpp", "friends4");
  assert.match(state.code, /int solution\(int m, int n, vector<string> board\)/);
  state.edit(`${state.code}// mine`, "edit");
  state.choose("java", "friends4");
  assert.match(state.code, /mine/);
});

test("added boards all stay, and of the counterexamples the latest five", async () => {
  await loadEngine();
  const { boards } = stateWith();
  boards.add("friends4", "AB/AB", "added");
  for (const letter of "BCDEFGH") boards.add("friends4", `A${letter}/AB`, "found");
  boards.add("friends4", "CCBDE/AAADE/AAABF/CCBBF", "added");
  assert.deepEqual(
    boards
      .list("friends4")
      .slice(2)
      .map(({ reading }) => reading.link),
    ["AB/AB", "AD/AB", "AE/AB", "AF/AB", "AG/AB", "AH/AB"],
  );
});

test("a report never stands beside code in another language", () => {
  const state = stateWith();
  state.showReport(PASSED);
  assert.deepEqual([state.language, state.checked.verdict], ["javascript", "otherLanguage"]);
});
