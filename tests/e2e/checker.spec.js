import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { boardText, expect, expectAccessible, playerOn, test } from "./fixtures.js";
import { javascript, paste } from "./solutions/paste.js";
import { programs } from "./solutions/programs.js";

/** Checks the code, and returns the result's text. */
async function check(page, code) {
  await paste(page, code);
  await page.click("#run");
  await expect(page.locator("#result h2")).toBeVisible({ timeout: 100_000 });
  return page.locator("#result").innerText();
}

test.beforeEach(({ page, site }) => page.goto(`${site}check.html`));

test("JavaScript: the result has the board, both answers, the output and the mistake", async ({
  page,
  context,
}) => {
  const code = javascript("friends4", "fourEach").replace("{", '{ console.log("<b>rows</b>", m);');
  const result = await check(
    page,
    `${code}\nconsole.log("my own test", solution(2, 2, ["AA", "AA"]));`,
  );
  expect(result).toMatch(/Right answer\s+6\s+Your code\s+8\s[\s\S]*counts twice/);
  await expect(page.locator("#result > div > pre.code")).toHaveText(/^<b>rows<\/b> [23]\n$/);
  await expectAccessible(page);
  const [main] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Open on the main page" }).click(),
  ]);
  await expect(boardText(playerOn(main))).toHaveText(/^(AAA\nAAA|AA\nAA\nAA)$/);
  await page.reload();
  await expect(page.locator(".cm-content")).toContainText("<b>rows</b>");
});

test("JavaScript: ordinary solutions pass, and faults in loading are not counterexamples", async ({
  page,
}) => {
  const right = javascript("blockgame");
  const stateful = `const assert = require("assert"); let calls = 0;\n${right.replace("return", "leak = (globalThis.leak ?? 0) + 1; return calls++ + leak - 1 +")}\nmodule.exports = solution;`;
  expect(await check(page, stateful)).toMatch(/Right on all \d{3} boards\s+That is no proof/);
  await expect(page.locator("#kinds [aria-pressed=true]")).toHaveText(["Block Game", "JavaScript"]);
  expect(await check(page, "function solution(board) {\n  return 1 +;\n}")).toMatch(
    /syntax error\s+Line 2: SyntaxError/,
  );
  expect(await check(page, `${right}\nnull.length;`)).toContain("threw while loading");
  expect(await check(page, "function solve(board) {}")).toContain("no function named solution");
  expect(await check(page, "function solution(board) {\n\n  return board[9][9].x.y;\n}")).toMatch(
    /throws on this board[\s\S]*solution\.js:3:/,
  );
});

test("JavaScript: assertions are real, and a test call that fails is told", async ({ page }) => {
  const asserting = (statement) =>
    `const assert = require("node:assert/strict");\n${javascript("blockgame").replace("{", `{ ${statement};`)}`;
  expect(await check(page, asserting("assert.deepEqual(board[0], [])"))).toMatch(
    /throws on this board[\s\S]*AssertionError/,
  );
  const caught = asserting("try { assert.deepEqual(board, []); return -1; } catch {}");
  expect(await check(page, caught)).toContain("Right on all");
  expect(await check(page, `${caught}\nassert(solution([[0]]));`)).toMatch(
    /right on every board, but[\s\S]*AssertionError/,
  );
});

test("Stop shows the smallest board so far", async ({ page }) => {
  const slow = "for (const end = Date.now() + 500; Date.now() < end; );";
  await paste(page, `function solution(board) { ${slow} return -1; }`);
  await page.click("#run");
  await expect(page.locator("#doing")).toContainText("Making it smaller");
  await page.click("#stop");
  await expect(page.locator("#result")).toContainText(/Wrong on this board.*stopped early/s);
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("code from a blog is cleaned in the editor, and the page says so", async ({ page }) => {
  const result = await check(page, "```js\nfunction\u00a0solution(m, n, board) { return 1; }\n```");
  expect(result).toMatch(/Wrong on this board[\s\S]*Non-breaking[\s\S]*code fence/);
  await expect(page.locator(".cm-content")).not.toContainText("```");
  await expect(page.getByRole("button", { name: "Back to my code" })).toBeHidden();
});

test("an endless loop and a flood are stopped with their board, and Stop works", async ({
  page,
}) => {
  expect(
    await check(page, 'function solution(m, n, board) { console.log("in"); for (;;); }'),
  ).toMatch(/does not finish on this board[\s\S]*printed\s+in/);
  expect(
    await check(page, 'function solution(m, n, board) { for (;;) console.log("A".repeat(999)); }'),
  ).toContain("prints too much");
  await expect(playerOn(page)).toHaveAttribute("board", "AA/AA");
  expect(await check(page, "function solution(board) {}\nfor (;;);")).toContain(
    "never finished loading",
  );
  await page.click("#run");
  await page.click("#stop");
  await expect(page.locator("#result")).toHaveText("Stopped.");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("pasted code reaches neither the network nor the page's storage", async ({ page }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on(
    "connection",
    () => connections++,
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}/`;
  const result = await check(
    page,
    `async function solution(board) {
      const opened = (source) => new Promise((onopen, onerror) => Object.assign(source, { onopen, onerror }));
      const ways = [
        () => fetch("${url}", { mode: "no-cors" }),
        () => import("${url}"),
        () => opened(new WebSocket("${url.replace("http", "ws")}")),
        () => opened(new EventSource("${url}")),
        () => localStorage.length,
        () => indexedDB.databases(),
        () => parent.document,
      ];
      const outcomes = await Promise.allSettled(ways.map(async (way) => way()));
      return outcomes.filter(({ status }) => status === "rejected").length + " refused, origin " + origin;
    }`,
  );
  expect([result.match(/\d refused, origin \w+/)?.[0], connections]).toEqual([
    "7 refused, origin null",
    0,
  ]);
  // The same server does hear the page itself, so its silence above means something.
  await page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => {}), url);
  expect(connections).toBeGreaterThan(0);
  server.close().closeAllConnections();
});

test("Python: the sample fails, a right solution passes, and errors keep their lines", async ({
  page,
}) => {
  test.slow();
  await page.click("#sample");
  await expect(page.locator("#result")).toContainText("Tiles do not fall all the way", {
    timeout: 100_000,
  });
  expect(
    await check(page, readFileSync(new URL("solutions/right.py", import.meta.url), "utf8")),
  ).toMatch(/Right on all \d{3} boards/);
  const thrown = await check(
    page,
    'print("loading")\ndef solution(board):\n    print("in")\n    return board[50]\n',
  );
  expect(thrown).toMatch(
    /IndexError[\s\S]*"solution.py", line 4, in solution\s+return board\[50\][\s\S]*printed\s+in\s+Make a figure/,
  );
  expect(await check(page, "def solution(board):\n    return (1\n")).toMatch(
    /syntax error[\s\S]*line 2/,
  );
  expect(await check(page, "import numpy\ndef solution(board): pass")).toMatch(
    /only the standard library[\s\S]*numpy/,
  );
  expect(await check(page, "def solution(board):\n    return solution(board)")).toContain(
    "RecursionError",
  );
  expect(
    await check(page, "def solution(board):\n    while True: print(str(board) * 99)"),
  ).toContain("prints too much");
});

test("Java is asked what it has, and the judge's test cases can each be played", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 660 });
  await page.getByRole("button", { name: "Java", exact: true }).click();
  await expect(page.locator("#result h2")).toHaveText("What do you have to hand?");
  await page.click(".route[value=judge]");
  await page.reload();
  await page.getByRole("button", { name: "Java", exact: true }).click();
  await expect(page.locator(".command, .commands")).toHaveCount(0);
  await expect(page.locator(".intro")).not.toContainText("runs in this browser");
  await page.getByText("8 more boards").click();
  const card = page.locator(".cases .card").nth(1);
  await expect(card).toContainText("Tests: clearing every square before any tile falls");
  await card.getByRole("button", { name: "Play this board" }).click();
  await expect(boardText(playerOn(page))).toHaveText(/^[A-Z\s]+$/);
  await expectAccessible(page);
});

test("both pages say what the site does, on a phone's first screen", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 660 });
  for (const address of ["check.html", "index.html"]) {
    await page.goto(site + address);
    await expect(page.locator("nav a")).toHaveText([
      "How it works",
      "Check my code",
      "Make figures",
    ]);
    await expect(page.locator("nav")).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeInViewport({
    ratio: 1,
  });
  await page.getByRole("link", { name: "Make figures" }).click();
  await page.getByRole("button", { name: "JavaScript" }).click();
  await page.getByRole("button", { name: "Model solution" }).click();
  await expect(page.locator("dialog .picture img").first()).toBeVisible({ timeout: 30_000 });
});

test("other languages get small boards in the judge's form", async ({ page }) => {
  await paste(page, "fun solution(m: Int, n: Int, board: Array<String>): Int = 0");
  await page.click(".route[value=judge]");
  await expect(page.locator(".cases .card")).toHaveCount(12);
  const values = (name) =>
    page
      .getByLabel(name, { exact: true })
      .evaluateAll((inputs) => inputs.map((input) => JSON.parse(input.value)));
  const boards = await values("board");
  const answers = await values("return");
  const passes = (mistake) =>
    boards.every(
      (board, index) =>
        programs.friends4(mistake)(board.length, board[0].length, board) === answers[index],
    );
  expect(
    [
      undefined,
      "oneSweep",
      "skipsTopRow",
      "xMarksCleared",
      "erasesAtOnce",
      "fourEach",
      "wholeGroup",
      "oneRound",
    ].filter(passes),
  ).toEqual([undefined]);
  await expectAccessible(page);
});

test("Python: the page says what its limits are, and its guards hold", async ({ page, site }) => {
  expect(await check(page, "import numpy\ndef solution(board): return 0")).toMatch(
    /only the standard library[\s\S]*blockstep-cli.mjs check solution.py/,
  );
  const reached = [];
  page.on(
    "response",
    (response) => response.url().endsWith("?reached") && reached.push(response.url()),
  );
  const reaching = `import js
def attempt(act):
    try:
        act()
        return "open"
    except Exception:
        return "shut"
def request():
    asking = js.XMLHttpRequest.new()
    asking.open("GET", "${site}check.html?reached", False)
    asking.send()
def solution(board):
    return [attempt(act) for act in (request, lambda: js.indexedDB.open("x"), lambda: js.document.title)]`;
  expect(await check(page, reaching)).toMatch(/\['shut', 'shut', 'shut'\][\s\S]*Run on Python 3/);
  expect(reached).toEqual([]);
  expect(await check(page, "def solution(board):\n    return len(bytes(1_200_000_000))")).toContain(
    "Stopped at 1 GB of memory",
  );
  const deep =
    "import sys\nsys.setrecursionlimit(10**6)\ndef down(n): return n and sum(down(n - 1) for _ in [0])\ndef solution(board): return down(20000)";
  expect(await check(page, deep)).toContain("deeper than a browser can go");
});

test("a worker that cannot start says so", async ({ page }) => {
  await page.route("**/check.html", async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { "content-type": "text/html", "content-security-policy": "worker-src 'none'" },
    }),
  );
  await page.reload();
  expect(await check(page, "function solution(board) {}")).toContain("could not start");
});
