// Loading, seeking and memory on the largest boards, and how they grow with the board.
import { nestedRows, scatteredPieces, twoLetters } from "./boards.mjs";
import { inBrowser, percentile, rounded, wasmMebibytes } from "./tools.mjs";

/** Runs in the page. Each time includes drawing the frame. @param {string} board */
async function loadAndSeek(board) {
  const player = document.querySelector("blockstep-player");
  if (!player) throw new Error("The page has no player.");
  /** @param {() => unknown} work */
  const timeShown = async (work) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await work();
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  };
  const load = await timeShown(() => Object.assign(player, { board }).ready);
  const seeks = [];
  for (let step = 1; step <= 60; step++)
    seeks.push(await timeShown(() => player.seek((step * 7919) % (player.rounds + 1))));
  return { load, seeks, rounds: player.rounds };
}

/** @type {[name: string, board: unknown[]][]} */
const BOARDS = [
  ["Friends 4 Block, 30×30, nested", nestedRows(30)],
  ["Friends 4 Block, 100×100, nested", nestedRows(100)],
  ["Friends 4 Block, 300×300, nested", nestedRows(300)],
  ["Friends 4 Block, 512×512, nested", nestedRows(512)],
  ["Friends 4 Block, 512×512, random", twoLetters(512)],
  ["Block Game, 30×30", scatteredPieces(30, 72)],
  ["Block Game, 300×300", scatteredPieces(300, 7200)],
  ["Block Game, 512×512", scatteredPieces(512, 20_000)],
];

export async function measure() {
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const [name, rows] of BOARDS) {
    table[name] = await inBrowser("embed.html", async (page) => {
      const { load, seeks, rounds } = await page.evaluate(loadAndSeek, JSON.stringify(rows));
      return {
        rounds,
        "cells × rounds": rows.length ** 2 * rounds,
        "load ms": rounded(load),
        "slowest seek ms": rounded(percentile(seeks, 1)),
        "wasm MiB": rounded(await page.evaluate(wasmMebibytes)),
      };
    });
  }
  return table;
}
