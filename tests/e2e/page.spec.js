import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  boardText,
  COLORS,
  countPixels,
  expect,
  expectAccessible,
  playerOn,
  root,
  stateOf,
  test,
} from "./fixtures.js";

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const fileUrl = (path) => pathToFileURL(join(root, path)).href;

for (const [width, height, locale, colorScheme] of [
  [1280, 640, "en-US", "light"],
  [360, 640, "ko-KR", "dark"],
  [360, 560, "en-US", "light"],
]) {
  test.describe(`${width}×${height}, ${locale}, ${colorScheme}`, () => {
    test.use({ viewport: { width, height }, locale, colorScheme });

    test("the first screen holds the board and its controls, and every view passes axe", async ({
      page,
      site,
    }) => {
      const scripts = [];
      page.on(
        "request",
        (request) => request.resourceType() === "script" && scripts.push(request.url()),
      );
      await page.goto(site);
      expect(await stateOf(playerOn(page))).toEqual({ round: 0, rounds: 2, score: 0 });
      expect(await countPixels(playerOn(page), COLORS.A)).toBeGreaterThan(1000);
      await expect(page.locator("#samples button").first()).toBeVisible();
      expect(scripts).toEqual([`${site}assets/page.js`, `${site}assets/page-wasm.js`]);
      for (const part of ["canvas", ".play", "select"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await page.click("#puzzles [value=blockgame]");
      for (const [opener, sign] of [
        ["#tabs [value=explain]", ".pseudocode"],
        ["details:has(.legend) > summary", ".legend"],
        ["#tabs [value=edit]", ".palette"],
        ["#tabs [value=predict]", ".guessing button"],
        ["#tabs [value=board]", "#samples"],
        ["#code summary", "#code textarea"],
        ["#share", "dialog img"],
      ]) {
        await page.click(opener);
        await expect(page.locator(sign).first()).toBeVisible();
        await page.evaluate(() => scrollTo(0, 0));
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });
  });
}

test("each sample shows what its name says", async ({ page, site }) => {
  await page.goto(site);
  const play = async (name) => {
    await click(page, name);
    await stateOf(playerOn(page));
    await playerOn(page).evaluate((player) => player.seek(player.rounds));
    return stateOf(playerOn(page));
  };
  expect((await play("Official example 1")).score).toBe(14);
  expect((await play("Official example 2")).score).toBe(15);
  expect((await play("Overlapping squares")).score).toBe(16);
  expect((await play("A long cascade")).rounds).toBeGreaterThan(10);
  await play("Largest official size");
  await expect(page.locator("#status")).toHaveText("Friends 4 Block, 30 rows × 30 columns");
  await click(page, "Block Game");
  expect((await play("Official example")).score).toBe(2);
  expect(await play("Freed by another")).toMatchObject({ rounds: 3, score: 3 });
  expect(await play("Can never go")).toMatchObject({ rounds: 1, score: 1 });
  await play("Largest official size");
  await expect(page.locator("#status")).toHaveText("Block Game, 50 rows × 50 columns");
});

test("a bad board leaves the text and the last good board, in either language", async ({
  page,
  site,
}) => {
  await page.goto(site);
  await page.fill("#text", "solution(3, 3, ['AAB', 'AAC'])");
  await expect(page.locator("#status")).toContainText("2 rows × 3 columns");
  await expect(page.locator("#status")).toContainText("The stated size is 3×3");
  await page.fill("#text", "AAB\nA?B");
  await expect(page.getByRole("alert")).toContainText("Row 1, column 1");
  await click(page, "한국어");
  await page.click("#theme");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("1행 1열");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("#text")).toHaveValue("AAB\nA?B");
  await expect(boardText(playerOn(page))).toHaveText("AAB AAC");
});

test("one of several boards can be picked", async ({ page, site }) => {
  await page.goto(site);
  await page.fill("#text", "solution(2, 2, ['AA', 'AA'])\nsolution([[1,0,0],[1,1,1]])");
  await page.getByRole("button", { name: "2. Block Game" }).click();
  await expect(boardText(playerOn(page))).toHaveText("1 0 0 1 1 1");
  await expect(page.locator("#puzzles [aria-pressed=true]")).toHaveText("Block Game");
});

test("opening a link, and even editing it, leaves the draft within reach", async ({
  page,
  site,
}) => {
  await page.goto(site);
  await page.fill("#text", "QQ/QQ");
  await page.goto(`${site}#board=AB/CD`);
  await page.reload();
  await expect(page.locator("#text")).toHaveValue("AB\nCD");
  await page.fill("#text", "AB\nCE");
  await click(page, "Back to my draft");
  await expect(page.locator("#text")).toHaveValue("QQ/QQ");
  await click(page, "Back to my draft");
  await expect(page.locator("#text")).toHaveValue("AB\nCE");
});

test("pasted code outlives an edit of its board, even with no storage", async ({ page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await page.goto(site);
  await page.fill("#text", "solution(2, 2, ['AA', 'AB'])  # mine");
  await expect(page.locator("#status")).toContainText("could not be saved");
  for (const name of ["Edit", "Clear", "Board", "Back to my draft"]) await click(page, name);
  await expect(page.locator("#text")).toHaveValue("solution(2, 2, ['AA', 'AB'])  # mine");
});

for (const file of ["dist/index.html", "dist/blockstep-standalone.html"]) {
  test(`${file} works from a file, exporters included`, async ({ page }) => {
    await page.goto(fileUrl(file));
    await click(page, "Explain");
    await expect(page.locator(".pseudocode")).toBeVisible();
    await click(page, "Share");
    await expect(page.getByRole("button", { name: "Download" })).toBeVisible();
    await expect(page.getByLabel("Public address")).toBeHidden();
    await click(page, "Link");
    await expect(page.locator("dialog .notice")).toContainText("Readers cannot reach");
  });
}

test("the unbuilt page says how to build it", async ({ page }) => {
  await page.goto(fileUrl("www/index.html"));
  await expect(page.getByText("npm start").first()).toBeVisible();
});
