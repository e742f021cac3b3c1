// A statement's values as plain text, for figures and for the rows of a history.
import type { Line, Term, Turn } from "#engine";
import type { ReplayText } from "../i18n/replay.js";

/** A loop with no counter shows only its turn. */
export function turnText(turn: Turn, text: ReplayText): string {
  const { count, total, counter, isLeftEarly, isUnfinished } = turn;
  if (!counter) return text.turn(count, isUnfinished ? "…" : total);
  const { name, now, first, last } = counter;
  return `${name} = ${now} (${first}…${isUnfinished ? "" : last}${isLeftEarly ? `, ${text.leftEarly}` : ""})`;
}

export function termText({ worked, outcome }: Term, text: ReplayText): string {
  if (outcome === "skipped") return "…";
  return outcome ? `${worked} (${text.outcomes[outcome]})` : worked;
}

/** Empty if that would only repeat the source. */
export function workedText({ number, terms, loops }: Line, text: ReplayText): string {
  const ownLoop = loops.findLast(({ line }) => line === number);
  if (ownLoop?.counter) return turnText(ownLoop, text);
  const hasValues = terms.some(
    ({ pieces, outcome }) => outcome || pieces.some(({ value, filled }) => value ?? filled),
  );
  return hasValues ? terms.map((term) => termText(term, text)).join("") : "";
}
