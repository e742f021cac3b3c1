// How a solution is called, and what came of it.
import type { Case, Puzzle } from "#engine";

export interface Outcome<Kind = "value" | "threw"> {
  kind: Kind;
  text: string;
  /** Only if the solution returned one. */
  number?: number;
}

const LONGEST_TEXT = 300;

export function judgeArguments(puzzle: Puzzle, board: Case["board"]): unknown[] {
  return puzzle === "friends4" ? [board.length, board[0]?.length, board] : [board];
}

/** Any value as text, however hostile to being printed. */
export function show(value: unknown): string {
  try {
    if (typeof value === "bigint") return `${value}n`;
    const isData =
      typeof value === "string" || (typeof value === "object" && !(value instanceof Error));
    return isData ? JSON.stringify(value) : String(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

export function outcomeOf(value: unknown): Outcome {
  const number = typeof value === "number" ? value : undefined;
  return { kind: "value", text: show(value).slice(0, LONGEST_TEXT), number };
}

export function thrown(error: unknown): Outcome {
  return {
    kind: "threw",
    text: (typeof error === "string" ? error : show(error)).slice(0, LONGEST_TEXT),
  };
}
