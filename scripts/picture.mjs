// `npm run picture`: makes the READMEs' GIFs with the page's own exporter.
import "./build.mjs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchOptions } from "./setup/browser.mjs";
import { root, say } from "./setup/system.mjs";

const BOARDS = {
  friends4: "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ",
  blockgame: "....../...3../.2.333/.222../1..444/111.4.",
};

const { chromium } = await import("@playwright/test");
const browser = await chromium.launch(launchOptions());
for (const [name, board] of Object.entries(BOARDS)) {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${pathToFileURL(join(root, "dist", "index.html"))}#board=${board}`);
  await page.click("#share");
  await page.getByRole("button", { name: "GIF", exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download" }).click(),
  ]);
  await download.saveAs(join(root, "docs", `${name}.gif`));
  say(`wrote docs/${name}.gif`);
}
await browser.close();
