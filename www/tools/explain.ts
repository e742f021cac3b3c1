// The Explain tab: a cell's fate, the pseudocode, the rounds, and the shapes.
import type { Puzzle } from "#engine";
import { fill, h, markChosen } from "../common/dom.js";
import { TOOLS_TEXT } from "../i18n/tools.js";
import type { Host } from "../page/on-demand.js";
import type { Player } from "../player/player.js";
import { PHASES, phasesBegun } from "../player/timetable.js";
import { PUZZLES } from "../puzzles/index.js";
import { button } from "./fields.js";
import { inspection } from "./inspect.js";
import { shapeIcon } from "./shape-icon.js";

const LINES = { setUp: 0, phases: [2, 4, 5], result: 6 };
const ROUNDS_AT_A_TIME = 300;

/** The round that only lets floating tiles fall is all one phase. */
const onlySettles = ({ scores }: Player, round: number) => round === 1 && scores[1] === 0;

function runningLine(player: Player): number | undefined {
  const { position, isOver } = player.playhead;
  if (isOver) return LINES.result;
  if (position === 0 || onlySettles(player, Math.ceil(position))) return LINES.setUp;
  return LINES.phases[(phasesBegun(position) + PHASES - 1) % PHASES];
}

function stepPhase(player: Player, direction: 1 | -1): void {
  player.command((playhead) => {
    const { position } = playhead;
    const round = direction > 0 ? Math.floor(position) + 1 : Math.ceil(position);
    if (!onlySettles(player, round)) playhead.stepPhase(direction);
    else if (direction > 0) playhead.next();
    else playhead.previous();
  });
}

function legend({ engine, settings }: Host): HTMLElement[] {
  const text = TOOLS_TEXT[settings.lang];
  const icons = engine.shapes().map((shape, index) => ({
    canGo: shape.canGo,
    icon: h(
      "span",
      { role: "img", "aria-label": text.shape(index + 1, shape.canGo) },
      shapeIcon(shape),
    ),
  }));
  return [true, false].map((wanted) => {
    const shapes = icons.filter(({ canGo }) => canGo === wanted).map(({ icon }) => icon);
    return h(
      "section",
      {},
      h("h2", {}, wanted ? text.canGo : text.cannotGo),
      h("div", { class: "legend" }, ...shapes),
    );
  });
}

export function explainTool(host: Host, puzzle: Puzzle, signal: AbortSignal): HTMLElement[] {
  const { player } = host;
  const text = TOOLS_TEXT[host.settings.lang];
  const lines = text.lines[puzzle].map((line) => h("li", {}, line));
  const rounds = h("div", { class: "rounds" });
  let listed = player.scores;
  let shown = "";

  function listRounds(count: number): void {
    listed = player.scores;
    const buttons = [...listed.slice(0, count + 1)].map((score, round) => {
      const onclick = () => player.jumpTo(round);
      const gain = h(
        "span",
        { class: "muted" },
        round > 0 && `+${score - (listed[round - 1] ?? 0)}`,
      );
      return h(
        "button",
        { type: "button", value: round, onclick },
        h("span", {}, round > 0 ? text.round(round) : text.start),
        " ",
        gain,
        " ",
        h("b", {}, `${score}`),
      );
    });
    const more = h(
      "button",
      { type: "button", onclick: () => listRounds(count + ROUNDS_AT_A_TIME) },
      text.moreRounds,
    );
    fill(rounds, ...buttons, listed.length > count + 1 && more);
    shown = "";
  }

  function follow(): void {
    if (listed !== player.scores) listRounds(ROUNDS_AT_A_TIME);
    const line = runningLine(player);
    const { round } = player.playhead;
    if (shown === `${line} ${round}`) return;
    shown = `${line} ${round}`;
    for (const [index, element] of lines.entries())
      element.ariaCurrent = index === line ? "step" : null;
    markChosen(rounds, `${round}`);
  }

  listRounds(ROUNDS_AT_A_TIME);
  follow();
  player.watchers.add(follow);
  signal.addEventListener("abort", () => player.watchers.delete(follow));
  return [
    inspection(host, puzzle, signal),
    h(
      "section",
      {},
      h("h2", {}, text.pseudocode),
      h("ol", { class: "pseudocode" }, ...lines),
      h(
        "div",
        { class: "row even" },
        button(text.previousPhase, () => stepPhase(player, -1)),
        button(text.nextPhase, () => stepPhase(player, 1)),
      ),
    ),
    h("section", {}, h("h2", {}, text.rounds), rounds),
    ...(PUZZLES[puzzle].hasPieces ? legend(host) : []),
  ];
}
