// What is to be checked: a file in a language that the command knows, or any program.

import { existsSync, statSync } from "node:fs";
import { extname } from "node:path";
import type { Puzzle } from "#engine";
import { detect } from "../detect.js";
import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from "../languages/index.js";
import { cleaned } from "../pasted-code.js";
import { CommandError } from "../processes/error.js";
import { type Cleanup, LONGEST_CODE } from "../protocol/problem.js";
import { readText, type Saved } from "./text-file.js";

const MOST_BYTES_A_CHARACTER = 4;

export interface Solution {
  /** The file as the person named it, or the command. */
  name: string;
  code: string;
  saved: Saved;
  puzzle: Puzzle;
  language: LanguageId;
  command?: string[];
  cleanups: Cleanup[];
}

export const languageByName = (file: string) =>
  LANGUAGE_IDS.find((id) => LANGUAGES[id].extensions.includes(extname(file).toLowerCase()));

/** A file that no encoding could make short enough is not even read. */
export function readCode(file: string): ReturnType<typeof readText> {
  const bytes = existsSync(file) ? statSync(file).size : 0;
  const read = bytes > MOST_BYTES_A_CHARACTER * LONGEST_CODE ? undefined : readText(file);
  if (read && read.text.length <= LONGEST_CODE) return read;
  throw new CommandError("too_large", (text) => text.tooLarge);
}

export function solutionIn(file: string, chosen?: Puzzle): Solution {
  const { text, saved } = readCode(file);
  const { code, cleanups } = cleaned(text);
  const told = detect(code);
  // In `17679. 프렌즈4블록`, what follows the dot is no extension.
  const isUnnamed = !/^\.(?!txt$|md$)[a-z+]{1,6}$/i.test(extname(file));
  const language = languageByName(file) ?? (isUnnamed ? told.language : undefined);
  if (!language || language === "other")
    throw new CommandError("unknown_language", (text) => text.unknownLanguage);
  if (!/\bsolution\b/.test(code)) throw new CommandError("missing", (text) => text.noSolution);
  if (chosen && told.puzzle && chosen !== told.puzzle) {
    const puzzles = [chosen, told.puzzle] as const;
    throw new CommandError("wrong_puzzle", (text) => text.wrongPuzzle(...puzzles));
  }
  const puzzle = chosen ?? told.puzzle;
  if (!puzzle) throw new CommandError("unknown_puzzle", (text) => text.unknownPuzzle);
  return { name: file, code, saved, puzzle, language, cleanups };
}

export function solutionBy(command: string[], puzzle?: Puzzle): Solution {
  if (!puzzle) throw new CommandError("unknown_puzzle", (text) => text.usage.puzzleOfProgram);
  return {
    name: command.join(" "),
    code: "",
    saved: { text: "", encoding: "utf-8" },
    puzzle,
    language: "other",
    command,
    cleanups: [],
  };
}
