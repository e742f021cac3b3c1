// One step of a replay, or one whole pass, as a PNG.
import type { Block, Pass } from "#engine";
import { checksum } from "../../../src/js/link.js";
import { type Figure, fileName } from "../../figures/figure.js";
import type { ExportOptions } from "../../figures/paper.js";
import { REPLAY_TEXT } from "../../i18n/replay.js";
import { type Reel, ReplayFilm, type Still } from "./film.js";
import { outcomeOf } from "./passes.js";
import { lineCount, numbersOf, type Stretch, variablesOf } from "./stretch.js";

const LINES_AROUND = 3;

export function nameOf({ showing: { subject, code } }: Reel): string {
  return `${subject.puzzle}-${checksum(subject.link + code)}`;
}

/** The board as the pass leaves it, with all that it read and changed. */
export function outcomeStill(reel: Reel, pass: Pass, isMarked: (name: string) => boolean): Still {
  const { replay } = reel.showing;
  const picture = reel.pictures.at(pass.lastOwn, { span: pass, isMarked });
  const returned = replay.returned(pass.lastOwn);
  const text = outcomeOf(replay, pass, REPLAY_TEXT[reel.lang]);
  return { ...picture, line: returned ? picture.line : 0, outcome: { text, returned } };
}

export function linesRound(reel: Reel, step: number): Block {
  const { line } = reel.pictures.at(step);
  return {
    first: Math.max(line - LINES_AROUND, 1),
    last: Math.min(line + LINES_AROUND, lineCount(reel)),
  };
}

export async function makeScene(
  reel: Reel,
  { step, pass, cursor, arrangement, ticked, ...chosen }: Stretch,
  options: ExportOptions,
): Promise<Figure> {
  const lines = chosen.lines ?? linesRound(reel, step);
  const { isShown, isStale, isMarked } = variablesOf(reel, lines, ticked);
  const still = pass
    ? outcomeStill(reel, pass, isMarked)
    : reel.pictures.at(step, { cursor, isMarked });
  const contents = { lines: numbersOf(lines), arrangement, isShown, isStale };
  const film = new ReplayFilm(reel, [still], contents, options);
  const steps = pass ? `steps${pass.from + 1}_${pass.to + 1}` : `step${step + 1}`;
  try {
    film.draw(still);
    const name = fileName("png", nameOf(reel), steps, arrangement !== "upright" && arrangement);
    return { file: await film.paper.png(), name };
  } finally {
    film.free();
  }
}
