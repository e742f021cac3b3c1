// What the search for a repair is given, and what it finds.
import type { Result } from "./job.js";

/** A board as `solution` is given it. */
export interface Probe {
  args: unknown[];
  answer: number;
  cells: number;
}

/** The call by which code tried to get past the guard. */
export interface Outside {
  name: string;
  line?: number;
}

export const outsideIn = (result?: Result): Outside | undefined =>
  result?.kind === "unsafe" ? { name: result.text, line: result.line || undefined } : undefined;

/** All that the search knows of the puzzle. */
export interface Oracle {
  /** The counterexample, and then small boards. */
  probes: Probe[];
  /** The lines of the causes and the crash, the likeliest first. */
  suspects: number[];
  /** Whether it fails by what the file's own test calls leave behind. */
  blamesOwnCalls: boolean;
  /** Checks the text twice, as a submitted file. */
  confirm(code: string): Promise<Confirmation>;
}

export interface Confirmation {
  /** If it passed: on how many boards a check of it would say so. */
  boards?: number;
  failure?: Probe;
  /** Whether it failed by printing too much. */
  isFlood?: boolean;
  outside?: Outside;
}

/** How the search goes in one language. */
export interface RepairPace {
  /** How many mutants are tried at most, so that the result does not depend on the machine. */
  mutants: number;
  /** When it is cut short, which on a usual machine it seldom is. */
  seconds: number;
  /** How many mutants are built at a time. */
  batch: number;
  /** How many small boards a mutant must pass before it is checked in full. */
  probes: number;
}

/** One edit, for putting into words. */
export type Change =
  /** `nth` counts from 1, if `was` stands more than once on its line. */
  | { kind: "replace"; was: string; now: string; nth?: number }
  | { kind: "exchange"; one: string; other: string }
  | { kind: "add"; code: string }
  | { kind: "remove" }
  /** `keyword` opens the block that is left or entered. */
  | { kind: "move"; way: "outAfter" | "outBefore" | "intoPrevious" | "intoNext"; keyword: string }
  | { kind: "shift"; way: "up" | "down" }
  | { kind: "guard"; condition: string }
  | { kind: "repeat" };

/** Lines count from 1, in the code as it was checked. A new statement has the line that it follows. */
export interface Repair {
  /** One, or a pair. */
  steps: { change: Change; lines: number[] }[];
  lines: number[];
  code: string;
  /** How many boards a check of it tries. */
  boards: number;
}

export interface RepairSearch {
  /** At most three, the best first. */
  repairs: Repair[];
  /** How many changes. */
  tried: number;
  /** Why it gave up before it had tried them all. */
  stopped?: "out_of_time" | "not_supported" | "unsafe" | "unfinished";
  /** For `unsafe`. */
  outside?: Outside;
  /** For `not_supported`: the first line that could not be read, if that is why. */
  unreadLine?: number;
}
