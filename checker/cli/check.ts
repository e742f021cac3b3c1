// Takes one solution to its verdict.

import { existsSync } from "node:fs";
import type { BlockstepError, Reading } from "#engine";
import { errorText } from "../../src/js/i18n/errors.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { ALL_ERRORS } from "../../src/js/i18n/reader.js";
import { type Examination, examine } from "../examine.js";
import { VERDICT_TEXT } from "../i18n/verdict.js";
import { LANGUAGES } from "../languages/index.js";
import { objectionTo, readOne } from "../one-board.js";
import { CommandError, type ErrorCode } from "../processes/error.js";
import { Folder } from "../processes/folder.js";
import type { Run } from "../protocol/job.js";
import type { Problem } from "../protocol/problem.js";
import { detailOf, type Hindrance, type Verdict } from "../verdict.js";
import type { Request } from "./arguments.js";
import type { Listed } from "./files.js";
import { seemsToPlay } from "./relevance.js";
import { openIn } from "./runner.js";
import type { Solution } from "./solution.js";
import { readText } from "./text-file.js";

/** A verdict on a solution that could be run. */
export type Conclusion = Exclude<Verdict, { state: "problem" }>;

const ERROR_CODES: Record<Problem, ErrorCode> = {
  tooLarge: "too_large",
  syntax: "syntax",
  load: "load",
  ownCall: "load",
  missing: "missing",
  otherPuzzle: "wrong_puzzle",
  arguments: "arguments",
  library: "library",
  tests: "tests",
  ambiguous: "ambiguous",
  input: "input",
  stuck: "stuck",
  // Only the page meets these.
  stack: "internal",
  noRuntime: "internal",
  // Such a file is listed as undecided.
  unsafe: "internal",
  unrelated: "internal",
};

function boardFor({ puzzle }: Solution, given: string, lang: Lang): Reading {
  const spelt = existsSync(given) ? readText(given).text : given;
  let objection: string | undefined;
  try {
    const reading = readOne(spelt);
    objection = objectionTo(reading, puzzle, lang);
    if (!objection) return reading;
  } catch (error) {
    objection = errorText(error as BlockstepError, lang, ALL_ERRORS);
  }
  throw new CommandError("bad_board", () => `--board: ${objection}`);
}

/** Tools know the code by the name of its temporary copy. */
function withOwnName(run: Run, { name, language }: Solution): Run {
  const { file } = LANGUAGES[language];
  const renamed = (text: string) => (file ? text.replaceAll(file, () => name) : text);
  return { ...run, text: renamed(run.text), trace: run.trace && renamed(run.trace) };
}

export function errorOf(hindrance: Hindrance, solution: Solution, lang: Lang): CommandError {
  const { name, puzzle, language } = solution;
  const { problem, blemish } = hindrance;
  const { isCompiled } = LANGUAGES[language];
  const line = hindrance.run?.line;
  const detail = detailOf(hindrance, lang);
  const isUnplaced = line && !detail.includes(name);
  return new CommandError(
    ERROR_CODES[problem],
    (text) => {
      if (problem === "missing") return text.missing(puzzle);
      if (problem === "library") return `${text.noLibrary}\n${detail.trimEnd()}`;
      const heading =
        problem === "syntax" && isCompiled
          ? text.notCompiled
          : VERDICT_TEXT[lang].problems[problem];
      return [
        heading,
        blemish && VERDICT_TEXT[lang].blemishes[blemish],
        isUnplaced ? `${name}:${line}: ${detail}` : detail.trimEnd(),
      ]
        .filter(Boolean)
        .join("\n");
    },
    line || undefined,
  );
}

export async function check(
  solution: Solution,
  standing: Listed["standing"],
  { board, seed }: Request,
  lang: Lang,
  listeners: Pick<Examination, "onProgress" | "onFailure">,
): Promise<Verdict> {
  const { code, puzzle } = solution;
  const subject = board === undefined ? undefined : boardFor(solution, board, lang);
  const folder = new Folder();
  try {
    listeners.onProgress({ state: "compiling" });
    const runJob = await openIn(folder, solution, standing !== "named");
    return await examine({
      code,
      puzzle,
      subject,
      seed,
      run: async (job) => withOwnName(await runJob(job), solution),
      language: LANGUAGES[solution.language],
      showsInputBoard: true,
      seemsToPlay: standing === "likely" ? seemsToPlay : undefined,
      ...listeners,
    });
  } finally {
    folder.remove();
  }
}
