// Recording a solution in the checker, and seeking in its replay.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../setup/system.mjs";
import { nestedRows, scatteredPieces, twoLetters } from "./boards.mjs";
import { onPage, percentile, rounded, wasmMebibytes } from "./tools.mjs";

/** @param {string} name */
const solution = (name) => readFileSync(join(root, "tests", "solutions", name), "utf8");

/** With no board, a counterexample is searched for. @type {[name: string, code: string, board?: unknown[]][]} */
const CASES = [
  ["Python, counterexample", solution("friends4/in-place.py").replace("for _ in range(m)", "if m")],
  [
    "JavaScript, counterexample",
    solution("friends4/in-place.js").replace("answer = 0", "answer = 1"),
  ],
  ["Python, 30×30, random", solution("friends4/in-place.py"), twoLetters(30)],
  ["Python, 30×30, nested", solution("friends4/in-place.py"), nestedRows(30)],
  ["Python, 50×50, lanes", solution("blockgame/lanes.py"), scatteredPieces(50, 200)],
  ["Python, 50×50, black blocks", solution("blockgame/black-blocks.py"), scatteredPieces(50, 200)],
  ["JavaScript, 30×30, nested", solution("friends4/in-place.js"), nestedRows(30)],
  ["JavaScript, 50×50", solution("blockgame/shapes.js"), scatteredPieces(50, 200)],
];

/**
 * Runs in the page. From the moment that it says it is recording, to the replay's first frame.
 * @param {string} button
 * @returns {Promise<number>}
 */
function timeRecording(button) {
  return new Promise((resolve) => {
    let start = 0;
    const observer = new MutationObserver(() => {
      if (!document.querySelector("#doing")?.textContent?.includes("Recording")) return;
      start ||= performance.now();
    });
    observer.observe(document.body, { subtree: true, childList: true });
    /** @type {HTMLElement | null} */ (document.querySelector(button))?.click();
    const poll = () =>
      start && document.querySelector(".replay")
        ? setTimeout(() => resolve(performance.now() - start))
        : requestAnimationFrame(poll);
    poll();
  });
}

/** Runs in the page. Each time includes drawing. */
async function timeSeeks() {
  const slider = document.querySelector(".scrubber input");
  if (!(slider instanceof HTMLInputElement)) throw new Error("The page has no replay.");
  const steps = Number(slider.max) + 1;
  const seeks = [];
  for (let index = 1; index <= 60; index++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.valueAsNumber = Math.floor(((index * 0.618) % 1) * steps);
    slider.dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve));
    seeks.push(performance.now() - start);
  }
  return { steps, seeks };
}

export async function measure() {
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const [name, code, board] of CASES) {
    table[name] = await onPage("check.html", async (page) => {
      await page.click(".cm-content");
      await page.keyboard.insertText(code);
      await page.click("#add-board summary");
      if (board) await page.fill("#board-text", JSON.stringify(board));
      // This loads Python, which is no part of recording.
      await page.click("#add");
      await page.locator(".run-row").first().waitFor({ timeout: 90_000 });
      const recording = await page.evaluate(
        timeRecording,
        board ? ".run-row:last-child .button" : "#run",
      );
      const { steps, seeks } = await page.evaluate(timeSeeks);
      return {
        steps,
        "record s": rounded(recording / 1000),
        "median seek ms": rounded(percentile(seeks)),
        "slowest seek ms": rounded(percentile(seeks, 1)),
        "wasm MiB": rounded(await page.evaluate(wasmMebibytes)),
      };
    });
  }
  return table;
}
