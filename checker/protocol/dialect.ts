// How a language spells what a repair may add. The edits themselves are written once, in `repair/`.
import type { Tree } from "@lezer/common";

export interface Parser {
  parse(code: string): Tree;
}

export interface Dialect {
  isIndented: boolean;
  and: string;
  or: string;
  /** With any space that must follow it. */
  not: string;
  equal: string;
  unequal: string;
  yes: string;
  no: string;
  /** What comes before the name of a new flag. */
  flagType: string;
  /** And before that of a new count. */
  countType: string;
  /** Whether a call may be left at the top of the file, as a test. */
  isScript: boolean;
  /** The statement that counts a turn in a mutant. */
  turn: string;
  /** The condition that an item is not yet in a collection. */
  lacks(collection: string, item: string): string;
  /** The same items without repeats, or in another order. */
  rearranged(collection: string): string[];
  /** Statements that empty a collection in place. */
  clearings(collection: string): string[];
  /** A copy of a grid that shares no row with it. */
  copied?(grid: string): string;
}

/** What JavaScript, Java and C++ have in common. */
export const WITH_BRACES = {
  isIndented: false,
  and: "&&",
  or: "||",
  not: "!",
  equal: "==",
  unequal: "!=",
  yes: "true",
  no: "false",
};
