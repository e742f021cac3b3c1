// Solving a puzzle in the page, from an empty editor.
import { expect, expectAccessible, test } from "./fixtures.js";
import { javascript, paste } from "./solutions/paste.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const rows = (page) => page.locator(".run-row");

test.beforeEach(({ page, site }) => page.goto(`${site}check.html`));

test("from the starter, Ctrl+Enter runs the examples, with what they print in view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await press(page, "JavaScript");
  await press(page, "Start from the judge's signature");
  await expect(page.locator("#offers")).toBeHidden();
  await page.keyboard.insertText("\n    console.log(board.join('\\n'));");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(rows(page)).toHaveText([
    /example 1.*Right answer 14Your code 0.*CCBDE/s,
    /example 2.*15.*TTTANT/s,
  ]);
  await expect(page.locator(".cm-line")).toHaveCount(6);
  for (const printed of await rows(page).locator("pre").all())
    await expect(printed).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.keyboard.type(" ");
  await expect(page.locator("#result h2")).toHaveText("Before your last edit");
  await press(page, "Run");
  await press(page, "Replay: Official example 2");
  await expect(page.locator(".sentence")).toContainText("not finished");
  await press(page, "← All boards");
  await expect(rows(page)).toHaveCount(2);
});

test("a counterexample and an added board are run from then on, in any tab, until removed", async ({
  page,
  context,
  site,
}) => {
  await paste(page, javascript("friends4", "fourEach"));
  await page.click("#run");
  await expect(page.locator(".answers")).toBeVisible();
  await page.click("#add-board summary");
  await page.fill("#board-text", "AB\nA?");
  await press(page, "Run");
  await expect(page.getByRole("alert")).toContainText("?");
  await page.fill("#board-text", "['AB', 'AB']");
  await press(page, "Add and run");
  await expect(rows(page).locator("h3")).toContainText([
    "1",
    "2",
    "✗ Earlier counterexample AAA/AAA",
    "✓ Your board AB/AB",
  ]);

  const other = await context.newPage();
  await other.goto(`${site}check.html`);
  await press(other, "Run");
  await press(other, "Remove Your board AB/AB");
  await press(page, "Run");
  await expect(rows(page)).toHaveCount(3);
});

test("the rules are a click away, and the model solution is asked for", async ({ page }) => {
  await expect(page.locator("#model")).toBeHidden();
  await page.getByText("Rules and constraints").click();
  await expect(page.locator("#rules")).toContainText("from 2 to 30");
  await expect(page.locator("#model")).toBeInViewport();
  await paste(page, "function solution(board) { return 'mine'; }");
  await expect(page.locator("#rules")).toContainText("from 4 to 50");
  await press(page, "Model solution");
  await press(page, "Back to my code");
  await expect(page.locator(".cm-content")).toContainText("'mine'");
});

test("JavaScript does not wait for Python, and a phone sees the progress and Stop", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.route("**/python/*", () => {});
  await paste(page, "def solution(board): return 0");
  await page.click("#run");
  for (const part of ["#doing", "#stop"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await page.click("#stop");
  await paste(page, "function solution(board) { return 0; }");
  await press(page, "Run");
  await expect(rows(page)).toBeInViewport();
});

test("before its script has come, the page shows only that it is loading", async ({
  page,
  site,
}) => {
  await page.route("**/check.js", () => {});
  await page.goto(`${site}check.html?again`, { waitUntil: "commit" });
  await expect(page.locator("#loading")).toBeVisible();
  await expect(page.locator("button:visible, nav a:visible")).toHaveCount(0);
});
