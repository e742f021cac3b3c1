// Draws a game on a canvas of its own, from next_step() alone.
import init, { type Cell, Friends4 } from "blockstep";

const SIDE = 56;
const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

function draw(canvas: HTMLCanvasElement, board: string[], lit: Cell[] = []): void {
  canvas.width = (board[0]?.length ?? 0) * SIDE;
  canvas.height = board.length * SIDE;
  const context = canvas.getContext("2d");
  if (!context) return;
  Object.assign(context, {
    font: "bold 28px sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const [row, tiles] of board.entries()) {
    for (const [col, tile] of [...tiles].entries()) {
      if (tile === ".") continue;
      const isLit = lit.some((cell) => cell[0] === row && cell[1] === col);
      context.fillStyle = isLit ? "gold" : `hsl(${tile.charCodeAt(0) * 67} 60% 78%)`;
      context.fillRect(col * SIDE + 2, row * SIDE + 2, SIDE - 4, SIDE - 4);
      context.fillStyle = "black";
      context.fillText(tile, (col + 0.5) * SIDE, (row + 0.5) * SIDE);
    }
  }
}

async function play(canvas: HTMLCanvasElement, score: HTMLOutputElement): Promise<void> {
  await init();
  let board = ["CCBDE", "AAADE", "AAABF", "CCBBF"];
  const game = new Friends4(board);
  for (let step = game.next_step(); step; step = game.next_step()) {
    draw(canvas, board, step.cleared);
    await pause(700);
    board = step.board;
    draw(canvas, board);
    score.value = `${step.score}`;
    await pause(700);
  }
}

const canvas = document.querySelector("canvas");
const score = document.querySelector("output");
if (canvas && score) play(canvas, score);
