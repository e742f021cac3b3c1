import { PNG } from "pngjs";
import {
  boardText,
  COLORS,
  cellsOn,
  countPixels,
  downloadFrom,
  EXAMPLE,
  expect,
  PIECES,
  playerOn,
  stateOf,
  test,
} from "./fixtures.js";

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Opens a tool, and returns a function that gives a cell's place on screen. */
async function openTool({ page, site }, board, tool) {
  await page.goto(`${site}#board=${board}`);
  await click(page, tool);
  const rows = board.split("/");
  await expect(page.locator("#tool section").first()).toBeVisible();
  return cellsOn(playerOn(page).locator("canvas"), rows.length, rows[0].length);
}

test("a tile tells its fate, by pointer and by keyboard", async ({ page, site }) => {
  const at = await openTool({ page, site }, EXAMPLE, "Explain");
  await page.mouse.move(...(await at(0, 0)));
  await expect(page.locator(".fate [role=status]")).toHaveText(
    "board[0][0] = 'C'Falls to (2, 0), and clears in round 2.",
  );
  await page.getByRole("application").focus();
  for (const _ of [1, 2, 3]) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".fate")).toContainText("Never clears. It comes to rest at (2, 3).");
});

test("a piece says why it cannot go, and shows it", async ({ page, site }) => {
  const at = await openTool({ page, site }, "......./12..333/1222.3./11.....", "Explain");
  await page.mouse.move(...(await at(3, 0)));
  await expect(page.locator(".fate")).toContainText(
    "Goes in round 2. Piece 2 covers its gap at (2, 1).",
  );
  expect(await countPixels(playerOn(page), COLORS.bad)).toBeGreaterThan(500);
  await page.mouse.move(...(await at(1, 5)));
  await expect(page.locator(".fate")).toContainText(
    "Never goes. Its gap at (2, 4) is beneath the piece itself",
  );
  await expect(page.locator(".legend .shape")).toHaveCount(12);
  await expect(page.locator(".legend .can-go")).toHaveCount(5);
});

test("an export has the marks that are on screen, and they leave when the cell is let go", async ({
  page,
  site,
}) => {
  const at = await openTool({ page, site }, "......./12..333/1222.3./11.....", "Explain");
  const isInStoryboard = async () => {
    await click(page, "Share");
    await click(page, "Storyboard");
    const { data } = PNG.sync.read(
      await downloadFrom(page, page.getByRole("button", { name: "Download" })),
    );
    await page.keyboard.press("Escape");
    return data.includes(Buffer.from([...COLORS.bad, 255]));
  };
  await page.mouse.click(...(await at(3, 0)));
  expect(await isInStoryboard()).toBe(true);
  await click(page, "Board");
  await page.mouse.click(...(await at(3, 0)));
  expect([await isInStoryboard(), await countPixels(playerOn(page), COLORS.bad)]).toEqual([
    false,
    0,
  ]);
});

test("phases light their line, and the list of rounds jumps", async ({ page, site }) => {
  await openTool({ page, site }, EXAMPLE, "Explain");
  for (const [button, line] of [
    ["Next phase", "find"],
    ["Next phase", "clear"],
    ["Next phase", "above fall"],
    ["Next phase", "find"],
    ["Previous phase", "above fall"],
  ]) {
    await click(page, button);
    await expect(page.locator(".pseudocode [aria-current]")).toContainText(line);
  }
  await expect(page.locator(".pseudocode")).not.toContainText("floating", { useInnerText: true });
  for (const line of ["find", "clear", "above fall", "stop", "return"]) {
    await click(page, "Next phase");
    await expect(page.locator(".pseudocode [aria-current]")).toContainText(line);
  }
  await expect(page.getByRole("button", { name: "Next phase" })).toBeDisabled();
  await page.getByRole("button", { name: "Start 0" }).click();
  await page.getByRole("button", { name: "Round 2 +8 14" }).click();
  expect((await stateOf(playerOn(page))).score).toBe(14);
  await expect(page.locator(".pseudocode [aria-current]")).toContainText("return");
});

test("tiles are painted, typed, resized and undone, and survive a reload", async ({
  page,
  site,
}) => {
  const at = await openTool({ page, site }, "BCD/AAD", "Edit");
  const expectBoard = (text) => expect(boardText(playerOn(page))).toHaveText(text);
  await page.mouse.move(...(await at(0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await at(0, 2)));
  await page.mouse.up();
  await expectBoard("AAA AAD");
  await expect(page.locator(".answer")).toHaveText("Answer: 4, in 1 round");
  await click(page, "Undo");
  await expectBoard("BCD AAD");
  await page.getByRole("application").focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "z", "Delete"]) await page.keyboard.press(key);
  await expectBoard("Z.D AAD");
  await page.getByLabel("Rows", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await page.reload();
  await expectBoard("... Z.D AAD");
});

test("the editor forgives a hurried hand", async ({ page, site }) => {
  await openTool({ page, site }, "AAC/AAD", "Edit");
  const expectBoard = (text) => expect(boardText(playerOn(page))).toHaveText(text);
  await expect(page.locator(".palette .tile:visible")).toHaveCount(6);
  await click(page, "Next round");
  await page.keyboard.press("Shift+Tab");
  await page.getByRole("application").focus();
  await page.keyboard.type("wxyz");
  await expectBoard("WXY ZAD");
  await click(page, "Clear");
  await page.keyboard.press("ControlOrMeta+z");
  await expectBoard("WXY ZAD");
  await page.getByLabel("Rows", { exact: true }).fill("");
  await page.getByLabel("Seed").fill("7");
  await click(page, "More");
  await expect(page.locator(".palette .tile:visible")).toHaveCount(26);
  await click(page, "Board");
  await click(page, "Edit");
  await expect(page.getByLabel("Seed")).toHaveValue("7");
  await expectBoard("WXY ZAD");
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the board, the step buttons and the lit line stay in view together", async ({
    page,
    site,
  }) => {
    await openTool({ page, site }, PIECES, "Explain");
    await click(page, "Next phase");
    for (const top of [0, 9999]) {
      await page.evaluate((top) => scrollTo(0, top), top);
      for (const part of ["canvas", ".stepper .next", ".running"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator(".running")).toContainText("find pieces");
  });

  test("a tap gives a cell's fate in the first tab, and buttons step on a large board", async ({
    page,
    site,
  }) => {
    await page.goto(`${site}#board=${new Array(12).fill("ABCDEFABCDEF").join("/")}`);
    await stateOf(playerOn(page));
    await expect(page.locator(".fate")).toBeHidden();
    await playerOn(page).locator("canvas").tap();
    const [, row, col] = (await page.locator(".fate code").textContent()).match(/(\d+)\D+(\d+)/);
    await click(page, "Cell above");
    await expect(page.locator(".fate code")).toContainText(`board[${row - 1}][${col}]`);
  });

  test("every shape can be placed, and a piece is erased whole", async ({ page, site }) => {
    const at = await openTool({ page, site }, "0000/0000/0000/0000", "Edit");
    const boards = new Set();
    for (let shape = 1; shape <= 12; shape++) {
      await page.getByRole("button", { name: `Shape ${shape},` }).dispatchEvent("click");
      await page.touchscreen.tap(...(await at(1, 1)));
      await expect(page.locator(".answer")).toContainText(`Answer: ${shape <= 5 ? 1 : 0}`);
      await expect(boardText(playerOn(page))).toContainText("1");
      boards.add(await boardText(playerOn(page)).textContent());
      await page.getByRole("button", { name: "Eraser" }).dispatchEvent("click");
      await page.touchscreen.tap(...(await at(1, 1)));
      await expect(boardText(playerOn(page))).not.toContainText("1");
    }
    expect(boards.size).toBe(12);
  });
});

test("the generator gives the same board for the same seed", async ({ page, site }) => {
  await openTool({ page, site }, new Array(8).fill("00000000").join("/"), "Edit");
  await page.getByLabel("Long chain").check();
  const boards = [];
  for (const seed of ["7", "8", "7"]) {
    await page.getByLabel("Seed").fill(seed);
    await click(page, "Generate");
    expect((await stateOf(playerOn(page))).rounds).toBeGreaterThan(3);
    boards.push(await boardText(playerOn(page)).textContent());
  }
  expect([boards[0] === boards[1], boards[0] === boards[2]]).toEqual([false, true]);
});

test("the board is copied as code", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site}#board=${PIECES}`);
  await page.getByText("Copy the board as code").click();
  await click(page, "Java");
  await click(page, "Copy");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(
    "solution(new int[][] { {0, 0, 0, 0}, {1, 2, 0, 0}, {1, 2, 2, 2}, {1, 1, 0, 0} }); // 2",
  );
  await click(page, "Programmers");
  await expect(page.getByLabel("return", { exact: true })).toHaveValue("2");
});
