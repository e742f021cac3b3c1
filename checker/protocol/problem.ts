/** In characters. A solution has a few thousand. */
export const LONGEST_CODE = 200_000;

/** Why a solution has no verdict on any board. */
export type Problem =
  | "tooLarge"
  | "syntax"
  | "load"
  | "ownCall"
  | "missing"
  | "otherPuzzle"
  | "arguments"
  | "library"
  | "tests"
  | "stack"
  | "ambiguous"
  | "input"
  | "stuck"
  | "unsafe"
  | "unrelated"
  | "noRuntime";

/** The code could not be recorded; or ran otherwise when it was; or its recording could not be read. */
export type NoReplay = "not_recorded" | "differs" | "not_read";

/** What was taken out of code that was copied from a blog. */
export type Cleanup = "fence" | "line_numbers" | "odd_spaces";

/** What may be why code does not parse, and cannot be mended for certain. */
export type Blemish = "lineNumbers" | "curlyQuotes" | "unclosed";
