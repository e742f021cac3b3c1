// The Predict tab, and its courses.
import init, { Friends4 } from "../../lib/index.js";
import {
  boardText,
  cellsOn,
  expect,
  expectAccessible,
  PIECES,
  playerOn,
  test,
} from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const words = (page) => page.locator(".guessing .words");

test.use({ reducedMotion: "reduce" });

test("a guess is made by keyboard, a miss gets its reason, and nothing gives the answer away", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#tab=predict&board=AAA/AAC`);
  await expect(words(page)).toContainText("Tap every tile");
  await expect(playerOn(page).locator(".tally")).toBeHidden();
  await page.keyboard.press("Tab");
  await page.getByRole("application").focus();
  for (const key of "Enter ArrowDown Enter ArrowRight Enter ArrowUp Enter ArrowRight Enter".split(
    " ",
  ))
    await page.keyboard.press(key);
  await page.keyboard.press("Tab");
  await expect(button(page, "Check")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(words(page)).toHaveText(
    "Not quite. (0, 2) stays: it touches a square, but is in none.",
  );
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("application")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(words(page)).toContainText("the answer is 4. You got 1 of 2 right.");
  await button(page, "Board").click();
  await expect(playerOn(page).locator(".tally")).toBeVisible();
});

test("a piece is chosen whole", async ({ page, site }) => {
  await page.goto(`${site}#tab=predict&board=${PIECES}`);
  await expect(words(page)).toContainText("Tap every piece");
  const at = await cellsOn(playerOn(page).locator("canvas"), 4, 4);
  await page.mouse.click(...(await at(2, 3)));
  await button(page, "Check").dblclick();
  await expect(words(page)).toContainText("Right! Tap every piece");
});

test("a course that is played rightly scores in full", async ({ page, site }) => {
  await init();
  await page.goto(`${site}#course=friends4`);
  const main = page.locator(".guessing .primary");
  for (let board = 1; board <= 6; board++) {
    await expect(page.locator(".course")).toContainText(`Board ${board} of 6`);
    await expect(words(page)).toHaveText(/^Tap every tile/);
    const game = new Friends4(await boardText(playerOn(page)).textContent());
    const rows = game.board();
    const at = await cellsOn(playerOn(page).locator("canvas"), rows.length, rows[0].length);
    for (let step = game.next_step(); step; step = game.next_step()) {
      for (const cell of step.cleared) await page.mouse.click(...(await at(...cell)));
      await main.click();
      await expect(words(page)).toContainText("Right! Tap every tile");
    }
    await button(page, "Nothing goes").click();
    await main.click();
  }
  await expect(page.getByRole("textbox")).toHaveValue(
    "blockstep Friends 4 Block 6/6\n✅✅✅✅✅✅",
  );
});

test("a miss outlasts another tab, a reload, the other language and the other puzzle", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#course=friends4`);
  await button(page, "Nothing goes").click();
  await expect(words(page)).toHaveText("Not quite. (1, 0) goes: it is in a 2×2 of one letter.");
  for (const name of ["Explain", "Predict", "한국어", "English", "Block Game", "Friends 4 Block"])
    await button(page, name).click();
  await expect(page.locator(".course")).toHaveText("Board 1 of 6✕");
  await page.reload();
  await expect(words(page)).toHaveText(/^Tap every tile/);
  const at = await cellsOn(playerOn(page).locator("canvas"), 3, 3);
  for (const cell of [
    [1, 0],
    [1, 1],
    [2, 0],
    [2, 1],
  ])
    await page.mouse.click(...(await at(...cell)));
  await button(page, "Check").click();
  await expect(words(page)).toContainText("Right! Tap");
  await button(page, "Nothing goes").click();
  await expect(words(page)).toContainText("You missed on this board.");
  await button(page, "Next board").click();
  await expect(page.locator(".course")).toHaveText("Board 2 of 6✕");
});

for (const viewport of [
  { width: 320, height: 520 },
  { width: 640, height: 360 },
])
  test(`a course's cells can be tapped at ${viewport.width}×${viewport.height}`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto(`${site}#course=blockgame`);
    for (const part of ["canvas", ".guessing"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    const at = await cellsOn(playerOn(page).locator("canvas"), 4, 4);
    expect((await at(0, 1))[0] - (await at(0, 0))[0]).toBeGreaterThan(44);
  });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 660 }, hasTouch: true });

  test("a course outlasts a reload, and ends with a score for a chat", async ({ page, site }) => {
    await page.goto(`${site}#course=blockgame`);
    for (let board = 1; board <= 6; board++) {
      await expect(page.locator(".course")).toContainText(`Board ${board} of 6`);
      if (board === 3) await page.reload();
      for (const part of ["canvas", ".guessing"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      const main = page.locator(".guessing .primary");
      for (;;) {
        await button(page, "Nothing goes").tap();
        const isOver = (await main.textContent()) !== "Go on";
        await main.tap();
        if (isOver) break;
      }
    }
    // Nothing goes on two of the boards.
    await expect(page.getByRole("textbox")).toHaveValue(
      /^blockstep Block Game 2\/6\n❌❌✅✅❌❌\nTripped on: the two gaps, /,
    );
    await expect(button(page, "Copy my score")).toBeInViewport();
    await button(page, "Try again").tap();
    await expect(page.locator(".course")).toContainText("Board 1 of 6");
  });
});

test("a course link from a chat opens the course, where it was left", async ({
  page,
  context,
  site,
}) => {
  await page.goto(site);
  // As format v2 kept it.
  await page.evaluate(() => sessionStorage.setItem("blockstep:v2:course:blockgame", "10"));
  await page.goto(`${site}?again#course=blockgame`);
  await expect(page.locator(".course")).toContainText("Board 3 of 6");
  const other = await context.newPage();
  await other.goto(`${site}#course=blockgame)에서`);
  await expect(other.locator(".course")).toContainText("Board 3 of 6");
});

test("every tab opens at the link's round", async ({ context, site }) => {
  for (const [tab, ready] of Object.entries({
    explain: ".pseudocode",
    predict: "#tool .card",
    edit: ".answer",
  })) {
    const page = await context.newPage();
    await page.goto(`${site}#tab=${tab}&board=CCBDE/AAADE/AAABF/CCBBF&round=2.`);
    await expect(page.locator(ready).first()).toBeVisible();
    expect(await page.locator("blockstep-player").evaluate(({ round }) => round), tab).toBe(2);
  }
});
