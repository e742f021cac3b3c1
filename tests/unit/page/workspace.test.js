import assert from "node:assert/strict";
import { before, test } from "node:test";
import fc from "fast-check";
import { loadEngine } from "../../../src/js/engine.ts";
import { checksum } from "../../../src/js/link.ts";
import { preview } from "../../../www/common/recent-list.ts";
import { changeBetween, WorkStore } from "../../../www/common/work.ts";
import { boardIn, Workspace } from "../../../www/page/workspace.ts";
import { fakeStorage, storagesOver } from "./browser.js";

before(loadEngine);

class Tab {
  constructor(shared = fakeStorage(), own = fakeStorage()) {
    this.shared = shared;
    this.own = own;
    this.address = { href: "", hash: "" };
    this.reload();
  }

  reload() {
    this.page = new Workspace(
      new WorkStore("board", storagesOver(this.shared, this.own)),
      this.address,
    );
    this.page.open();
    return this.page;
  }

  paste(text) {
    this.page.type(text, changeBetween(this.page.text, text, text.length));
  }

  recent() {
    return this.page.store.recent().map(({ text, board }) => text ?? board);
  }
}

test("a bad text leaves the last good board, marked as stale, across a reload", () => {
  const tab = new Tab();
  tab.paste("AAB\nAAC");
  assert.equal(tab.page.isStale, false);
  tab.page.type("AAB\nAA", "edit");
  assert.deepEqual(
    tab.page.store.recent().map((saved) => boardIn(saved)?.link),
    [undefined, "AAB/AAC"],
  );
  for (const page of [tab.page, tab.reload()]) {
    assert.deepEqual([page.text, page.reading.link, page.isStale], ["AAB\nAA", "AAB/AAC", true]);
  }
});

test("a drawn board is kept as a board, and not guessed at again", () => {
  const tab = new Tab();
  tab.page.draw("BOARD/AABBC", "friends4", "edit");
  assert.deepEqual(tab.reload().chosen.board, ["BOARD", "AABBC"]);
});

test("each tab keeps its own work, and a new one starts from the latest", () => {
  const first = new Tab();
  const second = new Tab(first.shared);
  first.paste("AA/AA");
  second.paste("BB/BB");
  assert.deepEqual([first.reload().text, second.reload().text], ["AA/AA", "BB/BB"]);
  assert.equal(new Tab(first.shared).page.text, "BB/BB");
});

test("a sample covers the draft without replacing it", () => {
  const tab = new Tab();
  tab.paste("AA/AB");
  tab.page.visit({ link: "100/111", puzzle: "blockgame" });
  assert.equal(tab.reload().reading.puzzle, "blockgame");
  tab.page.bringBack(tab.page.draft);
  assert.deepEqual([tab.page.text, tab.address.hash, tab.page.draft], ["AA/AB", "", undefined]);
});

test("typing adds one entry to the list, beside the paste that it started from", () => {
  const tab = new Tab();
  tab.paste("AA/AB");
  for (const text of ["AA/AB/", "AA/AB/C", "AA/AB/CD"]) tab.page.type(text, "edit");
  assert.deepEqual(tab.recent(), ["AA/AB/CD", "AA/AB"]);
});

test("however much follows, nothing that a person made leaves the list", () => {
  const tab = new Tab();
  for (let width = 1; width <= 60; width++) {
    tab.paste("Z".repeat(width));
    tab.page.draw("A".repeat(width), "friends4", "replace");
  }
  assert.equal(tab.recent().length, 120);
});

test("a run of new sizes is one entry, beside the drawing that it started from", () => {
  const tab = new Tab();
  tab.page.draw("AB/CD", "friends4", "edit");
  for (let width = 1; width < 30; width++) tab.page.draw("A".repeat(width), "friends4", "adjust");
  assert.deepEqual(tab.recent(), ["A".repeat(29), "AB/CD"]);
  tab.page.visit({ link: "XX/XX", puzzle: "friends4" });
  tab.page.draw("XX", "friends4", "adjust");
  assert.deepEqual(tab.recent(), ["XX", "A".repeat(29), "AB/CD"]);
});

test("full storage pushes nothing out, says so, and saves once an entry is deleted", () => {
  const shared = fakeStorage();
  const { setItem } = shared;
  shared.setItem = (key, value) =>
    shared.length < 2 || shared.getItem(key) ? setItem(key, value) : assert.fail("full");
  const tab = new Tab(shared);
  for (const text of ["AA", "BB", "CC"]) tab.paste(text);
  const { store } = tab.page;
  assert.deepEqual([store.isSaved, new Tab(shared).recent()], [false, ["BB", "AA"]]);
  store.forget(store.recent().at(-1));
  assert.deepEqual([store.isSaved, new Tab(shared).recent()], [true, ["CC", "BB"]]);
});

test("a solution's tables of offsets are no mistyped boards", () => {
  const tab = new Tab();
  tab.paste(`class Solution {
    int[][] dr = {{0, 1, 1, 1}, {0, 1, 1, 1}, {0, 1, 1, 1}, {0, 1, 2, 2}, {0, 1, 2, 2}};
    int[][] dc = {{0, 0, 1, 2}, {2, 0, 1, 2}, {1, 0, 1, 2}, {0, 0, 0, 1}, {1, 1, 0, 1}};
    int[][] turns = {{0, 1, 1, 1}, {0, 1, 2, 2}, {0, 0, 0, 1}, {0, 0, 1, 2}};
    int[][] sideways = {{0, 0, 1, 2}, {0, -2, -1, 0}, {0, -1, 0, 1}, {0, 0, 0, 1}};
    public int solution(int[][] board) { return 0; }
}`);
  assert.deepEqual(tab.page.found, []);
});

test("a typo in a test board of one piece is named", () => {
  const tab = new Tab();
  for (const [lastRow, code] of [
    ["1, 1, 0, 0", "bad_shape"],
    ["1, 1, 1, 1", "bad_shape"],
    ["1, 1, 2, 0", "bad_shape"],
    ["1, 1, l, 0", "bad_id"],
    ["1, 1, 1", "ragged"],
  ]) {
    const board = `[[0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0], [${lastRow}]]`;
    tab.paste(`def solution(board):\n    return 0\nprint(solution(${board}))`);
    assert.equal(tab.page.chosen?.code, code, lastRow);
  }
});

test("only a whole test case counts as a board in a solution", () => {
  const tab = new Tab();
  const solution = "def solution(board):\n    seen = [0, 0]\n    mark = ['A', 'B']\n";
  tab.paste(solution);
  assert.deepEqual([tab.page.found, tab.page.isStale], [[], true]);
  tab.paste(`${solution}solution([[1, 0, 0], [1, 1, 1]])`);
  assert.equal(tab.page.chosen.link, "100/111");
});

test("what format v1 saved opens once, a drawing included", () => {
  const tab = new Tab(
    fakeStorage({
      "blockstep:v1:draft": "BOARD\nAABBC",
      "blockstep:v1:draft-board": "BOARD/AABBC",
      "blockstep:v1:earlier-draft": "XY/ZW",
    }),
  );
  assert.deepEqual([tab.page.chosen.link, tab.page.draft.text], ["BOARD/AABBC", "XY/ZW"]);
  tab.paste("QQ/QQ");
  assert.equal(new Tab(tab.shared).page.text, "QQ/QQ");
  assert.deepEqual(tab.recent(), ["QQ/QQ", "BOARD\nAABBC", "XY/ZW"]);
  assert.doesNotMatch([...tab.shared.items.keys()].join(), /:v1:|imported/);
});

test("a v1 text that was copied before is not listed again, unless it has changed since", () => {
  const shared = fakeStorage({
    "blockstep:v1:draft": "AA/AB",
    "blockstep:v2:imported:draft": checksum("AA/AB"),
    "blockstep:v1:earlier-draft": "XY/ZW",
    "blockstep:v2:imported:earlier-draft": checksum("XY"),
  });
  assert.deepEqual(new Tab(shared).recent(), ["XY/ZW"]);
  assert.equal(shared.length, 1);
});

test("damaged storage is passed over", () => {
  const shared = fakeStorage({
    "blockstep:v2:board:recent:a": "{",
    "blockstep:v2:board:recent:b": "7",
  });
  assert.equal(new Tab(shared).page.reading.link, "CCBDE/AAADE/AAABF/CCBBF");
});

const ACTIONS = {
  paste(tab, number, pasted) {
    const text = [
      `AB/C${"ABCDEFG"[number]}`,
      `solution(2, 2, ["AA", "AB"])  # ${number}`,
      `A?/${number}`,
    ][number % 3];
    pasted.add(text);
    tab.paste(text);
  },
  type: ({ page }) => page.type(`${page.text} `, "edit"),
  backspace: ({ page }) => page.type(page.text.slice(0, -1), "edit"),
  deleteAll: ({ page }) => page.type("", changeBetween(page.text, "", 0)),
  paint: ({ page }, number) => page.draw(`AA/A${"ABCDEFG"[number]}`, "friends4", "edit"),
  clear: ({ page }) => page.draw("../..", "friends4", "replace"),
  sample: ({ page }) => page.visit({ link: "100/111", puzzle: "blockgame" }),
  backToDraft: ({ page }) => page.draft && page.bringBack(page.draft),
  bringBack({ page }, number) {
    const saved = page.store.recent()[number];
    if (saved) page.bringBack(saved);
  },
  reload(tab) {
    const { text } = tab.page;
    // A tab that has had no work of its own shows the latest of any tab.
    if (tab.page.store.own) assert.equal(tab.reload().text, text);
  },
};

test("after any actions in any tabs, all that was pasted can still be reached", () => {
  const step = fc.record({
    action: fc.constantFrom(...Object.keys(ACTIONS), "duplicate", "reopen"),
    tab: fc.nat(2),
    number: fc.nat(6),
  });
  const property = fc.property(fc.array(step, { maxLength: 60, size: "max" }), (steps) => {
    const shared = fakeStorage();
    const tabs = [0, 1, 2].map(() => new Tab(shared));
    const pasted = new Set();
    for (const { action, tab, number } of steps) {
      if (action === "reopen") tabs[tab] = new Tab(shared);
      else if (action === "duplicate")
        tabs[tab] = new Tab(shared, fakeStorage(Object.fromEntries(tabs[number % 3].own.items)));
      else ACTIONS[action](tabs[tab], number, pasted);
    }
    const reachable = new Tab(shared).recent();
    assert.deepEqual(
      [...pasted].filter((text) => !reachable.includes(text)),
      [],
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a mistyped test board in a solution is named, and stays picked while it is mended", () => {
  const code = (row) => `def solution(m, n, board):
    steps = [(0, 1), (1, 0), (1, 1)]
print(solution(2, 2, ["AA", "AA"]))
print(solution(3, 5, ["CCBDE", "AAADE", "${row}"]))`;
  const tab = new Tab();
  tab.paste(code("AA4BF"));
  const [good, { code: error, row, col }] = tab.page.found;
  assert.deepEqual([good.link, error, row, col], ["AA/AA", "bad_tile", 2, 2]);
  tab.page.pick(0);
  tab.page.pick(1);
  for (const typed of ["AABF", "AAABF"]) tab.page.type(code(typed), "edit");
  assert.equal(tab.page.reading.link, "CCBDE/AAADE/AAABF");
});

test("what was generated never pushes out what a person made", () => {
  const tab = new Tab();
  tab.paste("AAB\nAA");
  tab.page.type("AAB\nAAC", "edit");
  tab.page.draw("XY/ZW", "friends4", "edit");
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    tab.page.draw(`${letter}A/AA`, "friends4", "replace", true);
  assert.deepEqual(tab.recent().slice(5), ["XY/ZW", "AAB\nAAC", "AAB\nAA"]);
  assert.equal(tab.page.draft.board, "XY/ZW");
});

test("versions of one solution are listed by where they differ", () => {
  const version = (bound) => ({
    text: `def solution(m, n, board):\n    answer = 0\n    for r in range(${bound}):\n        pass`,
  });
  assert.equal(preview(version("m - 1"), [version("m")]), "…r r in range(m - 1): pass");
  assert.equal(preview({ text: "AA/AB" }, [version("m")]), "AA/AB");
});
