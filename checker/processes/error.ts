import type { CommandText } from "../i18n/command.js";

/** Public: docs/checker-api.md lists them. */
export type ErrorCode =
  | "usage"
  | "bad_board"
  | "no_file"
  | "too_large"
  | "not_written"
  | "unknown_language"
  | "unknown_puzzle"
  | "wrong_puzzle"
  | "no_tool"
  | "no_program"
  | "syntax"
  | "missing"
  | "ambiguous"
  | "arguments"
  | "library"
  | "tests"
  | "load"
  | "input"
  | "stuck"
  | "internal";

/** Why something could not be run. */
export class CommandError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly describe: (text: CommandText) => string,
    readonly line?: number,
  ) {
    super(code);
  }
}
