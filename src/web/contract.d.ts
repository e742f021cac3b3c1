/** Counted from 0, with row 0 on top. */
export type Cell = [row: number, col: number];
export type Puzzle = "friends4" | "blockgame";

/** Rows of A–Z, with "." for an empty cell. */
export type Friends4Board = string[];
/** Rows of ids, with 0 for an empty cell. */
export type BlockGameBoard = number[][];

/** One round. */
export interface Step<Board = Friends4Board | BlockGameBoard> {
  /** 1 for the first step. */
  round: number;
  /** By row, then column. In Block Game, the pieces' own cells. */
  cleared: Cell[];
  /** After gravity. */
  board: Board;
  /** So far. */
  score: number;
}

export interface Friends4Step extends Step<Friends4Board> {
  /** Top left corners, by row, then column. */
  squares: Cell[];
  /** One for each tile that moved: by column, lowest first. */
  falls: { col: number; from: number; to: number }[];
}

export interface BlockGameStep extends Step<BlockGameBoard> {
  /** Ids, ascending. */
  pieces: number[];
  /** Where the black blocks land: bottom row first, then by column. */
  drops: Cell[];
}

export interface Note {
  /** Stable, such as "unofficial" or "size_mismatch". More may come. */
  code: string;
  message: string;
}

export type Parsed =
  | { puzzle: "friends4"; board: Friends4Board; notes: Note[] }
  | { puzzle: "blockgame"; board: BlockGameBoard; notes: Note[] };

/** What bad input throws. */
export interface BlockstepError extends Error {
  /** Stable, such as "ragged" or "bad_shape". More may come. */
  code: string;
  row?: number;
  col?: number;
}
