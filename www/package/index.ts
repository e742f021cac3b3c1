// `blockstep`. It exports the contract alone: whatever is added here must be kept for ever.
import {
  BlockGame as BlockGameEngine,
  Friends4 as Friends4Engine,
  parse as parseText,
} from "#engine";
import type {
  BlockGameBoard,
  BlockGameStep,
  Friends4Board,
  Friends4Step,
  Parsed,
  Puzzle,
} from "../../src/web/contract.js";
import { loadEngine } from "../common/engine.js";

export type * from "../../src/web/contract.js";

/** A game, played a round at a time. */
export interface Simulator<Step, Board> {
  /** Plays one round. Returns undefined once the game is over. */
  next_step(): Step | undefined;
  board(): Board;
  /** The number of steps taken so far. */
  round(): number;
  /** The cells (Friends 4 Block) or pieces (Block Game) removed so far. */
  score(): number;
  /** Moves to any round from 0 to `rounds()`. Anything else throws and moves nothing. */
  seek(round: number): void;
  /** The number of steps in the whole game. */
  rounds(): number;
  /** The final score. */
  answer(): number;
  /** Frees its memory now, instead of when the collector gets to it. */
  free(): void;
}

export type Friends4 = Simulator<Friends4Step, Friends4Board>;
export const Friends4: new (board: string | string[] | string[][]) => Friends4 = Friends4Engine;

export type BlockGame = Simulator<BlockGameStep, BlockGameBoard>;
export const BlockGame: new (board: string | number[][]) => BlockGame = BlockGameEngine;

/** Reads one board from source code, a table, a debug print or a plain spelling. */
export const parse: (text: string, puzzle?: Puzzle) => Parsed = parseText;

/** Await this once before using anything else. Calling it again is harmless. */
export default function init(): Promise<void> {
  return loadEngine();
}
