// What a check found, and the words for it that the page and the command share.

import { answerOn, type Divergence, type Hint, type LineCause, type Rulers } from "#engine";
import type { Lang } from "../src/js/i18n/lang.js";
import { causeText } from "./i18n/causes.js";
import { cellNamer, divergenceText } from "./i18n/divergence.js";
import { insightHint, mistakeHint } from "./i18n/mistakes.js";
import { VERDICT_TEXT } from "./i18n/verdict.js";
import type { Insight } from "./protocol/insight.js";
import type { Run } from "./protocol/job.js";
import type { Blemish, Problem } from "./protocol/problem.js";
import type { Recordings, Subject } from "./record.js";

/** A run on one board: the counterexample, or a board that the person chose. */
export interface Played extends Recordings {
  state: "played";
  subject: Subject;
  /** Of a plain run, which recording never changes. */
  outcome: Run;
  mistakes: Hint[];
  /** How many runs the search took, if there was one. */
  tried?: number;
  /** Whether the result changes with the order in which sets are walked. */
  hangsOnOrder?: boolean;
  /** If there is one, `mistakes` is empty. */
  insight?: Insight;
  /** The surest first. */
  causes?: LineCause[];
  /** Whether the search was stopped before the board was as small as it gets. */
  isUnshrunk?: boolean;
}

/** Plain runs on a few chosen boards. */
export interface Ran {
  state: "ran";
  rows: Pick<Played, "subject" | "outcome">[];
}

/** Why there is no verdict on any board. */
export interface Hindrance {
  state: "problem";
  problem: Problem;
  /** The one that showed it, if any did. */
  run?: Run;
  blemish?: Blemish;
}

/** `version` is the language's, where that matters. */
export type Verdict = { version?: string } & (
  | { state: "passed"; tried: number }
  | Played
  | Hindrance
);

/** Unfinished code has no small change that would mend it. */
export const isWorthRepairing = ({ insight }: Played) => insight?.code !== "unfinished";

export interface ToldDivergence extends Divergence {
  message: string;
  causes: (LineCause & { message: string })[];
}

export interface Findings {
  answer: number;
  isRight: boolean;
  /** Whether the number or the board was wrong. */
  hasFault: boolean;
  heading: string;
  /** What came in place of the answer. */
  got: string;
  /** The mistake by name, if it has one. It is then the sentence that is shown. */
  hints: { code: string; message: string }[];
  divergence?: ToldDivergence;
}

export function gotText({ kind, text, turns }: Run, lang: Lang): string {
  const { noAnswer } = VERDICT_TEXT[lang];
  if (turns) return noAnswer.turns(turns);
  if (kind === "timeout") return noAnswer.timeout(Number(text));
  return kind === "flood" || kind === "input" || kind === "memory" ? noAnswer[kind] : text;
}

/** What the tools said of a problem, such as a traceback. */
export function detailOf({ problem, run }: Hindrance, lang: Lang): string {
  if (!run || problem === "stuck") return "";
  const wasStopped = ["timeout", "flood", "memory"].includes(run.kind);
  return wasStopped ? gotText(run, lang) : (run.trace ?? run.text);
}

function hintsOf({ mistakes, insight, subject }: Played, lang: Lang): Findings["hints"] {
  if (insight) return [insightHint(insight, subject.puzzle, lang)];
  return mistakes.map((mistake) => mistakeHint(mistake, lang));
}

/** With `rulers`, cells are named by the program's own indices, as they are drawn in a replay. */
export function findingsOf(played: Played, lang: Lang, rulers?: Rulers): Findings {
  const { subject, outcome, replay, causes = [] } = played;
  const text = VERDICT_TEXT[lang];
  const answer = answerOn(subject);
  const isRight = outcome.number === answer;
  const found = replay?.summary().divergence;
  const { puzzle } = subject;
  const context = {
    answer,
    got: outcome.text,
    hasThrown: outcome.kind === "threw",
    puzzle,
    at: cellNamer(rulers),
  };
  const failures: Partial<Record<Run["kind"] | "slow", string>> = text.failures;
  const ifWrong =
    failures[found?.kind === "slow" && outcome.kind === "timeout" ? "slow" : outcome.kind] ??
    text.failures.threw;
  const ifRight = found ? text.rightByLuck : text.rightHere;
  const told = causes.map((cause) => ({ ...cause, message: causeText(cause, context, lang) }));
  return {
    answer,
    isRight,
    hasFault: !isRight || Boolean(found),
    heading: isRight ? ifRight : ifWrong,
    got: gotText(outcome, lang),
    hints: hintsOf(played, lang),
    divergence: found
      ? { ...found, message: divergenceText(found, context, lang), causes: told }
      : undefined,
  };
}
