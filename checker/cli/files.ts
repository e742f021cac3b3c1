// The files that the command line names. Those in a folder are read, and only some are ever run.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Puzzle } from "#engine";
import { signatureIn } from "../detect.js";
import type { Doubt } from "../i18n/command.js";
import { cleaned } from "../pasted-code.js";
import { CommandError } from "../processes/error.js";
import { PUZZLE_IDS } from "../protocol/signatures.js";
import { namesThePuzzle } from "./relevance.js";
import { languageByName, readCode } from "./solution.js";

/** A file to run. */
export interface Listed {
  name: string;
  /**
   * `named` is by the person. The others were in a folder: a `found` one is known to be for the
   * puzzle, and a `likely` one has only its signature.
   */
  standing: "named" | "found" | "likely";
  /** As its signature tells. */
  puzzle?: Puzzle;
}

export interface Listing {
  files: Listed[];
  /** Those that may well be for the puzzle, and are not run. */
  doubts: { name: string; doubt: Doubt }[];
  /** How many others declare a `solution`. */
  unrelated: number;
}

const OTHER_LANGUAGES = /\.(c|cs|dart|go|ipynb|kt|php|rb|rs|scala|swift|ts)$/i;
const LIBRARY_FOLDERS = ["node_modules", "site-packages"];

/** `chosen` is the puzzle that was asked for. */
export function listOf(paths: string[], chosen?: Puzzle): Listing {
  const listing: Listing = { files: [], doubts: [], unrelated: 0 };
  const wanted = chosen ? [chosen] : PUZZLE_IDS;

  function addFile(name: string): void {
    const isKnown = languageByName(name) !== undefined;
    if (!isKnown && !OTHER_LANGUAGES.test(name)) return;
    const path = realpathSync(name);
    const code = isKnown ? cleaned(readCode(name).text).code : "";
    const { isDeclared, puzzle } = signatureIn(code);
    // A file with no `solution`, such as an index, may mention any number of puzzles.
    const named = wanted.filter((id) => namesThePuzzle(id, path, isDeclared ? code : ""));
    if (puzzle && wanted.includes(puzzle)) {
      const standing = chosen || named.includes(puzzle) ? "found" : "likely";
      listing.files.push({ name, standing, puzzle });
    } else if (named.length > 0) {
      const doubt = isDeclared ? "parameters" : "missing";
      listing.doubts.push({ name, doubt: isKnown ? doubt : "language" });
    } else if (isDeclared) listing.unrelated++;
  }

  /** What cannot be read is listed, to get its own line of the report and stop no other. */
  function add(name: string, isAFolder: boolean): void {
    try {
      if (isAFolder)
        for (const entry of entriesIn(name)) add(join(name, entry.name), entry.isDirectory());
      else addFile(name);
    } catch (error) {
      const isTooLarge = error instanceof CommandError && error.code === "too_large";
      if (isTooLarge) listing.doubts.push({ name, doubt: "tooLarge" });
      else listing.files.push({ name, standing: "found" });
    }
  }

  for (const name of paths)
    if (isFolder(name)) add(name, true);
    else listing.files.push({ name, standing: "named" });
  return listing;
}

/** A link to a folder is no directory, and so is not followed, as it may lead back here. */
const entriesIn = (folder: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && !LIBRARY_FOLDERS.includes(name))
    .sort((one, other) => (one.name < other.name ? -1 : 1));

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
