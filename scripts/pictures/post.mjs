// The figures of the sample post, made in the product's own pages as a blogger would make them.
import { join } from "node:path";
import { root } from "../setup/system.mjs";
import { saveFigure } from "./save.mjs";

const FRIENDS4 = "CCBD/AAAD/AAAB";
const PIECES = "....../...3../.2.333/.222../1..444/111.4.";

/**
 * Each is of the Python model, from the line that holds the first text to the one that holds the
 * second. A `.png` is a scene, and a `.gif` a clip. `hidden` are variables to leave out.
 * @type {{ file: string, board: string, lines: string[], hidden?: string[], caption: string }[]}
 */
const FIGURES = [
  {
    file: "scan.gif",
    board: FRIENDS4,
    lines: ["for r in range(m - 1)", "hits |="],
    hidden: ["tiles", "EMPTY"],
    caption: "r은 1까지, c는 2까지만 돌아도 2×2가 보드 끝에 닿습니다.",
  },
  {
    file: "hits.png",
    board: FRIENDS4,
    lines: ["hits = find_squares", "if not hits"],
    hidden: ["m", "n"],
    caption: "2×2는 두 개지만 집합에 든 칸은 여섯 개입니다.",
  },
  {
    file: "gravity.gif",
    board: "BC/AA/AA",
    lines: ["for c in range(n):", "y += 1"],
    hidden: ["m", "n", "EMPTY"],
    caption: "아래가 빈칸인 동안 맞바꾸며 한 칸씩 내려갑니다.",
  },
  {
    file: "starts.png",
    board: PIECES,
    lines: ["starts, seen =", "return starts"],
    hidden: ["r", "c"],
    caption: "점이 찍힌 칸이 각 블록의 시작 칸입니다.",
  },
  {
    file: "column.gif",
    board: PIECES,
    lines: ["def is_open", "return True"],
    caption: "빈칸에서 0행까지 올라가며 모두 비어 있는지 봅니다.",
  },
  {
    file: "bfs.gif",
    board: PIECES,
    lines: ["piece = board[r][c]", "queue.append((y, x))"],
    caption: "큐에서 꺼낸 칸의 네 이웃 중 번호가 같은 칸을 지웁니다.",
  },
];

/** @param {string} name */
const fileOf = (name) => join(root, "www", "examples", "figures", name);

/** @type {(page: import("@playwright/test").Page, site: string) => Promise<void>} */
export async function makePostFigures(page, site) {
  const line = /** @param {string} text */ (text) =>
    page.locator(".cm-line", { hasText: text }).first();
  for (const { file, board, lines, hidden = [], caption } of FIGURES) {
    await page.goto("about:blank");
    await page.goto(`${site}check.html#model=python&board=${board}`);
    await page.locator(".replay canvas").waitFor({ timeout: 90_000 });
    await page.addStyleTag({ content: ".cm-editor { height: auto !important }" });
    await line(lines[0] ?? "").hover();
    await page.mouse.down();
    await line(lines[1] ?? "").hover();
    await page.mouse.up();
    await page.click(".clip");
    if (file.endsWith(".png"))
      await page.getByRole("button", { name: "장면", exact: true }).click();
    await page.click("dialog summary");
    for (const name of hidden) await page.getByRole("checkbox", { name, exact: true }).uncheck();
    await page.getByRole("combobox", { name: "설명" }).selectOption("own");
    await page.getByLabel("그림 아래에 넣을 설명").fill(caption);
    await page.keyboard.press("Enter");
    await saveFigure(page, fileOf(file));
  }

  await page.goto(`${site}index.html#tab=explain&board=${PIECES}`);
  await page.click("details:has(.legend) > summary");
  await page.getByRole("button", { name: "모양표 크게 보기" }).click();
  await saveFigure(page, fileOf("shapes.png"));
}
