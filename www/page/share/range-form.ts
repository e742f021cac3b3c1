// From which phase to which a GIF goes, or from which round to which a storyboard.
import type { Stage } from "#engine";
import type { Lang } from "../../../src/js/i18n/lang.js";
import { h, select } from "../../common/dom.js";
import { field } from "../../common/fields.js";
import type { Range } from "../../figures/game-clip.js";
import { FIGURE_TEXT } from "../../i18n/figures.js";
import { SHARE_TEXT } from "../../i18n/share.js";
import { onlySettles, PHASES, phaseAt } from "../../player/timetable.js";

/** A longer game is listed by whole rounds, and a far longer one only in part. */
const MOST_ROUNDS = { byPhase: 60, listed: 2000 };

function stretchesOf(
  stage: Stage,
  scores: Uint32Array,
  lang: Lang,
  byPhase: boolean,
): (Range & { name: string })[] {
  const text = SHARE_TEXT[lang];
  const rounds = Math.min(scores.length - 1, MOST_ROUNDS.listed);
  return Array.from({ length: rounds }, (_, before) => {
    const hasPhases = byPhase && rounds <= MOST_ROUNDS.byPhase && !onlySettles(scores, before + 1);
    const parts = hasPhases ? PHASES : 1;
    return Array.from({ length: parts }, (_, part) => {
      const [from, to] = [before + part / parts, before + (part + 1) / parts];
      const phase = parts > 1 && phaseAt(stage, scores, (from + to) / 2);
      const round = text.round(before + 1);
      return { from, to, name: phase ? `${round}: ${text.phases[stage.puzzle()][phase]}` : round };
    });
  }).flat();
}

/** It starts at the phase that is on screen, unless the game is over. With no position, it has whole rounds. */
export function rangeForm(
  stage: Stage,
  scores: Uint32Array,
  onScreen: number | undefined,
  lang: Lang,
  onChange: () => void,
): { element: HTMLElement; range(): Range } {
  const stretches = stretchesOf(stage, scores, lang, onScreen !== undefined);
  const position = onScreen ?? 0;
  const options = stretches.map(({ name }, index): [string, string] => [`${index}`, name]);
  const here = stretches.findIndex(({ to }) =>
    Number.isInteger(position) ? position < to : position <= to + 1e-6,
  );
  const first = select(options, `${Math.max(here, 0)}`);
  const last = select(options, `${stretches.length - 1}`);
  const onchange = ({ target }: Event) => {
    if (first.selectedIndex > last.selectedIndex) {
      if (target === first) last.value = first.value;
      else first.value = last.value;
    }
    onChange();
  };
  const text = FIGURE_TEXT[lang];
  const fields = [field(text.from, first), field(text.to, last)];
  return {
    element: h("div", { class: "row", onchange }, ...(stretches.length > 0 ? fields : [])),
    range: () => ({
      from: stretches[first.selectedIndex]?.from ?? 0,
      to: stretches[last.selectedIndex]?.to ?? 0,
    }),
  };
}
