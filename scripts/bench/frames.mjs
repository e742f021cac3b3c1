// Frame times over whole games, raster included: from the start of the animation-frame callback to
// a message posted inside it, which arrives only after the browser has drawn.
import { nestedRows, scatteredPieces, twoLetters } from "./boards.mjs";
import { inBrowser, percentile, rounded } from "./tools.mjs";

const OFFICIAL_BLOCK_GAME =
  "........../........../........../........../......4.../.....44.../....3.4.../...23...55/122233...5/111......5";
/** Long games are sped up to take about this long. That puts more round changes in each second. */
const SECONDS = 12;

/** @type {[name: string, board: string | unknown[], slowdown: number][]} */
const GAMES = [
  ["Friends 4 Block, official 1, CPU ÷ 4", "CCBDE/AAADE/AAABF/CCBBF", 4],
  ["Friends 4 Block, official 2, CPU ÷ 4", "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ", 4],
  ["Block Game, official, CPU ÷ 4", OFFICIAL_BLOCK_GAME, 4],
  ["Friends 4 Block, 30×30", twoLetters(30), 1],
  ["Friends 4 Block, 50×50", twoLetters(50), 1],
  ["Friends 4 Block, 50×50 of one letter", new Array(50).fill("A".repeat(50)), 1],
  ["Friends 4 Block, 512×512", twoLetters(512), 1],
  ["Friends 4 Block, 512×512, 256 rounds", nestedRows(512), 1],
  ["Block Game, 50×50", scatteredPieces(50, 200), 1],
  ["Block Game, 512×512", scatteredPieces(512, 20_000), 1],
];

/** Runs in the page. @param {{ board: string, seconds: number }} game */
async function playTimed({ board, seconds }) {
  const player = document.querySelector("blockstep-player");
  if (!player) throw new Error("The page has no player.");
  player.board = board;
  await player.ready;
  await new Promise((resolve) => setTimeout(resolve, 200));
  const { width, height } = player.shadowRoot?.querySelector("canvas") ?? {};
  if (width !== 700 || height !== 700) throw new Error(`The canvas is ${width}×${height}.`);

  /** @type {number[]} */
  const times = [];
  const request = requestAnimationFrame;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: start }) => times.push(performance.now() - start);
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      port2.postMessage(performance.now());
      callback(now);
    });
  player.speed = Math.max(1, (player.rounds * 1.8) / seconds);
  player.play();
  await new Promise((resolve) => player.addEventListener("end", resolve, { once: true }));
  window.requestAnimationFrame = request;
  return times;
}

/** Runs in the page: half of 200 players are paused, and half autoplay far below the fold. */
async function countIdleFrames() {
  const players = Array.from({ length: 200 }, (_, index) =>
    Object.assign(document.createElement("blockstep-player"), {
      board: "AAB/AAC",
      autoplay: index >= 100,
      loop: true,
    }),
  );
  document.body.replaceChildren(...players);
  await Promise.all(players.map((player) => player.ready));
  await new Promise((resolve) => setTimeout(resolve, 500));
  let frames = 0;
  window.requestAnimationFrame = () => ++frames;
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return frames;
}

export function measure() {
  return inBrowser("embed.html", async (page) => {
    const devtools = await page.context().newCDPSession(page);
    /** @type {Record<string, Record<string, number>>} */
    const table = {};
    for (const [name, rows, rate] of GAMES) {
      await devtools.send("Emulation.setCPUThrottlingRate", { rate });
      const board = typeof rows === "string" ? rows : JSON.stringify(rows);
      const times = await page.evaluate(playTimed, { board, seconds: SECONDS });
      table[name] = {
        frames: times.length,
        "median ms": rounded(percentile(times)),
        "95th ms": rounded(percentile(times, 0.95)),
      };
    }
    table["200 idle players, in 1 s"] = { frames: await page.evaluate(countIdleFrames) };
    return table;
  });
}
