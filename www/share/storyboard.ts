// The rounds side by side, as one PNG.
import { breathe } from "../common/dom.js";
import { SHARE_TEXT } from "../i18n/share.js";
import { LARGEST_CANVAS } from "../player/screen.js";
import { keyPosition } from "../player/timetable.js";
import { COLORS, Film, font, type Job, newContext } from "./film.js";

const GAP = 12;
const PAPER = "#ffffff";

/** Three or four across, whichever leaves fewer blanks; more only if the height would not do. */
function columnsFor(panels: number, mostColumns: number, mostRows: number): number {
  const blanks = (columns: number) => (columns - (panels % columns)) % columns;
  const usual = panels <= 4 ? panels : blanks(4) < blanks(3) ? 4 : 3;
  return Math.min(Math.max(usual, Math.ceil(panels / mostRows)), mostColumns);
}

export async function makeStoryboard(job: Job): Promise<Blob> {
  const side = Math.max(job.stage.rows(), job.stage.cols());
  const cell = Math.min(Math.max(280 / side, Math.min(12, 640 / side)), 56);
  // Twice as fine, where all the rounds then still fit.
  const ratio = side <= 30 && job.stage.scores().length <= 12 ? 2 : 1;
  const film = new Film(job, cell, 330, ratio);
  const { canvas } = film.context;
  const gap = GAP * ratio;
  const { rounds } = film;
  const [across, down] = [canvas.width + gap, canvas.height + gap];
  const mostColumns = Math.floor((LARGEST_CANVAS - gap) / across);
  const mostRows = Math.floor((LARGEST_CANVAS - gap) / down);
  const panels = Math.min(rounds + 1, mostColumns * mostRows);
  const columns = columnsFor(panels, mostColumns, mostRows);
  const sheet = newContext(columns * across + gap, Math.ceil(panels / columns) * down + gap);
  sheet.fillStyle = PAPER;
  sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);

  for (let panel = 0; panel < panels; panel++) {
    job.signal.throwIfAborted();
    const round = panel + 1;
    if (round === panels) film.draw(rounds, rounds + 1);
    else if (round === panels - 1 && round < rounds)
      drawNotice(film.context, SHARE_TEXT[job.lang].omitted(round, rounds));
    else film.draw(keyPosition(job.stage, round), round, true);
    const [x, y] = [gap + (panel % columns) * across, gap + Math.floor(panel / columns) * down];
    sheet.save();
    sheet.beginPath();
    sheet.roundRect(x, y, canvas.width, canvas.height, gap);
    sheet.clip();
    sheet.drawImage(canvas, x, y);
    sheet.restore();
    job.onProgress(round / panels);
    await breathe();
  }
  return new Promise((resolve, reject) => {
    sheet.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser gave no PNG.")),
    );
  });
}

function drawNotice(context: CanvasRenderingContext2D, notice: string): void {
  const { width, height } = context.canvas;
  context.resetTransform();
  context.fillStyle = COLORS.paper;
  context.fillRect(0, 0, width, height);
  Object.assign(context, {
    fillStyle: COLORS.ink,
    font: font(600, width / 20),
    textAlign: "center",
  });
  context.fillText(notice, width / 2, height / 2);
}
