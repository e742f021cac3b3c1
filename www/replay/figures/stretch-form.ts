// Which lines a clip shows, which time through them, and from which step to which.
import { h } from "../../common/dom.js";
import { numberField } from "../../common/fields.js";
import { REPLAY_TEXT } from "../../i18n/replay.js";
import type { Lines } from "./code-panel.js";
import type { Reel } from "./film.js";
import { lineCount, type Stretch } from "./make.js";

/** With no lines chosen, a clip goes on from the step on screen or, near the end, leads up to it. */
const USUAL_STEPS = 60;

export function stretchForm(
  reel: Reel,
  step: number,
  chosen: Lines | undefined,
  onChange: () => void,
): { element: HTMLElement; stretch(): Stretch } {
  const text = REPLAY_TEXT[reel.lang];
  const { lines: ofStep, summary } = reel.pictures;
  const [lastLine, steps] = [lineCount(reel), ofStep.length];
  const first = numberField(text.firstLine, chosen?.first ?? 1, 1, lastLine);
  const last = numberField(text.lastLine, chosen?.last ?? lastLine, 1, lastLine);
  const pass = numberField(text.pass(1), 1, 1, 1);
  const from = numberField(text.firstStep, 1, 1, steps);
  const to = numberField(text.lastStep, steps, 1, steps);
  let runs: [first: number, last: number][] = [];

  const ordered = (one: number, other: number) =>
    [Math.min(one, other), Math.max(one, other)] as const;
  const linesNow = (): Lines => {
    const [top, bottom] = ordered(first.read(), last.read());
    return { first: top, last: bottom };
  };
  function showSteps(start: number, end: number): void {
    from.show(start + 1);
    to.show(end + 1);
  }
  function followPass(): void {
    const [start, end] = runs[pass.read() - 1] ?? [0, steps - 1];
    showSteps(start, end);
  }
  /** Takes the time through them that is on screen or comes next, or else the last. */
  function followLines(): void {
    const lines = linesNow();
    runs = reel.showing.replay.runsThrough(lines.first, lines.last);
    pass.input.max = `${Math.max(runs.length, 1)}`;
    pass.label.firstChild?.replaceWith(text.pass(runs.length));
    pass.show(runs.findIndex(([, end]) => end >= step) + 1 || runs.length);
    followPass();
  }

  followLines();
  if (!chosen) {
    const leadsUp = step === summary.divergence?.step || step === steps - 1;
    showSteps(
      leadsUp ? Math.max(step - USUAL_STEPS, 0) : step,
      leadsUp ? step : Math.min(step + USUAL_STEPS, steps - 1),
    );
  }
  const onchange = ({ target }: Event) => {
    if (target === first.input || target === last.input) followLines();
    if (target === pass.input) followPass();
    onChange();
  };
  const rows = [
    h("div", { class: "row" }, first.label, last.label, pass.label),
    h("div", { class: "row" }, from.label, to.label),
  ];
  return {
    element: h("div", { class: "stack tight", onchange }, ...rows),
    stretch() {
      const [start, end] = ordered(from.read(), to.read());
      return { lines: linesNow(), from: start - 1, to: end - 1 };
    },
  };
}
