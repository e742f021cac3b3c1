// What each page does before, and without, the parts that arrive later.
import { gzippedBytes } from "../../scripts/bench/weight.mjs";
import {
  boardText,
  COLORS,
  countPixels,
  EXAMPLE,
  expect,
  expectAccessible,
  playerOn,
  stateOf,
  test,
} from "./fixtures.js";
import { javascript, paste } from "./solutions/paste.js";

/** In gzipped bytes: for the main page to play, and for the checker to take a paste. */
const BUDGETS = { "index.html": 180_000, "check.html": 250_000 };
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Opens a page with its engine held back. Returns what lets that through. */
async function openEarly(page, site, file, fragment = "") {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const loaded = [];
  page.on("response", (response) => loaded.push(response.url().slice(site.length)));
  await page.route("**/*-wasm.js", (route) => released.then(() => route.continue()));
  await page.goto(site + file + fragment, { waitUntil: "domcontentloaded" });
  return () => {
    const needed = file === "index.html" ? [...loaded, "assets/page-wasm.js"] : loaded;
    const bytes = needed.reduce((sum, name) => sum + gzippedBytes(name), 0);
    expect(loaded.length).toBeGreaterThan(2);
    expect(bytes).toBeLessThan(BUDGETS[file]);
    release();
  };
}

test("the main page says that it is loading, and plays nothing but the link's board", async ({
  page,
  site,
}) => {
  const release = await openEarly(page, site, "index.html", `#lang=ko&round=1&board=${EXAMPLE}`);
  await expect(page.locator("#loading")).toHaveText("불러오는 중…");
  await expect(playerOn(page)).toBeHidden();
  for (const name of ["블록 게임", "해설", "공유"]) await expect(button(page, name)).toBeDisabled();
  await expectAccessible(page);
  release();
  expect(await stateOf(playerOn(page))).toMatchObject({ round: 1, score: 6 });
  await expect.poll(() => countPixels(playerOn(page), COLORS.C)).toBeGreaterThan(1000);
  await expect(page.locator("#loading")).toBeHidden();
  await button(page, "해설").click();
  await expect(page.locator(".pseudocode")).toBeVisible();
});

test("a board that is pasted before the engine arrives is kept", async ({ page, site }) => {
  const release = await openEarly(page, site, "index.html");
  await page.fill("#text", "['XXY', 'XXZ']");
  release();
  await expect(boardText(playerOn(page))).toHaveText("XXY XXZ");
  await expect(page.locator("#text")).toHaveValue("['XXY', 'XXZ']");
});

test("a typo that is made before the engine arrives is brought into view", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const release = await openEarly(page, site, "index.html");
  await page.fill("#text", `${"AAB\n".repeat(12)}A?B`);
  release();
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test("what is typed before the engine arrives outlasts a reload", async ({ page, site }) => {
  await page.route("**/*-wasm.js", (route) => route.abort(), { times: 1 });
  await page.goto(`${site}#board=${EXAMPLE}`);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.fill("#text", "QQ/QQ");
  await page.reload();
  await expect(page.locator("#text")).toHaveValue("QQ/QQ");
  await expect(boardText(playerOn(page))).toHaveText("QQ QQ");
});

test("a link that is opened before the engine arrives leaves what was typed within reach", async ({
  page,
  site,
}) => {
  const release = await openEarly(page, site, "index.html");
  await page.fill("#text", "QQ/QQ");
  await page.evaluate(() => {
    location.hash = "board=AB/CD";
    return new Promise((resolve) => addEventListener("hashchange", () => resolve()));
  });
  release();
  await expect(page.locator("#text")).toHaveValue("AB\nCD");
  await button(page, "Back to my draft").click();
  await expect(page.locator("#text")).toHaveValue("QQ/QQ");
});

test("the checker takes a paste and a press within its budget", async ({ page, site }) => {
  const release = await openEarly(page, site, "check.html");
  await paste(page, javascript("friends4", "fourEach"));
  await page.click("#run");
  release();
  await expect(page.locator("#result h2")).toHaveText("Wrong on this board", { timeout: 30_000 });
});

test("an engine that fails to load says so, and can be tried again", async ({ page, site }) => {
  await page.route("**/*-wasm.js", (route) => route.abort(), { times: 1 });
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await button(page, "Try again").click();
  await button(page, "Block Game").click();
  await expect(page.locator("#status")).toHaveText("Block Game, 10 rows × 10 columns");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const saveData of [false, true])
  test(`Python ${saveData ? "waits, to save data" : "starts as soon as it is pasted"}`, async ({
    page,
    site,
  }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "connection", { value }), {
      saveData,
    });
    await page.goto(`${site}check.html`, { waitUntil: "networkidle" });
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await paste(page, "def solution(board):\n    return 0");
    await expect(button(page, "Block Game")).toHaveAttribute("aria-pressed", "true");
    if (saveData) expect(asked.join()).not.toContain("python/");
    else await expect.poll(() => asked.join()).toContain("python/");
  });
