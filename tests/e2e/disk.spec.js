// From the site's folder on disk to a finished post.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { GifReader } from "omggif";
import { downloadFrom, expect, expectAccessible, root, test } from "./fixtures.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const fileFrom = (page) => downloadFrom(page, page.getByRole("button", { name: "Download (" }));

test.beforeEach(({ page }) =>
  page.goto(`${pathToFileURL(join(root, "dist", "check.html"))}#figures`),
);

test("a Python solution becomes one zip of figures, with their Markdown", async ({ page }) => {
  test.slow();
  await page.click("#sample");
  await expect(page.locator("dialog img")).toHaveCount(4, { timeout: 100_000 });
  await expectAccessible(page);
  const whole = unzipSync(await fileFrom(page));
  const gifs = ["1-game.gif", "2-find_squares.gif", "3-drop.gif", "4-solution.gif"];
  expect(Object.keys(whole)).toEqual(["post.md", ...gifs]);
  const markdown = strFromU8(whole["post.md"]);
  expect(markdown.match(/(?<=^!\[.+\]\().*(?=\)$)/gm)).toEqual(gifs);
  expect(markdown).toMatch(/```python\ndef drop\(grid, m, n\):\n[^`]*y \+= 1\n```\n\n!\[def drop/);
  const drop = new GifReader(whole["3-drop.gif"]);
  const delays = Array.from({ length: drop.numFrames() }, (_, at) => drop.frameInfo(at).delay);
  expect(Math.min(...delays)).toBe(80);

  await page.getByLabel("find_squares").uncheck();
  await page.getByRole("combobox", { name: "Board" }).selectOption({ index: 1 });
  await expect(page.locator("dialog img")).toHaveCount(3, { timeout: 60_000 });
  const other = unzipSync(await fileFrom(page));
  expect(Object.keys(other)).toEqual(["post.md", "1-game.gif", "2-drop.gif", "3-solution.gif"]);
  const [fourRows, sixRows] = [whole, other].map((zip) => new GifReader(zip["1-game.gif"]));
  expect(sixRows.height).toBeGreaterThan(fourRows.height);
});

test("a right run's saved replay opens on the code and the board, in a post's frame", async ({
  page,
  folder,
}) => {
  await press(page, "JavaScript");
  await page.click("#sample");
  await press(page, "Close");
  await press(page, "Make a figure…");
  await press(page, "HTML file");
  const html = await fileFrom(page);
  expect(html.toString()).toMatch(/gifenc\n\nThe MIT License/);
  writeFileSync(join(folder, "a.html"), html);
  await page.goto(pathToFileURL(join(folder, "a.html")).href);
  for (const width of [340, 720, 1000]) {
    await page.setViewportSize({ width, height: 640 });
    for (const part of [".listing", ".boards", ".replay .play"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});
