import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { nestedRows, scatteredPieces, twoLetters } from "../../scripts/bench/boards.mjs";
import {
  boardText,
  COLORS,
  countPixels,
  downloadFrom,
  EXAMPLE,
  expect,
  playerOn,
  stateOf,
  test,
} from "./fixtures.js";

async function share({ page, site }, board, format, rest = "") {
  await page.goto("about:blank");
  await page.goto(
    `${site}#board=${typeof board === "string" ? board : JSON.stringify(board)}${rest}`,
  );
  await page.click("#share");
  await page.locator("dialog").getByRole("button", { name: format, exact: true }).click();
}
const snippetOn = (page) => page.locator("dialog textarea").inputValue();
const fileFrom = (page) => downloadFrom(page, page.getByRole("button", { name: "Download" }));

function pixelsNear(rgba, color) {
  let count = 0;
  for (let at = 0; at < rgba.length; at += 4)
    count += color.every((value, channel) => Math.abs(rgba[at + channel] - value) < 8);
  return count;
}

test("a link restores the board and the round, and any official board fits in 2,000 characters", async ({
  page,
  site,
}) => {
  await share({ page, site }, EXAMPLE, "Link", "&round=1");
  expect(await snippetOn(page)).toMatch(new RegExp(`#sum=\\w{5}&round=1&board=${EXAMPLE}$`));
  for (const board of [twoLetters(30), scatteredPieces(50, 200)]) {
    await share({ page, site }, board, "Link", "&round=3");
    const link = await snippetOn(page);
    const shown = await boardText(playerOn(page)).textContent();
    expect(link.length).toBeLessThan(1500);
    await page.goto("about:blank");
    await page.goto(link);
    expect((await stateOf(playerOn(page))).round).toBe(3);
    expect(await boardText(playerOn(page)).textContent()).toBe(shown);
  }
});

for (const format of ["Script", "iframe", "Self-contained"]) {
  test(`the ${format} snippet plays on another origin`, async ({ page, site, post }) => {
    await share({ page, site }, EXAMPLE, format);
    await page.getByLabel("Autoplay").uncheck();
    const snippet = await snippetOn(page);
    expect(snippet).not.toMatch(/\{[{%]/);
    expect(snippet.includes(site)).toBe(format !== "Self-contained");
    await post(snippet);
    const player = playerOn(format === "iframe" ? page.frameLocator("iframe") : page);
    await expect.poll(() => countPixels(player, COLORS.A)).toBeGreaterThan(1000);
  });
}

test("the platform decides the route, and the address setting is kept and stays text", async ({
  page,
  site,
}) => {
  await share({ page, site }, EXAMPLE, "Notion");
  const chosen = page.getByRole("group", { name: "Format" }).locator("[aria-pressed=true]");
  await expect(chosen).toHaveText("GIF");
  await page.getByLabel("Public address").fill('https://blog.example/a"b<c');
  await expect(page.locator("dialog .notice")).toBeHidden();
  await share({ page, site }, EXAMPLE, "Notion");
  expect(await snippetOn(page)).toMatch(/^https:\/\/blog\.example\/a%22b%3Cc\/embed\.html#sum=/);
  await page.getByRole("button", { name: "velog" }).click();
  await expect(chosen).toHaveText("GIF");
  await expect(page.getByRole("button", { name: "Script" })).toHaveCount(0);
  await page.getByLabel("Public address").fill("javascript:alert(1)");
  await expect(page.locator("dialog .notice")).toContainText("must start with https://");
});

test("the GIF loops, holds its ends, and shows the game", async ({ page, site }) => {
  await share({ page, site }, "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ", "GIF");
  const bytes = await fileFrom(page);
  const gif = new GifReader(bytes);
  const delays = Array.from({ length: gif.numFrames() }, (_, frame) => gif.frameInfo(frame).delay);
  expect([
    bytes.length < 500_000,
    gif.loopCount(),
    delays[0],
    delays.at(-1),
    Math.min(...delays),
  ]).toEqual([true, 0, 120, 250, 4]);
  const picture = new Uint8Array(gif.width * gif.height * 4);
  const tilesR = delays.map((_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, picture);
    return frame % (delays.length - 1) === 0 ? pixelsNear(picture, [220, 199, 161]) : 0;
  });
  // Of eight R tiles, one is left.
  expect(tilesR[0] / tilesR.at(-1)).toBeCloseTo(8, 0);
});

test("a long game's GIF stays within dev.to's limits, and can be cancelled", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#board=${new Array(30).fill("A".repeat(30)).join("/")}`);
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Long chain").check();
  await page.getByRole("button", { name: "Generate" }).click();
  expect((await stateOf(playerOn(page))).rounds).toBeGreaterThan(40);
  await page.click("#share");
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  const gif = new GifReader(await fileFrom(page));
  expect([
    gif.numFrames() > 400,
    gif.numFrames() <= 500,
    Math.max(gif.width, gif.height) <= 4096,
  ]).toEqual([true, true, true]);
});

test("a board too large for a GIF gets a message", async ({ page, site }) => {
  await share({ page, site }, nestedRows(130), "GIF");
  await expect(page.getByRole("alert")).toContainText("too large");
});

test("the storyboard has a panel for each round and the end", async ({ page, site }) => {
  await share({ page, site }, EXAMPLE, "Storyboard");
  const sheet = PNG.sync.read(await fileFrom(page));
  const panels = [0, 1, 2].map((index) => {
    const panel = new PNG({ width: Math.floor(sheet.width / 3), height: sheet.height });
    PNG.bitblt(sheet, panel, index * panel.width, 0, panel.width, panel.height);
    return [
      pixelsNear(panel.data, COLORS.A) > 0,
      pixelsNear(panel.data, COLORS.C) > 10_000,
      pixelsNear(panel.data, COLORS.cyan) > 0,
    ];
  });
  expect(panels).toEqual([
    [true, true, true],
    [false, true, false],
    [false, false, false],
  ]);
});

test("the rounds are written as Markdown", async ({ page, site }) => {
  await share({ page, site }, "BC/AA/AA", "Markdown");
  expect(await snippetOn(page)).toBe(
    [
      "### Friends 4 Block (3×2)",
      "**Start**",
      "```text\nBC\nAA\nAA\n```",
      "**Round 1** (Score 4): 1 square clears 4 cells.",
      "```text\n..\n..\nBC\n```",
      "No 2×2 square is left, so the answer is 4.\n",
    ].join("\n\n"),
  );
});
