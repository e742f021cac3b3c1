// When things happen. A position counts rounds: 2.5 is halfway through round 3. The moments within a
// round are each puzzle's own, and come from the engine.
import type { Stage } from "#engine";

/** In milliseconds, at speed 1. */
export const TIMING = { round: 1400, rewind: 400, hold: 400, beforeLoop: 2000 };
export const PHASES = 3;

/** Absorbs the rounding of thirds. */
const MARGIN = 1e-6;

export const phasesBegun = (position: number) => Math.ceil(position * PHASES - MARGIN);
export const phasesEnded = (position: number) => Math.floor(position * PHASES + MARGIN);

/** The position that shows most about a round: its squares outlined, or its black blocks landed. */
export const keyPosition = (stage: Stage, round: number) => round - 1 + stage.keyMoment() - MARGIN;

/** Whether every cell is still where it was when the round began. */
export const isUndisturbed = (stage: Stage, position: number) =>
  position % 1 <= stage.keyMoment() + MARGIN;

/** The number of rounds whose points count by this position. */
export const roundsScored = (stage: Stage, position: number) =>
  Math.floor(position) + Number(position % 1 > stage.scoringMoment());
