// What is said beside a verdict, of how its code and its board were read.
import type { Lang } from "../../src/js/i18n/lang.js";
import { noteText } from "../../src/js/i18n/reader.js";
import type { Note } from "../../src/web/contract.js";
import { VERDICT_TEXT } from "../i18n/verdict.js";
import type { Conclusion } from "./check.js";
import type { Solution } from "./solution.js";

export function notesOn({ cleanups }: Solution, verdict: Conclusion, lang: Lang): Note[] {
  const text = VERDICT_TEXT[lang];
  const played = verdict.state === "played" ? verdict : undefined;
  const onBoard = played?.subject.notes ?? [];
  return [
    ...cleanups.map((code) => ({ code, message: text.cleanups[code] })),
    ...onBoard.map((note) => ({ code: note.code, message: noteText(note, lang) })),
    ...(played?.isUnshrunk ? [{ code: "unshrunk", message: text.unshrunk }] : []),
  ];
}
