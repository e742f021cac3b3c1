import {
  boardText,
  COLORS,
  countPixels,
  EXAMPLE,
  expect,
  PIECES,
  pictureOf,
  playerOn,
  stateOf,
  stopTime,
  test,
} from "./fixtures.js";

async function open({ page, post, site }, attributes = `board="${EXAMPLE}"`) {
  await post(
    `<script src="${site}blockstep.js"></script><blockstep-player style="max-width: 600px" ${attributes}></blockstep-player>`,
  );
  await stateOf(playerOn(page));
  return playerOn(page);
}
const press = (player, name) =>
  player.getByRole("button", { name, exact: true }).dispatchEvent("click");

test("squares are outlined, vanish, and the tiles above fall", async ({ page, post, site }) => {
  await stopTime(page);
  const player = await open({ page, post, site });
  const start = await pictureOf(player);
  const tilesC = await countPixels(player, COLORS.C);
  expect(await countPixels(player, COLORS.cyan)).toBe(0);
  await press(player, "Next round");
  await page.clock.runFor(440);
  expect(await countPixels(player, COLORS.white)).toBeGreaterThan(500);
  expect(await countPixels(player, COLORS.cyan)).toBeGreaterThan(500);
  await expect(player.locator(".caption")).toContainText("2 squares found");
  await expect(player.getByRole("status")).toContainText("cleared 6 cells");
  await page.clock.runFor(470);
  await expect(player.locator(".caption")).toContainText("6 cells clear");
  expect(await countPixels(player, COLORS.A)).toBe(0);
  const hanging = await pictureOf(player);
  await page.clock.runFor(600);
  expect(await pictureOf(player)).not.toBe(hanging);
  expect(await countPixels(player, COLORS.C)).toBe(tilesC);
  await expect(boardText(player)).toHaveText("...DE ...DE CCBBF CCBBF");
  await press(player, "Previous round");
  await page.clock.runFor(500);
  expect(await pictureOf(player)).toBe(start);
});

test("black blocks drop into a piece, which then goes", async ({ page, post, site }) => {
  await stopTime(page);
  const player = await open({ page, post, site }, `board="${PIECES}"`);
  const first = await countPixels(player, COLORS.A);
  expect([first > 1000, await countPixels(player, COLORS.black)]).toEqual([true, 0]);
  await press(player, "Next round");
  await page.clock.runFor(920);
  expect(await countPixels(player, COLORS.black)).toBeGreaterThan(3000);
  await page.clock.runFor(600);
  expect(await countPixels(player, COLORS.A)).toBeGreaterThan(0.95 * first);
  expect(await countPixels(player, COLORS.black)).toBe(0);
});

test("motion follows the clock, and the speed can change in mid-play", async ({
  page,
  post,
  site,
}) => {
  await stopTime(page);
  const player = await open({ page, post, site });
  await player.evaluate((element) => {
    window.events = [];
    for (const name of ["step", "end"])
      element.addEventListener(name, ({ detail }) =>
        events.push([name, detail.round, detail.score]),
      );
  });
  await press(player, "Play");
  await page.clock.runFor(100);
  // One late frame must cover the same ground as many on time.
  for (const _ of [1, 2]) await page.clock.fastForward(900);
  expect((await stateOf(player)).round).toBe(2);
  await player.getByRole("combobox").selectOption("4");
  await page.clock.runFor(400);
  expect(await page.evaluate(() => events)).toEqual([
    ["step", 1, 6],
    ["step", 2, 14],
    ["end", 2, 14],
  ]);
  await expect(player.locator(".result")).toHaveText("Answer 14");
  await expect(player).not.toHaveAttribute("round");
});

test("any control at any moment ends on the picture of its round", async ({ page, post, site }) => {
  await stopTime(page);
  const player = await open({ page, post, site }, 'board="AA/BB/CC/CC/BB/AA"');
  const pictures = [];
  for (const round of [0, 1, 2, 3]) {
    await player.evaluate((element, round) => element.seek(round), round);
    pictures.push(await pictureOf(player));
  }
  const moves = {
    next: (round) => Math.min(round + 1, 3),
    previous: (round) => Math.max(round - 1, 0),
  };
  for (const first of ["play", "next", "previous"]) {
    for (const [delay, pause] of [
      [30, false],
      [250, true],
      [1500, false],
    ]) {
      for (const [second, move] of Object.entries(moves)) {
        await player.evaluate((element, first) => [element.seek(1), element[first]()], first);
        await page.clock.fastForward(Math.min(delay, 750));
        await page.clock.fastForward(Math.max(delay - 750, 1));
        const before = (await stateOf(player)).round;
        await player.evaluate(
          (element, [pause, second]) => [pause && element.pause(), element[second]()],
          [pause, second],
        );
        for (const _ of [1, 2]) await page.clock.fastForward(900);
        expect((await stateOf(player)).round).toBe(move(before));
        expect(await pictureOf(player), `${first}, ${delay} ms, ${second}`).toBe(
          pictures[move(before)],
        );
      }
    }
  }
});

test("no frame is scheduled while paused, and a loop starts again", async ({
  page,
  post,
  site,
}) => {
  await stopTime(page);
  const player = await open({ page, post, site }, 'board="AA/AA" loop');
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requested = 0;
    window.requestAnimationFrame = (callback) => ++window.requested && request(callback);
  });
  await press(player, "Play");
  await page.clock.runFor(1400 + 2000 + 200);
  expect((await stateOf(player)).round).toBe(0);
  await press(player, "Pause");
  const requested = await page.evaluate(() => window.requested);
  await page.clock.runFor(2000);
  expect([requested > 100, await page.evaluate(() => window.requested)]).toEqual([true, requested]);
});

test("the keyboard works inside the player, and only there", async ({ page, post, site }) => {
  const player = await open({ page, post, site });
  await page.keyboard.press("ArrowRight");
  expect((await stateOf(player)).round).toBe(0);
  await page.keyboard.press("Tab");
  for (const [key, round] of [
    ["ArrowRight", 1],
    ["End", 2],
    ["ArrowLeft", 1],
    ["Home", 0],
    ["Space", 1],
  ]) {
    await page.keyboard.press(key);
    // Playing begins with the next frame.
    await expect.poll(async () => (await stateOf(player)).round, key).toBe(round);
  }
  await player.getByRole("slider").press("End");
  await expect(player.locator(".result")).toHaveText("Answer 14");
});

test("attributes and properties are live", async ({ page, post, site }) => {
  const player = await open(
    { page, post, site },
    `board="${EXAMPLE}" round="1" speed="3" lang="ko" theme="dark"`,
  );
  expect(await stateOf(player)).toEqual({ round: 1, rounds: 2, score: 6 });
  await expect(player.getByRole("combobox", { name: "재생 속도" })).toHaveValue("3");
  await expect(player.locator(".frame")).toHaveCSS("background-color", "rgb(35, 39, 55)");
  const renewed = await player.evaluate((element) => {
    const before = element.ready;
    Object.assign(element, {
      board: [
        [1, 0, 0],
        [1, 1, 1],
      ],
      lang: "en",
      theme: "light",
      round: 0,
      loop: true,
    });
    return element.ready !== before;
  });
  expect([renewed, await stateOf(player)]).toEqual([true, { round: 0, rounds: 1, score: 0 }]);
  await expect(player).toHaveAttribute("loop", "");
  await expect(player.locator(".frame")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await player.evaluate((element) => element.setAttribute("puzzle", "friends4"));
  expect((await stateOf(player)).error).toBe("bad_tile");
});

test("a board can be the element's text, and properties can come before the script", async ({
  page,
  post,
  site,
}) => {
  await post(`<blockstep-player>AAB<br>AAC</blockstep-player><blockstep-player id="early"></blockstep-player>
    <script>Object.assign(early, { board: "${EXAMPLE}", round: 2 })</script><script src="${site}blockstep.js"></script>`);
  expect(await stateOf(page.locator("#early"))).toEqual({ round: 2, rounds: 2, score: 14 });
  await expect(boardText(playerOn(page))).toHaveText("AAB AAC");
  await playerOn(page).evaluate((element) => element.replaceChildren("XY/ZW"));
  await expect(boardText(playerOn(page))).toHaveText("XY ZW");
});

test("all 26 letters are drawn differently", async ({ page, post, site }) => {
  const player = await open({ page, post, site });
  const glyphs = await player.evaluate(async (element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const glyphs = new Set();
    for (const board of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
      await Object.assign(element, { board }).ready;
      // Light or dark only, so that colour cannot help.
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      glyphs.add(
        new Uint32Array(data.buffer)
          .map((pixel) => ((pixel >> 8) & 255) + (pixel & 255) > 150)
          .join(""),
      );
    }
    return glyphs.size;
  });
  expect(glyphs).toBe(26);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2.625, hasTouch: true });

  test("the canvas has a pixel for each of the screen's, and touch works", async ({
    page,
    post,
    site,
  }) => {
    const player = await open({ page, post, site });
    const [pixels, width] = await player
      .locator("canvas")
      .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
    expect(pixels).toBe(Math.round(width * 2.625));
    await player.getByRole("button", { name: "Next round" }).tap();
    expect((await stateOf(player)).round).toBe(1);
    await expect(player.locator("canvas")).toHaveCSS("touch-action", "auto");
  });
});

test("with reduced motion, nothing autoplays and a step is immediate", async ({
  page,
  post,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stopTime(page);
  const player = await open({ page, post, site }, `board="${EXAMPLE}" autoplay`);
  await page.clock.runFor(3000);
  expect((await stateOf(player)).round).toBe(0);
  await press(player, "Next round");
  expect(await countPixels(player, COLORS.A)).toBe(0);
});

for (const [board, pictures] of [
  [
    EXAMPLE,
    [
      ["find", "2 squares found", { A: true, cyan: true }],
      ["clear", "6 cells clear", { A: false, hole: true }],
      ["fall", "above the holes fall", { A: false, cyan: false }],
      [null, "have settled", { A: false, hole: false }],
    ],
  ],
  [
    PIECES,
    [
      ["find", "open to the sky for piece 2", { black: false }],
      ["fall", "Black blocks drop", { black: true }],
      ["clear", "removes piece 2", { black: false, hole: true }],
      ["nonsense", "removed piece 2", { hole: false }],
    ],
  ],
]) {
  test(`a phase of ${board} holds its own picture and caption`, async ({ page, post, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const player = await open({ page, post, site }, `board="${board}" round="1" phase="find"`);
    const seen = new Set();
    for (const [phase, caption, colors] of pictures) {
      await player.evaluate((element, phase) => Object.assign(element, { phase }).ready, phase);
      await expect(player.locator(".caption")).toContainText(caption);
      for (const [name, isThere] of Object.entries(colors))
        expect((await countPixels(player, COLORS[name])) > 200, `${name} in ${phase}`).toBe(
          isThere,
        );
      expect((await stateOf(player)).round).toBe(1);
      seen.add(await pictureOf(player));
    }
    expect(seen.size).toBe(4);
  });
}

test("a line runs from a blocked gap up to what blocks it", async ({ page, post, site }) => {
  const firstPiece = async (board) =>
    countPixels(await open({ page, post, site }, `board="${board}"`), COLORS.A);
  // In both, a piece that can go keeps the game from being over, and the others from being hatched.
  const unblocked = await firstPiece("....../....../....../....../1..3../111333");
  const covered = await firstPiece("222.../2...../....../....../1..3../111333");
  expect(covered - unblocked).toBeGreaterThan(500);
});
