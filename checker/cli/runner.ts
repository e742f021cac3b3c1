// Where a solution, or a changed copy of it, is compiled and run.

import { dirname, resolve } from "node:path";
import { probeBoard, readPlain } from "#engine";
import { LANGUAGES } from "../languages/index.js";
import type { Folder } from "../processes/folder.js";
import type { Open, RunnerSetup } from "../processes/local-runner.js";
import { argumentsFor } from "../protocol/signatures.js";
import type { Solution } from "./solution.js";

/** Only what the person has named, as they wrote it, runs with no guard. */
export function setupOf(
  { name, code, command, puzzle, language }: Solution,
  folder: Folder,
  isGuarded: boolean,
): RunnerSetup {
  const sampleArguments = argumentsFor(puzzle, readPlain(probeBoard(puzzle), puzzle).board);
  const { timeLimit } = LANGUAGES[language];
  const sourceFolder = dirname(resolve(name));
  return { code, command, folder, sourceFolder, isGuarded, timeLimit, sampleArguments };
}

export async function openIn(
  folder: Folder,
  solution: Solution,
  isGuarded: boolean,
): ReturnType<Open> {
  const { open }: { open: Open } = await import(`../languages/${solution.language}/local.ts`);
  return open(setupOf(solution, folder, isGuarded));
}
