// A board that the person gives to run their code on.
import { type Puzzle, type Reading, readAny, readPlain } from "#engine";
import type { Lang } from "../src/js/i18n/lang.js";
import { readPastedLink } from "../src/js/link.js";
import { VERDICT_TEXT } from "./i18n/verdict.js";

/** From a link or any spelling. Throws the engine's error. */
export function readOne(text: string): Reading {
  const { board, puzzle } = readPastedLink(text);
  return board === undefined ? readAny(text) : readPlain(board, puzzle || undefined);
}

/** Why a solution of `puzzle` cannot be checked on this board, if it cannot. */
export function objectionTo(reading: Reading, puzzle: Puzzle, lang: Lang): string | undefined {
  const text = VERDICT_TEXT[lang];
  if (reading.puzzle !== puzzle) return text.otherPuzzle(text[reading.puzzle], text[puzzle]);
  return reading.notes.some(({ code }) => code === "unofficial") ? text.unofficial : undefined;
}
