// The pseudocode, with the line that is running lit, and the buttons that step through it.
import type { Puzzle } from "#engine";
import { h, stepButton } from "../../common/dom.js";
import { TOOLS_TEXT } from "../../i18n/tools.js";
import { onlySettles, PHASES, phasesBegun } from "../../player/timetable.js";
import { PUZZLES } from "../../puzzles/index.js";
import type { PageContext } from "../context.js";
import { docked } from "../dock.js";

const LINES = { setUp: 0, phases: [2, 4, 5], stop: 3, result: 6 };
/** Once the last round's last phase is over, the board stands still while these lines run. */
const AFTERWARDS = [LINES.stop, LINES.result];

export function pseudocode(
  { player, settings }: PageContext,
  puzzle: Puzzle,
  signal: AbortSignal,
): HTMLElement {
  const text = TOOLS_TEXT[settings.lang];
  const sentences = text.lines[puzzle];
  const lines = sentences.map((line) => h("li", {}, line));
  const running = h("p", { class: "running", "aria-hidden": "true" });
  const previous = stepButton(text.previousPhase, () => step(-1), { class: "previous" });
  const next = stepButton(text.nextPhase, () => step(1), { class: "next" });
  /** How many of those lines have run. Playing or jumping to the end runs them all. */
  let linesAfter = AFTERWARDS.length;
  /** Where the last press of a button was heading. */
  let steppedTo: number | undefined;
  let scores = player.scores;

  function runningLine(): number | undefined {
    const { position, isOver } = player.playhead;
    if (isOver && linesAfter > 0) return AFTERWARDS[linesAfter - 1];
    if (position === 0 || onlySettles(player.scores, Math.ceil(position))) return LINES.setUp;
    return LINES.phases[(phasesBegun(position) + PHASES - 1) % PHASES];
  }

  function step(direction: 1 | -1): void {
    player.command((playhead) => {
      const isAtEnd = playhead.goal === playhead.rounds;
      const round = direction > 0 ? Math.floor(playhead.goal) + 1 : Math.ceil(playhead.goal);
      if (isAtEnd && linesAfter + direction >= 0) {
        playhead.arrive();
        linesAfter = Math.min(linesAfter + direction, AFTERWARDS.length);
      } else {
        if (!onlySettles(player.scores, round)) playhead.stepPhase(direction);
        else if (direction > 0) playhead.next();
        else playhead.previous();
        linesAfter = 0;
      }
      steppedTo = playhead.goal;
    });
  }

  function follow(): void {
    const { goal, isOver } = player.playhead;
    if (goal !== steppedTo || scores !== player.scores) linesAfter = AFTERWARDS.length;
    scores = player.scores;
    const line = runningLine();
    const sentence = sentences[line ?? 0] ?? "";
    const isSetUpIdle = PUZZLES[puzzle].setsUpByFalling && !onlySettles(scores, 1);
    const lit = line === LINES.setUp && isSetUpIdle ? LINES.setUp + 1 : line;
    for (const [index, element] of lines.entries()) {
      element.hidden = index === LINES.setUp && isSetUpIdle;
      if (index === lit) element.setAttribute("aria-current", "step");
      else element.removeAttribute("aria-current");
    }
    const shown = lit === line ? sentence : text.start;
    if (running.textContent !== shown) running.textContent = shown;
    previous.setAttribute("aria-disabled", `${goal === 0 && (!isOver || linesAfter === 0)}`);
    next.setAttribute("aria-disabled", `${isOver && linesAfter === AFTERWARDS.length}`);
  }

  follow();
  player.watchers.add(follow);
  signal.addEventListener("abort", () => player.watchers.delete(follow));
  const stepper = h("div", { class: "stepper" }, previous, running, next);
  return h(
    "section",
    {},
    h("h2", {}, text.pseudocode),
    h("ol", { class: "pseudocode" }, ...lines),
    docked(stepper, signal),
  );
}
