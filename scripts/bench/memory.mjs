// Leaks: memory after a warm-up, and again after much more of the same.
import { scatteredPieces, twoLetters } from "./boards.mjs";
import { builtPackage, inBrowser, rounded, wasmMebibytes } from "./tools.mjs";

/** Runs in the page. @param {{ board: string, count: number }} batch */
async function addAndRemovePlayers({ board, count }) {
  for (let made = 0; made < count; made++) {
    const player = Object.assign(document.createElement("blockstep-player"), { board });
    document.body.append(player);
    await player.ready;
    player.next();
    player.remove();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

async function games() {
  const { Friends4, BlockGame } = await builtPackage();
  const letters = twoLetters(30);
  const ids = scatteredPieces(50, 200);
  /** @param {number} count */
  const play = (count) => {
    for (let made = 0; made < count; made++) {
      const game = made % 2 ? new Friends4(letters) : new BlockGame(ids);
      game.next_step();
      game.seek(game.rounds());
      game.free();
    }
    return rounded(wasmMebibytes());
  };
  return { "10,000 games: wasm MiB": { before: play(100), after: play(10_000) } };
}

function players() {
  return inBrowser("embed.html", async (page) => {
    const devtools = await page.context().newCDPSession(page);
    /** @param {number} count */
    const churn = async (count) => {
      await page.evaluate(addAndRemovePlayers, { board: twoLetters(30).join("/"), count });
      await page.waitForTimeout(200);
      for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes } = await devtools.send("Memory.getDOMCounters");
      return {
        wasm: rounded(await page.evaluate(wasmMebibytes)),
        heap: rounded(usedSize / 2 ** 20),
        nodes,
      };
    };
    const [before, after] = [await churn(200), await churn(1000)];
    return {
      "1,000 players: wasm MiB": { before: before.wasm, after: after.wasm },
      "1,000 players: JavaScript heap MiB": { before: before.heap, after: after.heap },
      "1,000 players: DOM nodes": { before: before.nodes, after: after.nodes },
    };
  });
}

export async function measure() {
  return { ...(await games()), ...(await players()) };
}
