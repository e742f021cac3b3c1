// Tells the language and the puzzle from the code, where it can.
import type { Puzzle } from "#engine";
import { PUZZLE_IDS, PUZZLES } from "../puzzles/index.js";

export type Language = "python" | "javascript" | "java" | "cpp" | "other";

/** Tried in order. The first look at how `solution` is declared, which comments rarely imitate. */
const SIGNS: [Language, RegExp][] = [
  ["python", /^[ \t]*def\s+solution\b|^solution\s*=\s*lambda/m],
  ["other", /^[ \t]*(fun|func|fn)\s+solution\b|^using System|^#include <stdbool/m],
  ["javascript", /\bfunction\s+solution\b|\b(const|let|var)\s+solution\b/],
  ["cpp", /^[ \t]*#include\b|\bvector\s*</m],
  ["java", /\bint\s+solution\s*\(|^import java/m],
  ["python", /^[ \t]*def\s+\w+\s*\(/m],
  ["javascript", /\bfunction\b|=>/],
];
const DECLARATIONS =
  /\b(?:def|function|int|long|Integer|auto|ll|fun|func|fn)\s+solution\s*\(([^)]*)\)|\bsolution\s*=\s*(?:async\s+)?(?:function\s*\w*\s*\(|lambda\s|\(|(?=\w+\s*=>))([\w\s,]*)/g;
/** Whole lines alone, as `//` within a line may be Python's division. */
const COMMENTS = /\/\*[\s\S]*?\*\/|^[ \t]*(?:\/\/|#(?!include)).*/gm;

/** None, unless all the declarations of `solution` that fit a puzzle fit the same one. */
function puzzleOf(code: string): Puzzle | undefined {
  const arities = [...code.matchAll(DECLARATIONS)].map(([, declared, assigned]) => {
    const parameters = (declared ?? assigned ?? "").split(",");
    return parameters.filter((name) => name.trim() && !name.includes("=")).length;
  });
  const [puzzle, other] = PUZZLE_IDS.filter((id) => arities.includes(PUZZLES[id].arity));
  return other ? undefined : puzzle;
}

export function detect(text: string): { language?: Language; puzzle?: Puzzle } {
  const code = text.replace(COMMENTS, "");
  return { language: SIGNS.find(([, sign]) => sign.test(code))?.[0], puzzle: puzzleOf(code) };
}

/** Whether the text declares a solution to either puzzle. */
export function isSolution(text: string): boolean {
  const { language, puzzle } = text.includes("solution") ? detect(text) : {};
  return language !== undefined && puzzle !== undefined;
}
