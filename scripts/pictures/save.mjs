import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import { root, say } from "../setup/system.mjs";

/** The same pixels in fewer bytes, as a browser packs for speed. @param {string} file */
function repack(file) {
  const { PNG } = createRequire(import.meta.url)("pngjs");
  const options = { colorType: 2, filterType: 0, deflateStrategy: 0 };
  writeFileSync(file, PNG.sync.write(PNG.sync.read(readFileSync(file)), options));
}

/** Downloads what the open dialog is making. @type {(page: import("@playwright/test").Page, file: string) => Promise<void>} */
export async function saveFigure(page, file) {
  const button = page.getByRole("button", { name: /^(Download|내려받기) \(/ });
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  await download.saveAs(file);
  if (file.endsWith(".png")) repack(file);
  say(`wrote ${relative(root, file)}`);
}
