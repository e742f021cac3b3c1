// A stretch of the game as a looping GIF.

import { SHARE_TEXT } from "../i18n/share.js";
import { roundCaption } from "../player/captions.js";
import { keyPosition, phaseAt, TIMING } from "../player/timetable.js";
import { type ExportTask, type Figure, fileName, Refusal } from "./figure.js";
import { cellFor, Film, type Game, type Moment, momentAt } from "./game-film.js";
import { HOLD, MOST_FRAMES, makeGif } from "./gif.js";
import type { ExportOptions } from "./paper.js";

/** The longest official game has 225 rounds, and gets two frames for each. */
const MOST_ROUNDS = (MOST_FRAMES - 2) / 2;
const LONGEST_SIDE = 128;
/** In milliseconds. Large boards change more pixels in a frame, so they get fewer. */
const BETWEEN_FRAMES = { small: 40, large: 80 };
const LONGEST_MOTION = 500;
/** A position this far inside a phase is surely in it. */
const INSIDE = 1e-3;

/** Positions in the game. */
export interface Range {
  from: number;
  to: number;
}

function plan(game: Game, { from, to }: Range, speed: number): [Moment, delay: number][] {
  const { stage, scores, lang } = game;
  const firstRound = Math.floor(from) + 1;
  const lastRound = Math.ceil(to);
  const isLarge = Math.max(stage.rows(), stage.cols()) > 12;
  const smooth = Math.round(TIMING.round / speed / BETWEEN_FRAMES[isLarge ? "large" : "small"]);
  const each = Math.max(
    Math.min(smooth, Math.floor((MOST_FRAMES - 2) / (lastRound - firstRound + 1))),
    2,
  );
  const delay = Math.min(TIMING.round / each, LONGEST_MOTION) / speed;
  const frames: [Moment, number][] = [
    [momentAt(game, from > 0 ? from + INSIDE : 0), HOLD.first / speed],
  ];
  for (let round = firstRound; round <= lastRound; round++) {
    for (let step = 1; step < each; step++) {
      const position =
        each <= 3 && step === 1 ? keyPosition(stage, round) : round - 1 + step / each;
      if (position > from && position < to) frames.push([momentAt(game, position), delay]);
    }
    // The last phase's words stay up between rounds, as in the player.
    const phase = phaseAt(stage, scores, round - INSIDE);
    if (round < to || (round === scores.length - 1 && round === to))
      frames.push([
        { position: round, phase, caption: roundCaption(stage, scores, round, phase, lang) },
        TIMING.hold / speed,
      ]);
  }
  return [...frames, [momentAt(game, to), HOLD.last / speed]];
}

function rangeName({ stage, scores }: Game, { from, to }: Range): string {
  const name = (position: number) =>
    `r${Math.ceil(position)}${phaseAt(stage, scores, position) ?? ""}`;
  return from === to ? name(0) : `${name(from + INSIDE)}-${name(to - INSIDE)}`;
}

export async function makeClip(
  game: Game,
  range: Range,
  speed: number,
  options: ExportOptions,
  task: ExportTask,
): Promise<Figure> {
  const { stage, lang } = game;
  if (Math.max(stage.rows(), stage.cols()) > LONGEST_SIDE)
    throw new Refusal(SHARE_TEXT[lang].tooLarge(LONGEST_SIDE));
  if (Math.ceil(range.to) - Math.floor(range.from) > MOST_ROUNDS)
    throw new Refusal(SHARE_TEXT[lang].tooManyRounds(MOST_ROUNDS));
  const frames = plan(game, range, speed);
  const film = new Film(
    game,
    frames.map(([moment]) => moment),
    { cell: Math.floor(cellFor(stage)), narrowest: 440 },
    options,
  );
  const shots = frames.map(([moment, delay]) => ({ draw: () => film.draw(moment), delay }));
  return {
    file: await makeGif(film.paper, shots, task),
    name: fileName("gif", game.name, rangeName(game, range), speed !== 1 && `x${speed}`),
  };
}
