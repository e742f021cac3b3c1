// Each phase of each round, and the end, as one PNG.
import type { Mark } from "#engine";
import { yieldToEventLoop } from "../../../src/js/event-loop.js";
import { CaptionBand } from "../../figures/captions.js";
import { type ExportTask, type Figure, fileName } from "../../figures/figure.js";
import type { Range } from "../../figures/game-clip.js";
import { Film, type Game, type Moment, momentAt } from "../../figures/game-film.js";
import { type ExportOptions, Paper, sans } from "../../figures/paper.js";
import { SHARE_TEXT } from "../../i18n/share.js";
import { roundCaption } from "../../player/captions.js";
import { LARGEST_CANVAS } from "../../player/screen.js";
import { onlySettles, PHASE_NAMES, PHASES, stillOf } from "../../player/timetable.js";

const GAP = 10;
const NARROWEST = 340;
/** Room for a caption of one's own, beneath all the panels. */
const CAPTION_ROOM = 160;
const ROOM = LARGEST_CANVAS - GAP - CAPTION_ROOM;
const SMALLEST_CELL = 16;
/** No sheet has room for the panels of more. */
const MOST_ROUNDS = 60;

/** Tiles are shown where they land, with an arrow from where they were. */
function momentsOf(game: Game, round: number): Moment[] {
  const { stage, scores, lang } = game;
  const marks = stage
    .moves(round)
    .map(([from, to]): Mark => ({ kind: "arrow", from, to, tone: "accent" }));
  const landed: Moment = {
    position: round,
    phase: "fall",
    marks,
    caption: roundCaption(stage, scores, round, "fall", lang),
  };
  if (onlySettles(scores, round))
    return [{ ...momentAt(game, 0), marks: [], caption: SHARE_TEXT[lang].floating }, landed];
  const stills = PHASE_NAMES.map((phase) => stillOf(stage, scores, round, phase)).sort(
    (one, other) => one - other,
  );
  const moments = stills.map((position): Moment => ({ ...momentAt(game, position), marks: [] }));
  return moments.at(-1)?.phase === "fall" ? moments.with(-1, landed) : moments;
}

/** A round is a row, as long as that fits. The floating round's row ends in a blank. */
function panelsOf(game: Game, { from, to }: Range, isOneColumn: boolean): (Moment | undefined)[] {
  return Array.from({ length: to - from }, (_, index) => {
    const moments = momentsOf(game, from + index + 1);
    return isOneColumn || to - from === 1
      ? moments
      : Array.from({ length: PHASES }, (_, phase) => moments[phase]);
  }).flat();
}

/** The usual size or, if that lets a column of so many panels fit, a smaller one. */
function cellFor({ stage }: Game, panelHeight: (cell: number) => number, inColumn: number): number {
  const side = Math.max(stage.rows(), stage.cols());
  const usual = Math.min(Math.max(220 / side, Math.min(12, 640 / side)), 48);
  const excess = panelHeight(usual) + GAP - Math.floor(ROOM / inColumn);
  const fitting = usual - Math.max(Math.ceil(excess / stage.rows()), 0);
  return fitting >= SMALLEST_CELL ? fitting : usual;
}

export async function makeStoryboard(
  game: Game,
  { from, to, isOneColumn }: Range & { isOneColumn: boolean },
  options: ExportOptions,
  task: ExportTask,
): Promise<Figure> {
  const { scores, lang } = game;
  const rounds = scores.length - 1;
  const all = panelsOf(game, { from, to: Math.min(to, from + MOST_ROUNDS) }, isOneColumn);
  const ending: Moment[] = to === rounds ? [{ ...momentAt(game, rounds), marks: [] }] : [];
  const moments = [...all.filter((panel) => panel !== undefined), ...ending];
  const caption = options.caption === "" ? "" : undefined;
  const filmAt = (cell: number, scale = 1) =>
    new Film(game, moments, { cell, narrowest: NARROWEST }, { ...options, scale, caption });
  const cell = cellFor(game, (each) => filmAt(each).paper.height, isOneColumn ? moments.length : 1);
  const { width, height } = filmAt(cell).paper;
  const [across, down] = [width + GAP, height + GAP];

  const count = all.length + ending.length;
  const mostRows = Math.floor(ROOM / down);
  const mostColumns = isOneColumn
    ? 1
    : PHASES * Math.floor((LARGEST_CANVAS - GAP) / across / PHASES);
  const needed = PHASES * Math.ceil(count / mostRows / PHASES);
  const columns = Math.min(needed, mostColumns, count);
  const room = columns * mostRows;
  // Where some rounds do not fit, a panel says which.
  const isWhole = count <= room && to - from <= MOST_ROUNDS;
  const firstOmitted = all.slice(room - 1 - ending.length).find(Boolean)?.position;
  const lastShown = Math.ceil(firstOmitted ?? from + MOST_ROUNDS + 1) - 1;
  const note = isWhole ? undefined : SHARE_TEXT[lang].omitted(lastShown + 1, to);
  const shown = note ? [...panelsOf(game, { from, to: lastShown }, isOneColumn), note] : all;
  const panels = [...shown, ...ending];

  const bottom = Math.ceil(panels.length / columns) * down + GAP;
  const band = options.caption
    ? new CaptionBand([options.caption], columns * across + GAP)
    : undefined;
  const sheet = new Paper(columns * across + GAP, bottom + (band?.height ?? 0), options);
  const film = filmAt(cell, sheet.ratio);
  band?.draw(sheet, options.caption ?? "", bottom - GAP / 2);
  for (const [index, panel] of panels.entries()) {
    task.signal.throwIfAborted();
    const box = {
      x: GAP + (index % columns) * across,
      y: GAP + Math.floor(index / columns) * down,
      width,
      height,
    };
    if (typeof panel === "string") {
      sheet.write(panel, box.x + width / 2, box.y + height / 2, {
        font: sans(16, 600),
        align: "center",
      });
    } else if (panel) {
      film.draw(panel);
      sheet.paste(
        film.paper.context.canvas,
        Math.round(box.x * sheet.ratio),
        Math.round(box.y * sheet.ratio),
      );
    }
    if (panel) sheet.outline(box, "line", 14);
    task.onProgress((index + 1) / panels.length);
    await yieldToEventLoop();
  }
  return {
    file: await sheet.png(),
    name: fileName(
      "png",
      game.name,
      "storyboard",
      to - from < rounds && `r${from + 1}-r${to}`,
      isOneColumn && "column",
    ),
    note,
  };
}
