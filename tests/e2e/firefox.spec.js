// A short run in the machine's own Firefox: the page, an embed, a GIF, a check and a replay.
// Playwright drives only its own build of Firefox, which it would have to download.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/setup/browser.mjs";
import { test as base, EXAMPLE, expect } from "./fixtures.js";

const executablePath = findFirefox();

const test = base.extend({
  tab: async ({ browserName: _ }, use) => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath });
    const tab = await browser.newPage();
    const problems = [];
    tab.on("pageerror", ({ message }) => problems.push(message));
    await tab.setViewport({ width: 1280, height: 800 });
    await use(tab);
    await browser.close();
    expect(problems).toEqual([]);
  },
});
test.skip(!executablePath && !process.env.CI, "Firefox is not installed");

const textOf = (tab, selector) => () =>
  tab.evaluate((selector) => document.querySelector(selector)?.textContent, selector);

/** The player's caption, and how many colours its board has. */
const shownBy = (tab) => () =>
  tab.evaluate(() => {
    const { shadowRoot } = document.querySelector("blockstep-player");
    const canvas = shadowRoot?.querySelector("canvas");
    if (!canvas?.width) return undefined;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return {
      caption: shadowRoot.querySelector(".caption").textContent,
      isDrawn: new Set(new Uint32Array(data.buffer)).size > 100,
    };
  });

test("the page plays and makes a GIF, and an embed holds its phase", async ({
  tab,
  site,
  folder,
}) => {
  await tab.goto(`${site}#lang=en&autoplay&speed=8&board=${EXAMPLE}`);
  await expect
    .poll(shownBy(tab))
    .toEqual({ caption: expect.stringContaining("answer is 14"), isDrawn: true });
  await tab.click("#share");
  await expect
    .poll(() => tab.evaluate(() => document.querySelector("dialog img")?.naturalWidth))
    .toBe(440);

  const post = join(folder, "post.html");
  writeFileSync(
    post,
    `<!doctype html><html lang="en"><script src="${site}blockstep.js"></script><blockstep-player board="${EXAMPLE}" round="1" phase="find"></blockstep-player>`,
  );
  await tab.goto(pathToFileURL(post).href);
  await expect
    .poll(shownBy(tab))
    .toEqual({ caption: expect.stringContaining("2 squares"), isDrawn: true });
});

test("Python and JavaScript are checked and replayed", async ({ tab, site }) => {
  await tab.goto(`${site}check.html#lang=en`);
  for (const button of ["#sample", "#kinds [value=javascript]"]) {
    await tab.click(button);
    await expect
      .poll(textOf(tab, ".sentence"), { timeout: 90_000 })
      .toContain("Tiles do not fall all the way");
    expect((await textOf(tab, "#result")()).includes("Run on Python")).toBe(button === "#sample");
  }
});
