// Says what becomes of the cell under the cursor, and shows why on the board.
import type { Cell, Fate, Inspector, Puzzle } from "#engine";
import { fill, h } from "../common/dom.js";
import { TOOLS_TEXT } from "../i18n/tools.js";
import type { Host } from "../page/on-demand.js";
import { Cursor, type Mark } from "./cursor.js";

type Text = (typeof TOOLS_TEXT)["en"];

function tileStory({ cells, endsAt, goesIn }: Fate, round: number, text: Text): string {
  const movedTo = `${cells[0]}` === `${endsAt}` ? undefined : endsAt;
  return goesIn ? text.clears(round + goesIn, movedTo) : text.rests(movedTo);
}

function pieceStory({ goesIn, obstacle }: Fate, round: number, text: Text): string {
  const reason = !obstacle
    ? text.open
    : obstacle.cover
      ? text.covered(obstacle.cover[0], obstacle.gap)
      : text.beneath(obstacle.gap);
  return `${goesIn ? text.goes(round + goesIn) : text.stays} ${reason}`;
}

function marksOf({ cells, gaps, endsAt, obstacle }: Fate): Mark[] {
  const all = (list: Cell[], kind: Mark[1]) => list.map((cell): Mark => [cell, kind]);
  if (!obstacle)
    return [...all(gaps.length > 0 ? gaps : [endsAt], "target"), ...all(cells, "focus")];
  return [
    ...all(cells, "focus"),
    ...all(obstacle.cover?.[1] ?? [], "cover"),
    [obstacle.gap, "blocked"],
  ];
}

export function inspection(
  { engine, player, workspace, settings }: Host,
  puzzle: Puzzle,
  signal: AbortSignal,
): HTMLElement {
  const text = TOOLS_TEXT[settings.lang];
  const card = h("div", { class: "card fate", role: "status" });
  let [inspector, inspected, shown]: [Inspector | undefined, string | undefined, string] = [
    undefined,
    undefined,
    "",
  ];

  function show(): void {
    const [{ cell }, { position }, board] = [cursor, player.playhead, workspace.reading?.link];
    // Until a round has ended, cells are named as they were before it.
    const round = Math.floor(position);
    const inMotion = position - round > 1 / 3 + 1e-6;
    if (board !== inspected) {
      inspector?.free();
      [inspector, inspected, shown] = [board ? new engine.Inspector(board) : undefined, board, ""];
    }
    if (shown === `${cell} ${round} ${inMotion}`) return;
    shown = `${cell} ${round} ${inMotion}`;
    const fate = cell && inspector?.fate(round, ...cell);
    cursor.mark(fate && !inMotion ? marksOf(fate) : cell ? [[cell, "focus"]] : []);
    if (!cell) {
      fill(card, h("p", { class: "muted" }, text.point));
      return;
    }
    const [story, nothing] = puzzle === "friends4" ? [tileStory, "'.'"] : [pieceStory, "0"];
    const value = !fate ? nothing : puzzle === "friends4" ? `'${fate.name}'` : fate.name;
    const name = h("code", {}, `board[${cell[0]}][${cell[1]}] = ${value}`);
    fill(card, name, h("p", {}, fate ? story(fate, round, text) : text.empty));
  }

  const onMove = () => {
    show();
    // On a phone the card may have scrolled away beneath the board.
    if (matchMedia("(hover: none)").matches)
      card.scrollIntoView({ block: "nearest", behavior: "smooth" });
  };
  const cursor = new Cursor(player, text.cursor, { onMove }, signal);
  player.watchers.add(show);
  signal.addEventListener("abort", () => {
    player.watchers.delete(show);
    inspector?.free();
  });
  show();
  return card;
}
