// How the judge calls `solution`, for each puzzle.
import type { BlockGameBoard, Friends4Board, Puzzle } from "../../src/web/contract.js";

export type Board = Friends4Board | BlockGameBoard;

export const cellsOn = (board: Board) => board.length * (board[0]?.length ?? 0);

/** Such as `4×5`. */
export const sizeText = (board: Board) => `${board.length}×${board[0]?.length}`;

export const PARAMETERS: Record<Puzzle, ("m" | "n" | "board")[]> = {
  friends4: ["m", "n", "board"],
  blockgame: ["board"],
};

export const PUZZLE_IDS = Object.keys(PARAMETERS) as Puzzle[];

/** With a copy of the board, which the solution may change. */
export function argumentsFor(puzzle: Puzzle, board: Board): unknown[] {
  const values = { m: board.length, n: board[0]?.length, board: structuredClone(board) };
  return PARAMETERS[puzzle].map((name) => values[name]);
}

/** Such as `solution(m, n, board)`. */
export const signatureOf = (puzzle: Puzzle) => `solution(${PARAMETERS[puzzle].join(", ")})`;
