import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzippedBytes } from "../../scripts/bench/weight.mjs";
import {
  boardText,
  COLORS,
  countPixels,
  EXAMPLE,
  expect,
  expectAccessible,
  playerOn,
  root,
  stateOf,
  stopTime,
  test,
} from "./fixtures.js";

/** The most that a post should have to load, in gzipped bytes. */
const BUDGET = 48_769;
const tag = (attributes = "") =>
  `<blockstep-player board="${EXAMPLE}" ${attributes}></blockstep-player>`;
const expectDrawn = (player) =>
  expect.poll(() => countPixels(player, COLORS.A)).toBeGreaterThan(100);

test("the player is within its weight budget", () => {
  expect(gzippedBytes("blockstep.js")).toBeLessThan(BUDGET);
});

test("it works in a sandboxed frame, and from a file", async ({ page, post, site }) => {
  await post(
    `<iframe sandbox="allow-scripts" height="500" srcdoc='<script src="${site}blockstep.js"></script>${tag()}'></iframe>`,
  );
  await expectDrawn(playerOn(page.frameLocator("iframe")));
  await page.goto(pathToFileURL(join(root, "dist/examples/post.html")).href);
  await expectDrawn(playerOn(page));
  expect((await stateOf(page.locator("blockstep-player").last())).rounds).toBe(3);
  const widths = await page
    .locator("img")
    .evaluateAll((images) => images.map((image) => image.naturalWidth > 500));
  expect(widths).toEqual(new Array(7).fill(true));
  await expectAccessible(page);
});

test("200 players share one instance, with the script included twice", async ({
  page,
  post,
  site,
}) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = (...args) => ++window.instances && instantiate(...args);
  });
  const script = `<script src="${site}blockstep.js"></script>`;
  await post(`${script}${tag().repeat(200)}${script}`);
  const last = page.locator("blockstep-player").last();
  expect((await stateOf(last)).rounds).toBe(2);
  await expectDrawn(last);
  expect(await page.evaluate(() => window.instances)).toBe(1);
});

test("rough host CSS stays out, and custom properties get in", async ({ page, post, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await post(`<style>* { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 9px; direction: rtl }
    body { display: flex } button, canvas, p { display: none !important }
    blockstep-player { --blockstep-accent: rgb(1, 2, 3) }</style><script src="${site}blockstep.js"></script>${tag()}`);
  const player = playerOn(page);
  await expectDrawn(player);
  await expect(player.getByRole("status")).toHaveCSS("font-size", "14px");
  await expect(player.getByRole("status")).toHaveCSS("letter-spacing", "normal");
  await expect(player.getByRole("button", { name: "Play" })).toHaveCSS(
    "background-color",
    "rgb(1, 2, 3)",
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("it survives a closed fold, a move, and being removed and added", async ({
  page,
  post,
  site,
}) => {
  await post(
    `<script src="${site}blockstep.js"></script><div id="fold" hidden>${tag('round="1"')}</div><div id="other"></div>`,
  );
  const player = playerOn(page);
  expect((await stateOf(player)).round).toBe(1);
  const expectRoundOne = () =>
    expect.poll(() => countPixels(player, COLORS.C)).toBeGreaterThan(100);
  await page.evaluate(() => fold.removeAttribute("hidden"));
  await expectRoundOne();
  await player.evaluate((element) => other.append(element));
  await expectRoundOne();
  const widthWhileOut = await player.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    const { width } = element.shadowRoot.querySelector("canvas");
    fold.append(element);
    return width;
  });
  await expectRoundOne();
  expect([widthWhileOut, (await stateOf(player)).round]).toEqual([0, 1]);
});

test("autoplay runs only while in view", async ({ page, post, site }) => {
  await stopTime(page);
  await post(
    `<script src="${site}blockstep.js"></script><div style="height: 3000px"></div>${tag("autoplay")}`,
  );
  const player = playerOn(page);
  await stateOf(player);
  await page.clock.runFor(5000);
  expect((await stateOf(player)).round).toBe(0);
  await player.evaluate((element) => element.scrollIntoView());
  await expect
    .poll(() => page.clock.runFor(500).then(() => stateOf(player)))
    .toMatchObject({ round: 2 });
});

test("out of view, a game that was started ends without taking a frame", async ({
  page,
  post,
  site,
}) => {
  await post(
    `<script src="${site}blockstep.js"></script><div style="height: 3000px"></div>${tag('speed="8"')}`,
  );
  const frames = await playerOn(page).evaluate(async (player) => {
    let frames = 0;
    window.requestAnimationFrame = () => ++frames;
    player.play();
    await new Promise((resolve) => player.addEventListener("end", resolve));
    return frames;
  });
  expect([frames, (await stateOf(playerOn(page))).score]).toEqual([0, 14]);
});

test("a bad board shows its message, as text, in that player alone", async ({
  page,
  post,
  site,
}) => {
  await post(
    `<script src="${site}blockstep.js"></script><blockstep-player board='[["A","<img>"]]'></blockstep-player>${tag()}`,
  );
  await expect(page.getByRole("alert")).toHaveText(/Row 0, column 1: “<img>” is not a tile/);
  expect((await stateOf(playerOn(page))).error).toBe("bad_tile");
  await expectDrawn(page.locator("blockstep-player").last());
});

test("where wasm is blocked, the board is text", async ({ page, post, site }) => {
  await post(`<script>document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content: "script-src ${site}" }))</script>
    <script src="${site}blockstep.js"></script>${tag()}`);
  await expect(page.getByRole("alert")).toContainText("cannot run WebAssembly");
  await expect(boardText(playerOn(page))).toBeVisible();
  await expect(boardText(playerOn(page))).toHaveText("CCBDE AAADE AAABF CCBBF");
});

for (const [width, height] of [
  [300, 150],
  [240, 600],
  [900, 400],
]) {
  test(`embed.html fits a frame of ${width}×${height}`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`${site}embed.html#board=${EXAMPLE}&round=0`);
    await expectDrawn(playerOn(page));
    for (const part of ["canvas", ".caption", ".play", "select"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("link")).toHaveAttribute(
      "href",
      `index.html#board=${EXAMPLE}&round=0`,
    );
    await expectAccessible(page);
  });
}

test("the example draws a game from next_step() alone", async ({ page, site }) => {
  await page.goto(`${site}examples/own-canvas.html`);
  await expect(page.locator("output")).toHaveText("14");
  const drawn = await page
    .locator("canvas")
    .evaluate((canvas) =>
      [10, 270].map((x) => canvas.getContext("2d").getImageData(x, 200, 1, 1).data[3]),
    );
  expect(drawn).toEqual([0, 255]);
});
