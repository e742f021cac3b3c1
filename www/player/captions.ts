import type { Stage } from "#engine";
import type { Lang } from "../i18n/lang.js";
import { PLAYER_TEXT } from "../i18n/player.js";

/** The sentence for a round: 0 is the start, and one past the last is the end. */
export function caption(stage: Stage, scores: Uint32Array, round: number, lang: Lang): string {
  const text = PLAYER_TEXT[lang][stage.puzzle()];
  const [before = 0, after] = [scores[round - 1], scores[round]];
  if (after === undefined) return text.end(before);
  return round === 0 ? text.start : text.round([...stage.facts(round).sort()], after - before);
}
