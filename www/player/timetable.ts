// When things happen. A position counts rounds: 2.5 is halfway through round 3. The moments within a
// round are each puzzle's own, and come from the engine.
import type { Stage } from "#engine";

/** In milliseconds, at speed 1. */
export const TIMING = { round: 1400, rewind: 400, hold: 400, beforeLoop: 2000 };
/** The speeds that a menu offers. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** Those, and the speed in use if it is another. */
export const speedsWith = (speed: number) => [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
/** In the engine's order. A puzzle may play them in another. */
export const PHASE_NAMES = ["find", "clear", "fall"] as const;
export const PHASES = PHASE_NAMES.length;
export type Phase = (typeof PHASE_NAMES)[number];

/** Absorbs the rounding of thirds. */
const MARGIN = 1e-6;

export const phasesBegun = (position: number) => Math.ceil(position * PHASES - MARGIN);
export const phasesEnded = (position: number) => Math.floor(position * PHASES + MARGIN);

/** The round that only lets floating tiles fall is all one phase. */
export const onlySettles = (scores: Uint32Array, round: number) => round === 1 && scores[1] === 0;

/** There is none between rounds. */
export function phaseAt(stage: Stage, scores: Uint32Array, position: number): Phase | undefined {
  const part = phasesBegun(position % 1);
  if (part > 0 && onlySettles(scores, Math.ceil(position))) return "fall";
  return PHASE_NAMES.find((_, phase) => phasesBegun(stage.still(phase)) === part);
}

/** The position whose picture stands for a phase of a round. For no phase, it is the round's end. */
export function stillOf(
  stage: Stage,
  scores: Uint32Array,
  round: number,
  name: string | null,
): number {
  const phase = PHASE_NAMES.indexOf(name as Phase);
  if (phase < 0 || round === 0) return round;
  if (onlySettles(scores, round)) return name === "fall" ? 0.5 : MARGIN * PHASES;
  return round - 1 + stage.still(phase) - MARGIN;
}

/** The position that shows most about a round: its squares outlined, or its black blocks landed. */
export const keyPosition = (stage: Stage, round: number) => round - 1 + stage.keyMoment() - MARGIN;

/** Whether every cell is still where it was when the round began. */
export const isUndisturbed = (stage: Stage, position: number) =>
  position % 1 <= stage.keyMoment() + MARGIN;

/** The number of rounds whose points count by this position. */
export const roundsScored = (stage: Stage, position: number) =>
  Math.floor(position) + Number(position % 1 > stage.scoringMoment());
