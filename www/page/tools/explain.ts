// The Explain tab: the pseudocode, the rounds, and the shapes.

import type { Puzzle } from "#engine";
import { writeFragment } from "../../../src/js/link.js";
import { bareButton, button, fill, folded, h, markChosen } from "../../common/dom.js";
import { TOOLS_TEXT } from "../../i18n/tools.js";
import { onlySettles } from "../../player/timetable.js";
import { PUZZLES } from "../../puzzles/index.js";
import type { PageContext } from "../context.js";
import { pseudocode } from "./pseudocode.js";
import { shapeIcon } from "./shape-icon.js";

const ROUNDS_AT_A_TIME = 300;
/** The largest official board. A recorder does not follow much more. */
const LONGEST_WATCHED_SIDE = 50;

function legend({ engine, settings, share }: PageContext): HTMLElement[] {
  const text = TOOLS_TEXT[settings.lang];
  const icons = engine.shapes().map((shape, index) => ({
    canGo: shape.canGo,
    icon: h(
      "span",
      { role: "img", "aria-label": text.shape(index + 1, shape.canGo) },
      shapeIcon(shape),
    ),
  }));
  const sections = [true, false].map((wanted) => {
    const shapes = icons.filter(({ canGo }) => canGo === wanted).map(({ icon }) => icon);
    return h(
      "section",
      {},
      h("h2", {}, wanted ? text.canGo : text.cannotGo),
      h("div", { class: "legend" }, ...shapes),
    );
  });
  const sheet = button(text.shapeSheet, () => share("shapes"));
  // Which can go is half of the solution.
  return [folded(text.showShapes, h("div", { class: "stack" }, ...sections, sheet))];
}

/** Leads to a model solution on the board that is on screen. */
function watchLink({ player, workspace, settings }: PageContext, signal: AbortSignal): HTMLElement {
  const link = h("a", { class: "button watch" }, TOOLS_TEXT[settings.lang].watchCode);
  const follow = () => {
    const { stage, scores } = player;
    const { reading } = workspace;
    if (!stage || !reading) return;
    link.hidden = Math.max(stage.rows(), stage.cols()) > LONGEST_WATCHED_SIDE;
    // The judge never gives a solution tiles that float.
    const board = onlySettles(scores, 1) ? stage.text(1).replaceAll("\n", "/") : reading.link;
    if (!link.hidden)
      link.href = `check.html${writeFragment({ model: "javascript", puzzle: reading.puzzle, board })}`;
  };
  workspace.addEventListener("change", () => player.act(follow), { signal });
  player.act(follow);
  return link;
}

export function explainTool(page: PageContext, puzzle: Puzzle, signal: AbortSignal): HTMLElement[] {
  const { player } = page;
  const text = TOOLS_TEXT[page.settings.lang];
  const rounds = h("div", { class: "rounds" });
  let listed = player.scores;
  let shown: number | undefined;

  function listRounds(count: number): void {
    listed = player.scores;
    const buttons = [...listed.slice(0, count + 1)].map((score, round) => {
      const onclick = () => player.jumpTo(round);
      const gain = h(
        "span",
        { class: "muted" },
        round > 0 && `+${score - (listed[round - 1] ?? 0)}`,
      );
      return bareButton(
        { value: round, onclick },
        h("span", {}, round > 0 ? text.round(round) : text.start),
        " ",
        gain,
        " ",
        h("b", {}, `${score}`),
      );
    });
    const more = bareButton(
      { onclick: () => listRounds(count + ROUNDS_AT_A_TIME) },
      text.moreRounds,
    );
    fill(rounds, ...buttons, listed.length > count + 1 && more);
    shown = undefined;
  }

  function follow(): void {
    if (listed !== player.scores) listRounds(ROUNDS_AT_A_TIME);
    const { round } = player.playhead;
    if (shown === round) return;
    shown = round;
    markChosen(rounds, `${round}`);
  }

  listRounds(ROUNDS_AT_A_TIME);
  follow();
  player.watchers.add(follow);
  signal.addEventListener("abort", () => player.watchers.delete(follow));
  return [
    pseudocode(page, puzzle, signal),
    watchLink(page, signal),
    h("section", {}, h("h2", {}, text.rounds), rounds),
    ...(PUZZLES[puzzle].hasPieces ? legend(page) : []),
  ];
}
