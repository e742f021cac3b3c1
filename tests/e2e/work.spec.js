// Nothing that a person typed is lost, and nothing is shown beside text that it does not belong to.
import {
  boardText,
  COLORS,
  countPixels,
  expect,
  expectAccessible,
  playerOn,
  test,
} from "./fixtures.js";
import { javascript, paste } from "./solutions/paste.js";

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const FILE = "# my test\nprint(solution(2, 3, ['AAB', 'CCD']))";

async function typeOnBoard(page, keys) {
  await click(page, "Edit");
  await page.getByRole("application").focus();
  await page.keyboard.type(keys);
}

async function bringBack(page, text) {
  await page.locator("#recent summary").click();
  await page.locator("#recent li", { hasText: text }).getByRole("button").first().click();
}

test("a pasted file outlives edits on both sides of a change of puzzle", async ({ page, site }) => {
  await page.goto(site);
  await page.fill("#text", FILE);
  await typeOnBoard(page, "x");
  await click(page, "Block Game");
  await click(page, "Friends 4 Block");
  await typeOnBoard(page, "yz");
  await page.reload();
  await expect(page.locator("#text")).toHaveValue("YZB\nCCD");
  await bringBack(page, "my test");
  await expect(page.locator("#text")).toHaveValue(FILE);
  await expectAccessible(page);
});

test("stepping the size keeps the drawing, which is shown by its picture and can be deleted", async ({
  page,
  site,
}) => {
  await page.goto(site);
  await typeOnBoard(page, "x");
  for (let step = 0; step < 25; step++)
    await page.getByRole("spinbutton", { name: "Columns" }).press("ArrowUp");
  await click(page, "Board");
  await page.locator("#recent summary").click();
  const entries = page.locator("#recent li");
  await expect(entries).toHaveText([/4 rows × 5 columnsDrawn/]);
  await expect.poll(() => countPixels(entries, COLORS.A)).toBeGreaterThan(50);
  await expectAccessible(page);
  await click(page, "Delete");
  await page.reload();
  await expect(page.locator("#recent")).toBeHidden();
});

test("Undo does not reach back past a paste", async ({ page, site }) => {
  await page.goto(site);
  await typeOnBoard(page, "x");
  await click(page, "Board");
  await page.fill("#text", "QQ/QR");
  await click(page, "Edit");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await page.reload();
  await expect(page.locator("#text")).toHaveValue("QQ/QR");
});

test("a drawing that spells a word is still the drawing after a reload", async ({ page, site }) => {
  await page.goto(site);
  await click(page, "Edit");
  await click(page, "Clear");
  await typeOnBoard(page, "board");
  await page.reload();
  await expect(page.locator("#status")).toContainText("4 rows × 5 columns");
  await expect(boardText(playerOn(page))).toHaveText("BOARD ..... ..... .....");
});

test("two tabs keep their own boards and their own code", async ({ page, site, context }) => {
  const other = await context.newPage();
  for (const [tab, letter] of [
    [page, "A"],
    [other, "B"],
  ]) {
    await tab.goto(site);
    await tab.fill("#text", `${letter}X/YZ`);
    await tab.goto(`${site}check.html`);
    await paste(tab, `# code ${letter}`);
  }
  await page.reload();
  await expect(page.locator(".cm-content")).toHaveText("# code A");
  await page.goto(site);
  await expect(page.locator("#text")).toHaveValue("AX/YZ");
  await bringBack(page, "BX/YZ");
  await expect(boardText(playerOn(page))).toHaveText("BX YZ");
});

test("a pasted solution is offered to the checker", async ({ page, site }) => {
  await page.goto(site);
  await page.fill(
    "#text",
    "def solution(m, n, board):\n    d = [0, 1]\n    e = ['A', '?']\n    return 0",
  );
  await expect(page.locator("#status")).toHaveText(
    "This looks like a solution.Check this solution",
  );
  await page.getByRole("link", { name: "Check this solution" }).click();
  await expect(page.locator(".cm-content")).toContainText("e = ['A', '?']");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("an error is in view, and whatever shows the old board says so", async ({ page, site }) => {
    await page.goto(site);
    await page.fill("#text", `${"AAB\n".repeat(12)}A?B`);
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#stale")).toContainText("previous board");
    await expectAccessible(page);
    await page.click("#code summary");
    await expect(page.locator("#code .warning")).toBeVisible();
    await click(page, "Share");
    await expect(page.locator("dialog .warning")).toBeInViewport();
    await page.keyboard.press("Escape");
    await page.click("#stale");
    await page.fill("#text", "AAB/AAC");
    await expect(page.locator("#stale")).toBeHidden();
  });
});

test.describe("the checker", () => {
  test.beforeEach(({ page, site }) => page.goto(`${site}check.html`));

  test("code outlives a change to the sample", async ({ page }) => {
    await paste(page, "function solution(board) { return 'mine'; }");
    await page.click("#rules summary");
    await page.click("#model");
    await expect(page.locator("#result")).toContainText("which is right");
    await page.locator(".cm-content").press("Space");
    await page.reload();
    await click(page, "Back to my code");
    await expect(page.locator(".cm-content")).toContainText("'mine'");
  });

  test("a verdict neither stays nor arrives beside other code", async ({ page }) => {
    await paste(page, javascript("friends4"));
    await page.dblclick("#run");
    await expect(page.locator("#result")).toContainText("Right on all");
    await page.locator(".cm-content").press("x");
    await expect(page.locator("#result")).toContainText("The code has changed");
    await paste(page, "function solution(m, n, board) { for (;;); }");
    await page.click("#run");
    await expect(page.locator("iframe")).toHaveCount(1);
    await page.locator(".cm-content").press("Space");
    await expect(page.locator("iframe")).toHaveCount(0);
    await expect(page.locator("#result h2")).toHaveCount(0);
  });
});
