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
const DECLARATION =
  /\b(?:def|function|int|long|fun|func|fn)\s+solution\s*\(([^)]*)\)|\bsolution\s*=\s*(?:async\s+)?(?:function\s*\w*\s*|lambda\s+)?\(?([\w\s,]*)/;

export function detect(code: string): { language?: Language; puzzle?: Puzzle } {
  const [, declared, assigned] = DECLARATION.exec(code) ?? [];
  const parameters = (declared ?? assigned ?? "")
    .split(",")
    .filter((name) => name.trim() && !name.includes("="));
  const puzzle = PUZZLE_IDS.find((id) => PUZZLES[id].arity === parameters.length);
  return { language: SIGNS.find(([, sign]) => sign.test(code))?.[0], puzzle };
}

/** Whether the text declares a solution to either puzzle. */
export function isSolution(text: string): boolean {
  const { language, puzzle } = text.includes("solution") ? detect(text) : {};
  return language !== undefined && puzzle !== undefined;
}
