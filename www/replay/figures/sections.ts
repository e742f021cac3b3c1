// The loops and functions of a solution that are worth a figure, and the pass to show of each.
import type { Block } from "#engine";
import { REPLAY_TEXT } from "../../i18n/replay.js";
import type { Reel } from "./film.js";
import { type NamedPass, passesThrough } from "./passes.js";
import { namesIn } from "./stretch.js";

/** In lines. A block this short does one job, and one over the most is too much to follow in a clip. */
const LENGTH = { oneJob: 10, most: 24 };

export interface Section {
  lines: Block;
  pass: NamedPass;
}

export const headOf = ({ showing }: Reel, { first }: Block) =>
  showing.code.split("\n")[first - 1]?.trim() ?? "";

/** The chosen lines with the pass to open on, or else the step on screen. */
export function openingStretch(reel: Reel, step: number, lines?: Block) {
  const { replay, divergence } = reel.showing;
  if (!lines) return { passes: [] };
  const faults = divergence ? [divergence, ...divergence.causes] : [];
  const isAtFault = faults.some((fault) => fault.step === step);
  const about = { step, isAtFault, names: namesIn(reel, lines) };
  return passesThrough(replay, lines, about, REPLAY_TEXT[reel.lang]);
}

export const holds = (outer: Block, inner: Block) =>
  outer.first < inner.first && inner.last <= outer.last;

const outermost = (blocks: Block[]) =>
  blocks.filter((block) => !blocks.some((other) => holds(other, block)));

/** In the order of the text. Each changes the board, or looks at several of its cells. */
export function sectionsOf(reel: Reel): Section[] {
  const { replay } = reel.showing;
  const blocks = replay.blocks();

  function sectionsIn(lines: Block): Section[] {
    const length = lines.last - lines.first + 1;
    const inner = length > LENGTH.oneJob ? blocks.filter((other) => holds(lines, other)) : [];
    const parts = outermost(inner).flatMap(sectionsIn);
    if (parts.length > (length > LENGTH.most ? 0 : 1)) return parts;
    const { opening: pass } = openingStretch(reel, 0, lines);
    if (!pass) return [];
    const { reads, writes } = replay.touched(pass.from, pass.to);
    return writes.length > 0 || reads.length > 1 ? [{ lines, pass }] : [];
  }

  return outermost(blocks).flatMap(sectionsIn);
}
