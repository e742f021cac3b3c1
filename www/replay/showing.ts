import type { Replay } from "#engine";
import type { LanguageId } from "../../checker/languages/index.js";
import type { Subject } from "../../checker/record.js";
import type { ToldDivergence } from "../../checker/verdict.js";

/** A replay, and what is needed to show it. */
export interface Showing {
  replay: Replay;
  subject: Subject;
  code: string;
  language: LanguageId;
  divergence?: ToldDivergence;
  /** The mistake by name, if it has one. */
  hint?: string;
  isCut: boolean;
  /** Where to open, if the person has moved it before. */
  step?: number;
}
