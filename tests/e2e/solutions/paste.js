// Putting a solution into the checker.
import { programs } from "./programs.js";

export const javascript = (
  puzzle,
  mistake,
) => `function solution(${puzzle === "friends4" ? "m, n, " : ""}board) {
  return (${programs[puzzle]})(${JSON.stringify(mistake)})(...arguments);
}`;

export async function paste(page, code) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}
