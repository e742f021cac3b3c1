import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "../../scripts/serve.mjs";
import { root } from "../../scripts/setup/system.mjs";

export { expect, root };
export const EXAMPLE = "CCBDE/AAADE/AAABF/CCBBF";
export const PIECES = "..../12../1222/11..";

export const test = base.extend({
  /** The built site's address. It is under a sub-path, as on most hosts. */
  site: [
    async ({ browserName: _ }, use) => {
      const server = await serve(root);
      await use(`${server.url}dist/`);
      server.close();
    },
    { scope: "worker" },
  ],

  folder: async ({ browserName: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "blockstep-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },

  /** Opens HTML as a post on a second origin. */
  post: async ({ page, folder }, use) => {
    const server = await serve(folder);
    await use(async (html) => {
      writeFileSync(
        join(folder, "index.html"),
        `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title><body>${html}`,
      );
      await page.goto(server.url);
    });
    server.close();
  },

  /** Every test fails on a page error, and on a request to any host but this machine. */
  page: async ({ page }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack ?? error.message));
    page.on(
      "request",
      (request) =>
        /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && problems.push(request.url()),
    );
    await use(page);
    expect(problems).toEqual([]);
  },
});

export const playerOn = (page) => page.locator("blockstep-player").first();

export function stateOf(player) {
  return player.evaluate(async (element) => {
    await customElements.whenDefined("blockstep-player");
    await element.ready;
    return {
      round: element.round,
      rounds: element.rounds,
      score: element.score,
      error: element.error?.code,
    };
  });
}

export const boardText = (player) => player.locator("pre");

/** How many pixels of the canvas have exactly this colour. */
export function countPixels(player, [red, green, blue]) {
  return player.locator("canvas").evaluate(
    (canvas, wanted) => {
      if (canvas.width === 0) return 0;
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
    },
    ((255 << 24) | (blue << 16) | (green << 8) | red) >>> 0,
  );
}

export const COLORS = {
  A: [255, 122, 133],
  C: [255, 201, 77],
  bad: [255, 77, 87],
  black: [75, 80, 100],
  hole: [255, 215, 106],
  white: [255, 255, 255],
  cyan: [61, 240, 255],
};
export const pictureOf = (player) =>
  player.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/** Hands the page's time to the test: from here on it passes only by `page.clock`. */
export async function stopTime(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ iframes: false }));
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
  ).toEqual([]);
}

export async function downloadFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}

/** Returns a function that gives a cell's place on screen, told from where the canvas is not bare. */
export async function cellsOn(canvas, rows, cols) {
  const board = await canvas.evaluate((canvas) => {
    const { width, height } = canvas;
    const pixels = new Uint32Array(
      canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer,
    );
    // A row or a column of the board is mostly tiles and sockets, and one of the indices is not.
    const span = (lines, length, pixelAt) => {
      const filled = (line) =>
        Array.from({ length }, (_, at) => pixelAt(line, at)).filter((pixel) => pixel !== pixels[0])
          .length;
      const counts = Array.from({ length: lines }, (_, line) => filled(line));
      const least = Math.max(...counts) / 2;
      return [
        counts.findIndex((count) => count > least),
        counts.findLastIndex((count) => count > least),
      ];
    };
    const scale = canvas.getBoundingClientRect().width / width;
    const across = span(width, height, (x, y) => pixels[y * width + x]);
    const down = span(height, width, (y, x) => pixels[y * width + x]);
    return [...across, ...down].map((pixel) => pixel * scale);
  });
  const [left, right, top, bottom] = board;
  return async (row, col) => {
    const { x, y } = await canvas.boundingBox();
    return [
      x + left + ((col + 0.5) * (right - left)) / cols,
      y + top + ((row + 0.5) * (bottom - top)) / rows,
    ];
  };
}
