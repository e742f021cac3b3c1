import { readFileSync } from "node:fs";
import { join } from "node:path";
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
  PIECES,
  playerOn,
  root,
  stateOf,
  test,
} from "./fixtures.js";

const PUBLIC = "https://blog.example/tools/";

async function share({ page, site }, board, format, rest = "") {
  await page.goto("about:blank");
  await page.goto(
    `${site}#board=${typeof board === "string" ? board : JSON.stringify(board)}${rest}`,
  );
  await page.click("#share");
  const embedsPlayer = ["Script", "iframe", "Self-contained"].includes(format);
  for (const name of embedsPlayer ? ["Player", format] : [format])
    await page.locator("dialog").getByRole("button", { name, exact: true }).click();
  if (["Script", "iframe", "Link"].includes(format))
    await page.getByLabel("Public address").fill(PUBLIC);
}

/** With this machine's site in place of the public one. */
async function snippetOn(page) {
  const snippet = await page.locator("dialog textarea").inputValue();
  return snippet.replace(PUBLIC, new URL(".", page.url()).href);
}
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

test("with no public address, nothing that needs one can be copied", async ({ page, site }) => {
  const dialog = page.locator("dialog");
  const press = (name) => dialog.getByRole("button", { name, exact: true }).click();
  await page.goto(`${site}#figures`);
  await expect(dialog.locator("img")).toBeVisible();
  await page.getByLabel("Where do you write?").selectOption("Tistory");
  await expect(dialog.getByRole("group", { name: "Format" }).getByRole("button")).toHaveText([
    "GIF",
    "Scene",
    "Storyboard",
    "Markdown",
    "Player",
    "Link",
  ]);
  await press("Player");
  expect(await snippetOn(page)).not.toContain("127.0.0.1");
  await press("Script");
  await expect(dialog.locator("textarea")).toHaveCount(0);
  const script = await downloadFrom(
    page,
    page.getByRole("button", { name: "Download blockstep.js" }),
  );
  expect(script.equals(readFileSync(join(root, "dist", "blockstep.js")))).toBe(true);
  await page.getByLabel("Public address").fill("Https://skin.example/images/blockstep.js");
  expect(await snippetOn(page)).toContain('src="https://skin.example/images/blockstep.js"');
  await press("Link");
  await expect(dialog.locator(".notice")).toContainText("only the script");
  for (const typed of ["http://localhost:8080/", "javascript:alert(1)", ""]) {
    await page.getByLabel("Public address").fill(typed);
    await expect(dialog.locator("textarea")).toHaveCount(0);
  }
});

test("the platform decides the route, and the address setting is kept and stays text", async ({
  page,
  site,
}) => {
  const platform = page.getByLabel("Where do you write?");
  const chosen = page.getByRole("group", { name: "Format" }).locator("[aria-pressed=true]");
  await share({ page, site }, EXAMPLE, "Link");
  await platform.selectOption("Notion");
  await page.getByLabel("Public address").fill('https://blog.example/a"b<c');
  expect(await snippetOn(page)).toContain("https://blog.example/a%22b%3Cc/embed.html#sum=");
  await expect(page.locator("dialog .notice")).toBeHidden();
  await page.reload();
  await page.click("#share");
  await expect(chosen).toHaveText("Player");
  await platform.selectOption("velog");
  await expect(chosen).toHaveText("GIF");
  await expect(page.getByRole("button", { name: "Player" })).toHaveCount(0);
  await page.getByRole("button", { name: "Link", exact: true }).click();
  await page.getByLabel("Public address").fill("https://blog.example/blockstep-standalone.html");
  expect(await snippetOn(page)).toContain("https://blog.example/blockstep-standalone.html#sum=");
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

test("the storyboard has each phase of each round, and the end, in rows or in one column", async ({
  page,
  site,
}) => {
  const contents = (sheet, across, down) =>
    Array.from({ length: 7 }, (_, index) => {
      const panel = new PNG({
        width: Math.floor(sheet.width / across),
        height: Math.floor(sheet.height / down),
      });
      PNG.bitblt(
        sheet,
        panel,
        (index % across) * panel.width,
        Math.floor(index / across) * panel.height,
        panel.width,
        panel.height,
      );
      return ["A", "C", "cyan"]
        .filter((name) => pixelsNear(panel.data, COLORS[name]) > (name === "C" ? 3000 : 50))
        .join();
    });
  const expected = ["A,C,cyan", "C", "C", "C", "", "", ""];
  await share({ page, site }, EXAMPLE, "Storyboard");
  expect(contents(PNG.sync.read(await fileFrom(page)), 3, 3)).toEqual(expected);
  await page.getByLabel("One column").check();
  expect(contents(PNG.sync.read(await fileFrom(page)), 1, 7)).toEqual(expected);
  await share({ page, site }, nestedRows(30), "Storyboard");
  await page.getByLabel("One column").check();
  await expect(page.locator("dialog")).toContainText("Rounds 2 to 15 do not fit.");
  expect(PNG.sync.read(await fileFrom(page)).height).toBeLessThanOrEqual(4096);
});

test("one column holds all four rounds of an 8×6 board, or a range of them", async ({
  page,
  site,
}) => {
  await share(
    { page, site },
    "DDEFGH/CCFGHE/BBGHEF/AAHEFG/AAEFGH/BBFGHE/CCGHEF/DDHEFG",
    "Storyboard",
  );
  await page.getByLabel("One column").check();
  const whole = PNG.sync.read(await fileFrom(page));
  await expect(page.locator("dialog")).not.toContainText("do not fit");
  await page.getByRole("combobox", { name: /^From/ }).selectOption("Round 4");
  const last = PNG.sync.read(await fileFrom(page));
  expect(last.height / last.width).toBeLessThan(whole.height / whole.width / 2);
});

test("a game that was watched to its end is embedded from its start, and two frames fit a phone", async ({
  page,
  site,
  post,
}) => {
  await share({ page, site }, EXAMPLE, "iframe", "&round=2");
  const snippet = await snippetOn(page);
  expect(snippet).toMatch(/#sum=\w+&amp;autoplay&amp;loop&amp;board=/);
  await page.getByLabel("Start at this moment").check();
  expect(await snippetOn(page)).toContain("round=2");
  await page.setViewportSize({ width: 360, height: 640 });
  await post(`<div style="display: flex">${snippet}${snippet}</div>`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the first click after typing a caption downloads it, and a later round opens on its own words", async ({
  page,
  site,
}) => {
  await share({ page, site }, EXAMPLE, "GIF", "&round=1");
  const gif = new GifReader(await fileFrom(page));
  const picture = new Uint8Array(gif.width * gif.height * 4);
  const captions = [0, 1].map((frame) => {
    gif.decodeAndBlitFrameRGBA(frame, picture);
    return Buffer.from(picture.subarray(-40 * gif.width * 4));
  });
  expect(captions[0].equals(captions[1])).toBe(true);
  await page.getByText("More options").click();
  await page.getByRole("combobox", { name: "Caption" }).selectOption("My own");
  await page.getByLabel("My caption").pressSequentially("word ".repeat(39));
  expect(new GifReader(await fileFrom(page)).height).toBeGreaterThan(gif.height + 30);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a saved scene stays where a long press can save it", async ({ page, site }) => {
    await page.goto(`${site}#board=${EXAMPLE}`);
    await page.getByRole("button", { name: "Save this scene" }).tap();
    await expect(page.locator(".kept img")).toHaveAttribute("src", /^data:image\/png/);
    await expect(page.locator(".kept")).toContainText("press and hold");
  });
});

test("links and snippets keep the moment, and a link the tab and the cell", async ({
  page,
  site,
}) => {
  await share({ page, site }, EXAMPLE, "Script", "&round=1&phase=clear&tab=explain&cell=1,2");
  expect(await snippetOn(page)).toContain(
    `<blockstep-player board="${EXAMPLE}" round="1" phase="clear">`,
  );
  await page.getByRole("button", { name: "iframe" }).click();
  await page.getByLabel("Autoplay").check();
  expect(await snippetOn(page)).toContain("round=1&amp;phase=clear&amp;autoplay");
  await page.getByRole("button", { name: "Link", exact: true }).click();
  const link = await snippetOn(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".pseudocode [aria-current]")).toContainText("clear their cells");
  await expect(page.locator(".fate")).toContainText("board[1][2] = '.'");
  await page.click("#share");
  await page.evaluate(() => Object.assign(location, { hash: "#board=AA/AA" }));
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("a clip takes a range, a speed, a caption, a background and a size", async ({
  page,
  site,
}) => {
  const clip = async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download" }).click(),
    ]);
    const gif = new GifReader(readFileSync(await download.path()));
    const first = new Uint8Array(gif.width * gif.height * 4);
    gif.decodeAndBlitFrameRGBA(0, first);
    const length = Array.from(
      { length: gif.numFrames() },
      (_, frame) => gif.frameInfo(frame).delay,
    ).reduce((sum, delay) => sum + delay);
    return {
      name: download.suggestedFilename(),
      width: gif.width,
      height: gif.height,
      length,
      corner: first[0],
      hasA: pixelsNear(first, COLORS.A) > 1000,
    };
  };
  const choose = (name, option) =>
    page.locator("dialog").getByRole("combobox", { name }).first().selectOption(option);
  await share({ page, site }, EXAMPLE, "GIF");
  const whole = await clip();
  await choose(/^From/, "Round 2: Find");
  await choose(/^To/, "Round 2: Clear");
  const part = await clip();
  expect([whole.hasA, part.hasA, whole.corner, part.length < whole.length]).toEqual([
    true,
    false,
    255,
    true,
  ]);
  expect([whole.name, part.name]).toEqual([
    "blockstep-friends4-2mjt4-r1find-r2fall.gif",
    "blockstep-friends4-2mjt4-r2find-r2clear.gif",
  ]);
  await page.getByText("More options").click();
  await choose("Background", "Dark");
  await choose("Caption", "None");
  await page.getByLabel("Double size").check();
  await page
    .locator("dialog .field")
    .getByRole("combobox", { name: "Speed" })
    .selectOption("0.25×");
  const slow = await clip();
  expect([
    Math.round(slow.length / part.length),
    slow.width / part.width,
    slow.corner,
    slow.height < 2 * part.height,
  ]).toEqual([4, 2, 35, true]);
});

test("one click saves or copies the scene, with the selected cell and its reason", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const scene = async (rest) => {
    await page.goto("about:blank");
    await page.goto(`${site}#board=${PIECES}${rest}`);
    await stateOf(playerOn(page));
    return PNG.sync.read(
      await downloadFrom(page, page.getByRole("button", { name: "Save this scene" })),
    );
  };
  const [plain, dropped, selected] = [
    await scene(""),
    await scene("&round=1&phase=fall"),
    await scene("&cell=3,0"),
  ];
  const has = ({ data }, name) => pixelsNear(data, COLORS[name]) > 2000;
  expect(
    [plain, dropped, selected].map((sheet) => [has(sheet, "black"), has(sheet, "bad")]),
  ).toEqual([
    [false, false],
    [true, false],
    [false, true],
  ]);
  expect(selected.height).toBeGreaterThan(plain.height + 100);
  await page.getByRole("button", { name: "Copy this scene" }).click();
  await expect(page.locator("#scene")).toContainText("Copied");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    "image/png",
  ]);
});

test("the shape sheet opens from Explain", async ({ page, site }) => {
  await page.goto(`${site}#tab=explain&board=${PIECES}`);
  await page.click("details:has(.legend) > summary");
  await page.getByRole("button", { name: "Open the shape sheet" }).click();
  const { data } = PNG.sync.read(await fileFrom(page));
  expect(pixelsNear(data, COLORS.C) / pixelsNear(data, [170, 178, 194])).toBeCloseTo(5 / 7, 0);
  expect(pixelsNear(data, COLORS.C)).toBeGreaterThan(20 * 50 * 50);
  await expect(page.locator("dialog h2")).toHaveText("Shape sheet");
  await page.getByLabel("My code scans").selectOption("Column by column");
  expect(PNG.sync.read(await fileFrom(page)).data.equals(data)).toBe(false);
});

test("the rounds are written as Markdown", async ({ page, site }) => {
  await share({ page, site }, "BC/AA/AA", "Markdown");
  expect(await snippetOn(page)).toBe(
    [
      "### Friends 4 Block (3×2)",
      "**Start**",
      "```text\nBC\nAA\nAA\n```",
      "**Round 1** (Score 4): 4 cells clear.",
      "```text\n..\n..\nBC\n```",
      "No 2×2 square is left, so the answer is 4.\n",
    ].join("\n\n"),
  );
});
