// Tells the language and the puzzle from the code, where it can.

import type { Puzzle } from "#engine";
import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from "./languages/index.js";
import { LONGEST_CODE } from "./protocol/problem.js";
import { PARAMETERS, PUZZLE_IDS } from "./protocol/signatures.js";

/** Kotlin, Swift, Go and Rust; C# and C; Scala; Ruby. They would pass for a language of the table. */
const LOOK_ALIKES = [
  /\b(fun|func|fn)\s+solution\b/,
  /^using System|\bsolution\s*\([^)]*(\bstring\[\]|\[,\]|\bsize_t\b|\*)[^)]*\)\s*\{/m,
  /^\s*object\s+\w+\s*\{|\bdef\s+solution\b.*=\s*\{/m,
  /^[ \t]*def\s+solution\b[^:\n]*$[\s\S]*^end\b/m,
];
/** Each ends where the parameters begin. */
const DECLARATIONS =
  /\b(?:def|function|int|long|Integer|auto|ll|fun|func|fn)\s+solution\s*\(|\bsolution\s*=\s*(?:async\s+)?(?:function\s*\w*\s*\(|lambda\s|\(|(?=\w+\s*=>))/g;
const LONGEST_PARAMETERS = 600;
/** A type or a default may hold a comma, as `int[,]` does. */
const INNERMOST_BRACKETS = /\([^()]*\)|\[[^[\]()]*\]|<[^<>()]*>|\{[^{}()]*\}/g;
/** Whole lines alone, as `//` within a line may be Python's division. */
const COMMENTS = /\/\*[\s\S]*?\*\/|^[ \t]*(?:\/\/|#(?!include)).*/gm;

/** Those that a caller must pass. `ending` is what closes the list. */
function requiredIn(rest: string, ending: RegExp): string[] {
  const bare = rest.replace(INNERMOST_BRACKETS, " ");
  if (bare !== rest) return requiredIn(bare, ending);
  const [list = ""] = bare.split(ending);
  // C passes lengths that the puzzle does not have.
  return list.split(",").filter((parameter) => parameter.trim() && !/=|\bsize_t\b/.test(parameter));
}

/** The required parameters of each `solution` that the code declares, with their types. */
function declarationsIn(source: string): string[][] {
  // `solution = play` makes that function the solution.
  const [, alias] = /\bsolution\s*[=:]\s*([A-Za-z_]\w*)\s*[;}]?\s*$/m.exec(source) ?? [];
  const code = alias ? source.replace(new RegExp(`\\b${alias}\\b`, "g"), "solution") : source;
  return [...code.matchAll(DECLARATIONS)].map(({ 0: opening, index }) => {
    const start = index + opening.length;
    const ending = opening.endsWith("(") ? /\)/ : /:|=>/;
    return requiredIn(code.slice(start, start + LONGEST_PARAMETERS), ending);
  });
}

/** None, unless all the declarations that fit a puzzle fit the same one. */
function puzzleOf(declarations: string[][]): Puzzle | undefined {
  const arities = declarations.map(({ length }) => length);
  const [puzzle, other] = PUZZLE_IDS.filter((id) => arities.includes(PARAMETERS[id].length));
  return other ? undefined : puzzle;
}

const withoutComments = (text: string) =>
  text.length > LONGEST_CODE ? "" : text.replace(COMMENTS, "");

function languageOf(code: string): LanguageId | undefined {
  if (LOOK_ALIKES.some((sign) => sign.test(code))) return "other";
  const showing = (sign: "sure" | "likely") =>
    LANGUAGE_IDS.find((id) => LANGUAGES[id].signs[sign]?.test(code));
  return showing("sure") ?? showing("likely");
}

export function detect(text: string): { language?: LanguageId; puzzle?: Puzzle } {
  const code = withoutComments(text);
  return { language: languageOf(code), puzzle: puzzleOf(declarationsIn(code)) };
}

/**
 * `puzzle` is the one whose signature the text declares, with the judge's name for the board.
 * Most other problems differ from ours in that name alone.
 */
export function signatureIn(text: string): { isDeclared: boolean; puzzle?: Puzzle } {
  const declarations = declarationsIn(withoutComments(text));
  const takingBoard = declarations.filter((list) => /(?<!key)board/i.test(list.at(-1) ?? ""));
  return { isDeclared: declarations.length > 0, puzzle: puzzleOf(takingBoard) };
}

/** Whether the text declares a solution to either puzzle. */
export function isSolution(text: string): boolean {
  const { language, puzzle } = text.includes("solution") ? detect(text) : {};
  return language !== undefined && puzzle !== undefined;
}
