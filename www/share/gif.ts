// The game as a looping GIF.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import type { Stage } from "#engine";
import { breathe } from "../common/dom.js";
import { SHARE_TEXT } from "../i18n/share.js";
import { keyPosition, TIMING } from "../player/timetable.js";
import { Film, type Job, TooLarge } from "./film.js";

/** dev.to's limit. The longest official game has 225 rounds, and gets two frames for each. */
const MOST_FRAMES = 500;
const MOST_ROUNDS = (MOST_FRAMES - 2) / 2;
const LONGEST_SIDE = 128;
/** 25 a second for small boards. Large ones change more pixels in a frame, so they get fewer. */
const FRAMES_IN_A_ROUND = { small: 35, large: 18 };
/** In milliseconds. */
const HOLD = { first: 1200, last: 2500, longestMotion: 500 };
const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;

interface Frame {
  position: number;
  sentence: number;
  delay: number;
}

function plan(stage: Stage, rounds: number, smooth: number): Frame[] {
  const each = Math.min(smooth, Math.floor((MOST_FRAMES - 2) / rounds));
  const delay = Math.min(Math.round(TIMING.round / each / 10) * 10, HOLD.longestMotion);
  const frames: Frame[] = [{ position: 0, sentence: 0, delay: HOLD.first }];
  for (let round = 1; round <= rounds; round++) {
    for (let step = 1; step < each; step++) {
      const position =
        each <= 3 && step === 1 ? keyPosition(stage, round) : round - 1 + step / each;
      frames.push({ position, sentence: round, delay });
    }
    frames.push({ position: round, sentence: round, delay: TIMING.hold });
  }
  return [...frames, { position: rounds, sentence: rounds + 1, delay: HOLD.last }];
}

/** One palette for all frames, so that nothing flickers. */
async function paletteFor(film: Film, frames: Frame[]): Promise<number[][]> {
  const inFirstRound = frames.filter(({ sentence }) => sentence <= 2);
  const spaced = inFirstRound.filter(
    (_, index) => index % Math.ceil(inFirstRound.length / 12) === 0,
  );
  const samples: number[] = [];
  for (const { position, sentence } of [...spaced, ...frames.slice(-1)]) {
    film.draw(position, sentence);
    const pixels = new Uint32Array(film.pixels().buffer);
    for (let at = 0; at < pixels.length; at += 23) samples.push(pixels[at] ?? 0);
    await breathe();
  }
  return quantize(new Uint8Array(Uint32Array.from(samples).buffer), UNCHANGED);
}

export async function makeGif(job: Job): Promise<Blob> {
  const side = Math.max(job.stage.rows(), job.stage.cols());
  if (side > LONGEST_SIDE || job.stage.scores().length - 1 > MOST_ROUNDS) {
    throw new TooLarge(SHARE_TEXT[job.lang].tooLarge(LONGEST_SIDE, MOST_ROUNDS));
  }
  const film = new Film(
    job,
    Math.min(Math.max(Math.floor(360 / side), Math.min(18, Math.floor(640 / side))), 72),
    440,
    1,
  );
  const { width, height } = film.context.canvas;
  const frames = plan(
    job.stage,
    film.rounds,
    side > 12 ? FRAMES_IN_A_ROUND.large : FRAMES_IN_A_ROUND.small,
  );
  const palette = await paletteFor(film, frames);
  const indexOf = new Map<number, number>();
  const encoder = GIFEncoder();
  let before = new Uint32Array(width * height);

  for (const [number, { position, sentence, delay }] of frames.entries()) {
    job.signal.throwIfAborted();
    film.draw(position, sentence);
    const pixels = new Uint32Array(film.pixels().buffer);
    // Only what changed is stored. The rest is transparent, which packs into almost nothing.
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] ?? 0;
      if (pixel === before[at]) continue;
      const color = pixel & 0xfcfcfc;
      const index =
        indexOf.get(color) ??
        nearestColorIndex(palette, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
      indexOf.set(color, index);
      indices[at] = index;
    }
    const full =
      number === 0
        ? Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0])
        : undefined;
    encoder.writeFrame(indices, width, height, {
      palette: full,
      delay,
      transparent: number > 0,
      transparentIndex: UNCHANGED,
      dispose: LEAVE_IN_PLACE,
    });
    before = pixels;
    job.onProgress((number + 1) / frames.length);
    await breathe();
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
