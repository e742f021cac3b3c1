// Says what becomes of the cell under the cursor, and shows why on the board.
import type { Cell, Inspector, Mark, Puzzle, Reading } from "#engine";
import { Cursor } from "../common/cursor.js";
import { fill, h } from "../common/dom.js";
import { TOOLS_TEXT } from "../i18n/tools.js";
import type { Host } from "../page/on-demand.js";
import { isUndisturbed } from "../player/timetable.js";
import { PUZZLES } from "../puzzles/index.js";
import { marker } from "./marker.js";

export function inspection(host: Host, puzzle: Puzzle, signal: AbortSignal): HTMLElement {
  const { engine, player, workspace } = host;
  const text = TOOLS_TEXT[host.settings.lang];
  const descriptor = PUZZLES[puzzle];
  const card = h("div", { class: "card fate", role: "status" });
  const mark = marker(player, signal);
  let inspected: Reading | undefined;
  let inspector: Inspector | undefined;
  let shown = "";

  function explain(cell: Cell, round: number, isStill: boolean): void {
    const fate = inspector?.fate(round, ...cell) ?? null;
    const alone: Mark[] = [{ kind: "cell", cells: [cell], tone: "plain", style: "outline" }];
    const marks = fate ? descriptor.marks(fate, cell) : alone;
    host.highlight = { round, marks };
    mark(isStill ? marks : alone);
    fill(
      card,
      h("code", {}, `board[${cell[0]}][${cell[1]}] = ${descriptor.literal(fate)}`),
      h("p", {}, fate ? descriptor.story(fate, { cell, round }, text) : text.empty),
    );
  }

  function show(): void {
    const { cell } = cursor;
    const { position } = player.playhead;
    // Until a round has ended, cells are named as they were before it.
    const round = Math.floor(position);
    const isStill = player.stage !== undefined && isUndisturbed(player.stage, position);
    if (workspace.reading !== inspected) {
      inspected = workspace.reading;
      inspector?.free();
      inspector = inspected && new engine.Inspector(inspected);
      shown = "";
    }
    if (shown === `${cell} ${round} ${isStill}`) return;
    shown = `${cell} ${round} ${isStill}`;
    if (cell) {
      explain(cell, round, isStill);
    } else {
      host.highlight = undefined;
      mark([]);
      fill(card, h("p", { class: "muted" }, text.point));
    }
  }

  function onMove(): void {
    show();
    // On a phone the card may have scrolled away beneath the board.
    if (matchMedia("(hover: none)").matches)
      card.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  const cursor = new Cursor(
    player.screen.canvas,
    { label: text.cursor, stage: () => player.stage, onMove },
    signal,
  );
  player.watchers.add(show);
  signal.addEventListener("abort", () => {
    player.watchers.delete(show);
    host.highlight = undefined;
    inspector?.free();
  });
  show();
  return card;
}
