// A verdict for a program to read. Its shape is public: docs/checker-api.md gives it.

import type { Lang } from "../../src/js/i18n/lang.js";
import { noRepairText, repairText } from "../i18n/repair.js";
import { VERDICT_TEXT } from "../i18n/verdict.js";
import type { Run } from "../protocol/job.js";
import type { RepairSearch } from "../protocol/repair.js";
import { findingsOf, type Played } from "../verdict.js";
import type { Conclusion } from "./check.js";
import { notesOn } from "./notes.js";
import type { Solution } from "./solution.js";
import { resaved } from "./text-file.js";

function publicKind({ kind }: Run): "value" | "threw" | "timeout" {
  if (kind === "timeout" || kind === "flood") return "timeout";
  return kind === "value" ? kind : "threw";
}

function runOf(played: Played, { name }: Solution, lang: Lang): object {
  const { answer, got, divergence } = findingsOf(played, lang);
  const { outcome, subject, noReplay } = played;
  const line = outcome.line || undefined;
  return {
    board: subject.board,
    expected: answer,
    got: { kind: publicKind(outcome), text: line ? `${got} (${name}:${line})` : got, line },
    noReplay: noReplay && { code: noReplay, message: VERDICT_TEXT[lang].noReplay[noReplay] },
    divergence: divergence && {
      kind: divergence.kind,
      message: divergence.message,
      round: divergence.round ?? undefined,
      cell: divergence.cell ?? undefined,
      line: divergence.line ?? undefined,
      causes: divergence.causes.map(({ line, message }) => ({ line, message })),
    },
  };
}

function repairsOf(search: RepairSearch, { saved }: Solution, lang: Lang): object {
  const repairs = search.repairs.map((repair) => ({
    lines: repair.lines,
    message: repairText(repair, lang),
    code: resaved(saved, repair.code),
  }));
  if (repairs.length > 0) return { repairs };
  const noRepair = {
    code: search.stopped ?? "none_found",
    message: noRepairText(search, lang),
    line: search.unreadLine,
  };
  return { repairs, noRepair };
}

export function jsonOf(
  solution: Solution,
  verdict: Conclusion,
  lang: Lang,
  search?: RepairSearch,
): object {
  const { name: file, puzzle } = solution;
  const notes = notesOn(solution, verdict, lang);
  const about = { file, puzzle, notes: notes.length > 0 ? notes : undefined };
  const { tried } = verdict;
  if (verdict.state === "passed") return { ...about, tried };
  const run = runOf(verdict, solution, lang);
  if (tried === undefined) return { ...about, ...run };
  const mistakes = findingsOf(verdict, lang).hints;
  const repairs = search && repairsOf(search, solution, lang);
  return { ...about, tried, counterexample: { ...run, mistakes, ...repairs } };
}
