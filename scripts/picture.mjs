// `npm run picture`: makes the READMEs' pictures and the sample post's, with the pages' own exporters.
import "./build.mjs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { makePostFigures } from "./pictures/post.mjs";
import { saveFigure } from "./pictures/save.mjs";
import { launchOptions } from "./setup/browser.mjs";
import { root, say } from "./setup/system.mjs";

const BOARDS = {
  friends4: "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ",
  blockgame: "....../...3../.2.333/.222../1..444/111.4.",
};

const site = `${pathToFileURL(join(root, "dist"))}/`;
const { chromium } = await import("@playwright/test");
const browser = await chromium.launch(launchOptions());
for (const [name, board] of Object.entries(BOARDS)) {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${site}index.html#board=${board}`);
  await page.click("#share");
  await page.getByRole("button", { name: "GIF", exact: true }).click();
  await saveFigure(page, join(root, "docs", `${name}.gif`));
}

for (const [name, locale] of Object.entries({ replay: "en-US", "replay.ko": "ko-KR" })) {
  const page = await browser.newPage({ locale, viewport: { width: 1360, height: 790 } });
  await page.goto(`${site}check.html`);
  await page.click("#sample");
  await page.locator(".replay canvas").first().waitFor({ timeout: 90_000 });
  await page.locator(".repair .next").press("Enter");
  await page.locator(".repair .next").blur();
  const clip = { x: 20, y: 56, width: 1320, height: 734 };
  await page.screenshot({ path: join(root, "docs", `${name}.png`), clip });
  say(`wrote docs/${name}.png`);
}
await makePostFigures(
  await browser.newPage({ locale: "ko-KR", viewport: { width: 1400, height: 1700 } }),
  site,
);
await browser.close();
