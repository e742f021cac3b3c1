// The player in the layouts and the pages that real posts have.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { COLORS, countPixels, EXAMPLE, expect, playerOn, stateOf, test } from "./fixtures.js";

const TAG = `<blockstep-player board="${EXAMPLE}"></blockstep-player>`;
const scriptOf = (site) => `<script src="${site}blockstep.js"></script>`;
const expectDrawn = (player) =>
  expect.poll(() => countPixels(player, COLORS.A)).toBeGreaterThan(500);

test.use({ viewport: { width: 360, height: 640 } });

test("it has a board and whole controls in any layout", async ({ page, post, site }) => {
  const layouts = [
    `<table><tr><td>${TAG}</td></tr></table>`,
    `<table><tr><td>${TAG}</td><td>${TAG}</td></tr></table>`,
    `<div style="display: table">${TAG}</div>`,
    `<div style="display: inline-block">${TAG}</div>`,
    `<div style="display: flex; flex-direction: column; align-items: center"><div>${TAG}</div></div>`,
    `<div style="display: flex; gap: 8px">${TAG}${TAG}</div>`,
    `<div id="zoom" style="transform: scale(0)">${TAG}</div>`,
  ];
  await post(scriptOf(site) + layouts.join(""));
  await stateOf(playerOn(page));
  await page.locator("#zoom").evaluate((parent) => parent.removeAttribute("style"));
  for (const player of await page.locator("blockstep-player").all()) {
    await expectDrawn(player);
    const [whole, speed] = [
      await player.boundingBox(),
      await player.locator("select").boundingBox(),
    ];
    expect(speed.x + speed.width).toBeLessThan(whole.x + whole.width);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a tap on the board does not scroll to the controls, and the keys then work", async ({
  page,
  post,
  site,
}) => {
  await post(
    `${scriptOf(site)}<div style="height: 500px"></div>${TAG}<div style="height: 900px"></div>`,
  );
  await expectDrawn(playerOn(page));
  await page.mouse.click(180, 620);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.keyboard.press("ArrowRight");
  expect((await stateOf(playerOn(page))).round).toBe(1);
});

test("it takes its language from beyond a shadow root, and works under Trusted Types", async ({
  page,
  site,
  folder,
}) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'">`;
  // With no doctype, too.
  writeFileSync(
    join(folder, "a.html"),
    `<html lang="ko"><head>${policy}</head><body>${scriptOf(site)}<div><template shadowrootmode="open">${TAG}</template></div>`,
  );
  await page.goto(pathToFileURL(join(folder, "a.html")).href);
  await expectDrawn(playerOn(page));
  await expect(page.getByRole("button", { name: "재생", exact: true })).toBeVisible();
  expect((await playerOn(page).boundingBox()).height).toBeLessThan(500);
});

test("it keeps its styles in another document", async ({ page, post, site }) => {
  await post(`${scriptOf(site)}${TAG}<iframe width="340" height="500"></iframe>`);
  await expectDrawn(playerOn(page));
  await playerOn(page).evaluate((player) =>
    document.querySelector("iframe").contentDocument.body.append(player),
  );
  const moved = playerOn(page.frameLocator("iframe"));
  await expect(moved.locator(".play")).toHaveCSS("width", "48px");
  await expectDrawn(moved);
});

test("scripts may set things in any order, and call what they like", async ({
  page,
  post,
  site,
}) => {
  await post(scriptOf(site) + TAG);
  await stateOf(playerOn(page));
  const seen = await playerOn(page).evaluate(async (player) => {
    const rounds = [];
    const load = async (change) => {
      change();
      await player.ready;
      rounds.push(player.round);
    };
    await load(() => Object.assign(player, { round: 1, board: "BB/AA/AA/BB" }));
    await load(() => Object.assign(player, { board: "CC/AA/AA/CC" }));
    await load(() => Object.assign(player, { board: "DD/AA/AA/DD" }).seek(2n));
    await load(() => Object.assign(player, { board: "AB" }));
    let ends = 0;
    player.addEventListener("end", () => ++ends && player.play());
    player.play();
    return { rounds, ends };
  });
  expect(seen).toEqual({ rounds: [1, 0, 2, 0], ends: 1 });
});

test.describe("in Korean", () => {
  test.use({ locale: "ko-KR", viewport: { width: 320, height: 640 } });

  test("a snippet stays Korean on an English page, and both pages fit 320 px", async ({
    page,
    post,
    site,
  }) => {
    for (const address of ["check.html", "#puzzle=blockgame"]) {
      await page.goto(site + address);
      if (address === "check.html")
        for (const name of ["블록 게임", "그 외"])
          await page.getByRole("button", { name, exact: true }).click();
      await expect(page.locator(".route, #samples button").first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
    const [brand, share] = [
      await page.locator(".brand").boundingBox(),
      await page.locator("#share").boundingBox(),
    ];
    expect(share.y).toBeLessThan(brand.y + brand.height);
    await page.click("#share");
    for (const name of ["플레이어", "스크립트"])
      await page.getByRole("button", { name, exact: true }).click();
    await page.getByLabel("공개 주소").fill("https://blog.example/");
    const snippet = await page.locator("dialog textarea").inputValue();
    await post(snippet.replace("https://blog.example/", site));
    await expect(page.getByRole("button", { name: "다음 라운드" })).toBeVisible();
  });
});
