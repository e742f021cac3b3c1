// The replay in check.html. What it concludes is tested in tests/unit; this is how it is used.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { COLORS, downloadFrom, expect, expectAccessible, PIECES, root, test } from "./fixtures.js";
import { paste } from "./solutions/paste.js";

const RIGHT = `function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  for (let answer = 0; ; ) {
    const hits = new Set();
    for (let r = 0; r < m - 1; r++)
      for (let c = 0; c < n - 1; c++)
        if (grid[r][c] && [grid[r][c + 1], grid[r + 1][c], grid[r + 1][c + 1]].every((t) => t === grid[r][c]))
          for (const offset of [0, 1, n, n + 1]) hits.add(r * n + c + offset);
    if (hits.size === 0) return answer;
    answer += hits.size;
    console.log("<i>" + answer);
    for (const at of hits) grid[Math.floor(at / n)][at % n] = 0;
    for (let pass = 0; pass < m; pass++)
      for (let r = 0; r < m - 1; r++)
        for (let c = 0; c < n; c++)
          if (!grid[r + 1][c]) [grid[r][c], grid[r + 1][c]] = [0, grid[r][c]];
  }
}`;
const ONE_SWEEP = RIGHT.replace("pass < m", "pass < 1");

const button = (page, name) => page.getByRole("button", { name, exact: true });
const slider = (page) => page.getByRole("slider", { name: "Step" });
const stepOf = async (page) => Number(await slider(page).inputValue());
const lineOf = (page) => page.locator(".now .where b");

/** On the counterexample, or on the board of the row with this name. */
async function replay(page, code, row) {
  await paste(page, code);
  await button(page, row ? "Run" : "Find a counterexample").click();
  if (row) await page.getByRole("button", { name: `Replay: ${row}` }).click({ timeout: 100_000 });
  await expect(page.locator(".replay")).toBeVisible({ timeout: 100_000 });
}

test.beforeEach(({ page, site }) => page.goto(`${site}check.html`));

test("a counterexample is one story, which opens at the line once a repair has found it", async ({
  page,
}) => {
  await page.clock.install();
  await replay(page, ONE_SWEEP);
  await expect(page.locator(".sentence")).toHaveText(/^Tiles do not fall all the way/);
  await expect(page.locator(".causes [aria-pressed=true]")).toHaveText(
    /^Line 13 ran only for pass = 0/,
    { timeout: 60_000 },
  );
  await expect(page.locator(".causes details")).toContainText(
    /Round 1: your tiles have fallen, but [AB] is still at \(0,\s\d\)\. It belongs at \(2,\s\d\)\.$/,
  );
  await expect(page.locator(".cm-line.lit")).toContainText("pass < 1");
  await expect(page.locator(".replay .legend")).toContainText("Goes wrong");
  await expect(page.locator(".variables")).toBeHidden();
  for (const part of await page.locator(".summary, .causes, .boards, .now").all())
    await expect(part).toBeInViewport();

  await button(page, "Show").click();
  await expect(page.locator(".boards figure").last()).toContainText("right board");
  await expect(page.locator(".now")).toContainText("= [0, ");
  const divergence = await stepOf(page);
  await page.clock.runFor(3000);
  expect(await stepOf(page)).toBe(divergence);

  await slider(page).press("Home");
  await button(page, "Play").click();
  await page.clock.runFor(1000);
  await button(page, "Pause").click();
  expect(await stepOf(page)).toBeGreaterThan(2);
  await button(page, "Go to where it first goes wrong").click();
  expect(await stepOf(page)).toBe(divergence);

  await slider(page).press("ArrowLeft");
  const moved = await stepOf(page);
  await button(page, "JavaScript").click();
  await page.click("#lang");
  await page.click("#lang");
  expect([moved < divergence, await stepOf(page)]).toEqual([true, moved]);
  await page.click("#lang");
  await expect(page.locator(".causes")).toContainText("1라운드");
});

test("with no line known none is lit, and a repair leaves a replay that was moved", async ({
  page,
}) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/repair.js", (route) => held.then(() => route.continue()));
  await replay(page, ONE_SWEEP);
  await expect(page.locator(".cm-line.lit, .causes button")).toHaveCount(0);
  await slider(page).press("Home");
  await expect(page.locator(".cm-line.lit")).toHaveCount(1);
  release();
  await expect(page.locator(".causes > button")).toContainText("Line 13", { timeout: 60_000 });
  expect(await stepOf(page)).toBe(0);
});

test("unfinished code is told so, with no line and no search", async ({ page }) => {
  await replay(page, "function solution(m, n, board) {\n  var answer = 0;\n  return answer;\n}");
  await expect(page.locator(".sentence")).toContainText("not finished");
  await expect(page.locator(".cm-line.lit, .causes button, .repair")).toHaveCount(0);
});

test("a crash is marked in the editor, with the index that left the board", async ({ page }) => {
  await replay(page, RIGHT.replace("r < m - 1", "r < m"));
  await expect(page.locator(".sentence")).toHaveText(
    "Line 7 goes outside the board. grid[r + 1][c]: r + 1 = 2, and the rows are 0 to 1.",
  );
  await expect(page.locator(".causes")).toContainText("Line 5 set r to 1");
  await expect(page.locator(".cm-line.crashed")).toContainText("every");
  await page.locator(".cm-content").press("Space");
  await expect(page.locator(".replay, .cm-line.crashed, .cm-line.lit")).toHaveCount(0);
});

test("one gets about by line, change, round, source line and cell", async ({ page }) => {
  await replay(page, RIGHT, "Official example 1");
  await expect(page.locator(".sentence")).toContainText("It returns 14, which is right.");
  const start = await stepOf(page);
  await button(page, "Step forward").press("ArrowRight");
  expect(await stepOf(page)).toBe(start + 1);

  await page.locator(".cm-line", { hasText: "answer += " }).click();
  await expect(lineOf(page)).toHaveText("Line 10");
  await expect(page.locator(".variables .changed")).toHaveText("answer6");
  await expect(page.locator(".replay .legend")).toContainText("hits");
  await page.keyboard.press("Alt+Enter");
  await expect(page.locator(".variables .changed")).toHaveText("answer14");
  await expect(page.locator(".replay pre.code")).toHaveText("<i>6");

  await button(page, "Change").click();
  await button(page, "Step forward").click();
  await expect(lineOf(page)).toHaveText("Line 12");
  await button(page, "Round").click();
  await button(page, "Step back").click();
  await expect(lineOf(page)).toHaveText("Line 16");
  await expect(page.locator(".variables")).toContainText("answer6");

  await page.locator(".boards canvas").focus();
  await page.keyboard.press("Enter");
  await expect(page.locator(".replay h3")).toHaveText(/^\(0,\s0\) is read or written in \d+ steps/);
  await page.locator(".moments button", { hasText: "Line 7" }).first().click();
  await expect(lineOf(page)).toHaveText("Line 7");
  await expectAccessible(page);
});

const HELPED = RIGHT.replace("const hits", "if (m > 99)\n      return -1;\n    const hits")
  .replace("if (grid[r][c] &&", "if (isIn(r + 1, m) && grid[r][c] &&")
  .concat("\nfunction isIn(row, m) {\n  return row < m;\n}");

test("a line shows its values, lights their cells, and says why it never ran", async ({ page }) => {
  await replay(page, HELPED, "Official example 1");
  await page.locator(".cm-line", { hasText: "return -1" }).click();
  await expect(page.locator(".now p")).toHaveText("Line 5 never ran. This condition kept it out.");
  await expect(page.locator(".now .term")).toHaveText("m4 > 99false");

  await page.locator(".cm-line", { hasText: "if (isIn" }).click();
  await button(page, "Step over calls").click();
  await expect(lineOf(page)).toHaveText("Line 9");
  await expect(page.locator(".now .piece").first()).toContainText("isIn(1, 4) → true");
  await expect(page.locator(".now .where")).toContainText("r = 0 (0…2)");
  const board = () => page.locator(".boards canvas").evaluate((canvas) => canvas.toDataURL());
  const plain = await board();
  await page.locator(".now .piece[tabindex]").first().hover();
  await expect.poll(board).not.toBe(plain);

  await page.locator(".boards canvas").focus();
  await page.keyboard.press("Enter");
  const rows = await page.locator(".moments button").allTextContents();
  expect([rows.length > 5, new Set(rows).size]).toEqual([true, rows.length]);
  expect(rows.join()).toContain("'C' (true)");
});

test("the main page leads to a replay on its board, which a reload keeps", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#board=AAB/AAB`);
  await expect(page.locator("#checker")).toHaveAttribute("href", /AAB/);
  await page.click("#checker");
  await expect(page.locator("#board-text")).toHaveValue(/AAB\s+AAB/);
  await page.reload();
  await replay(page, RIGHT, "Your board");
  await expect(page.locator(".sentence")).toContainText("It returns 4");

  for (const [board, refusal] of [
    ["AAB\nA?B", /\?/],
    [PIECES, /Block Game/],
  ]) {
    await page.locator("#add-board").evaluate((details) => details.setAttribute("open", ""));
    await page.fill("#board-text", board);
    await button(page, "Add and run").click();
    await expect(page.getByRole("alert")).toHaveText(refusal);
    await expect(page.locator("#board-text")).toHaveValue(board);
  }
});

test("an endless loop shows the loop, and Stop ends a run", async ({ page }) => {
  await replay(page, RIGHT.replace("pass++", ""), "Official example 1");
  await expect(page.locator(".sentence")).toContainText("still going round lines 13 to 16");
  await expect(page.locator(".replay")).toContainText("The recording reached its limit");

  await paste(page, "function solution(m, n, board) { return new Promise(() => {}); }");
  await button(page, "Run").click();
  await expect(page.locator("#doing")).toContainText("Running");
  await page.click("#stop");
  await expect(page.locator("#result")).toHaveText("Stopped.");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("Python: a negative index is shown wrapping", async ({ page }) => {
  test.slow();
  const code = readFileSync(new URL("../solutions/friends4/in-place.py", import.meta.url), "utf8");
  const peeking = code.replace(
    "if grid[r + 1][c] == 0",
    "if grid[r - 1][c] == 7 or grid[r + 1][c] == 0",
  );
  await replay(page, peeking, "Official example 1");
  await page.getByText(/steps with an index outside the board/).click();
  await page.locator("details .moments button").first().click();
  await expect(page.locator(".now p")).toHaveText(
    /^grid\[r - 1\]\[c\]: r - 1 = -1, which wraps round to \(3,\s0\)\.$/,
  );
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 660 } });

  test("the input, both numbers, the sentence and the causes are in view at once", async ({
    page,
  }) => {
    await replay(page, ONE_SWEEP);
    for (const part of await page.locator(".summary, .causes").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
});

test("selected lines make a clip of their loop, and the replay saves as a scene and as a file", async ({
  page,
  context,
  folder,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await replay(page, ONE_SWEEP);
  // A repair changes the story, and both scenes must tell the same one.
  await expect(page.locator(".repair.found")).toBeVisible({ timeout: 60_000 });
  await button(page, "Copy this scene").click();
  await expect(button(page, "Copy this scene")).toHaveText("Copied");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    "image/png",
  ]);
  const scene = PNG.sync.read(await downloadFrom(page, button(page, "Save this scene")));
  expect(scene.data.includes(Buffer.from([...COLORS.bad, 255]))).toBe(true);

  await page.getByText("for (const at of hits)").click({ clickCount: 3 });
  await button(page, "Figure of line 12…").click();
  const download = page.getByRole("button", { name: "Download (" });
  const gif = new GifReader(await downloadFrom(page, download));
  // The loop's head and its body, for each of the four cells, the head as it ends, and the outcome.
  expect([gif.numFrames(), gif.width < gif.height]).toEqual([10, true]);
  expect((await page.locator(".picture img").boundingBox()).width).toBe(328);
  await expectAccessible(page);

  await button(page, "HTML file").click();
  writeFileSync(join(folder, "a.html"), await downloadFrom(page, download));
  const sentence = await page.locator(".sentence").textContent();
  await page.goto(pathToFileURL(join(folder, "a.html")).href);
  await expect(page.locator(".sentence")).toHaveText(sentence);
  expect(
    PNG.sync
      .read(await downloadFrom(page, button(page, "Save this scene")))
      .data.equals(scene.data),
  ).toBe(true);
});

test("code that passes leads on to figures of its loops, of any length and layout", async ({
  page,
}) => {
  const take = () => downloadFrom(page, page.getByRole("button", { name: "Download" }));
  const secondsOf = (gif) =>
    Array.from({ length: gif.numFrames() }, (_, at) => gif.frameInfo(at).delay / 100).reduce(
      (sum, delay) => sum + delay,
    );
  await paste(page, RIGHT);
  await page.click("#run");
  await button(page, "Make figures of this code").click();
  await button(page, "Close").click();
  await button(page, "Make a figure…").click();
  await expect(page.locator("dialog :is(select, input):visible")).toHaveCount(2);
  await page.getByText("More options").click();
  await expect(page.getByLabel("Loop or function")).toContainText(/\d+–\d+\s+for \(let c = 0/);
  expect(secondsOf(new GifReader(await take()))).toBeLessThanOrEqual(15);
  await page.getByLabel("Length").selectOption("5 s");
  expect(secondsOf(new GifReader(await take()))).toBeCloseTo(5, 0);

  await button(page, "Scene").click();
  const shapes = [];
  for (const layout of ["Code above board", "Board alone", "Side by side"]) {
    await page.getByLabel("Layout").selectOption(layout);
    shapes.push(PNG.sync.read(await take()));
  }
  const [upright, alone, beside] = shapes;
  expect([upright.width, alone.width, alone.height < upright.height]).toEqual([832, 832, true]);
  expect(beside.width).toBeGreaterThan(beside.height);
  for (const box of await page.locator("dialog fieldset input").all()) await box.uncheck();
  expect(PNG.sync.read(await take()).height).toBeLessThan(beside.height);
});

test("Explain leads to a model solution on its board, from a file too, and the code is kept", async ({
  page,
}) => {
  await page.goto(pathToFileURL(join(root, "dist", "check.html")).href);
  await paste(page, "// mine");
  await page.goto(
    `${pathToFileURL(join(root, "dist", "index.html"))}#tab=explain&board=AAB/.../AAB`,
  );
  await page.getByRole("link", { name: "Watch code run" }).click();
  await expect(page.locator(".sentence")).toContainText("It returns 4, which is right");
  await button(page, "Java").click();
  await expect(page.locator(".command")).toContainText("replay Solution.java --board");
  await button(page, "Back to my code").click();
  await page.reload();
  await expect(page.locator(".cm-content")).toHaveText("// mine");
});
