// Says what becomes of the selected cell, and shows why on the board.

import { type Cell, Inspector, type Mark, type Reading } from "#engine";
import { ARROWS, Cursor } from "../common/cursor.js";
import { fill, h, muted, stepButton } from "../common/dom.js";
import { FATE_TEXT } from "../i18n/fates.js";
import { isUndisturbed, roundsScored } from "../player/timetable.js";
import { PUZZLES } from "../puzzles/index.js";
import type { PageContext } from "./context.js";
import { marker } from "./marker.js";

/** Past this many cells a side, a finger cannot be sure of its cell, so there are buttons to step with. */
const LONGEST_TAPPED_SIDE = 10;
const ARROW_SIGNS = { ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→" };

export class Inspection {
  readonly card = h("div", { class: "card fate" });
  #words = h("div", { role: "status" });
  #pad: HTMLElement;
  #cursor: Cursor;
  #mark: (marks: Mark[]) => void;
  #inspected: Reading | undefined;
  #inspector: Inspector | undefined;
  #shown = "";

  /** A quiet one waits for a click or a tap, and is hidden until then. */
  constructor(
    private readonly page: PageContext,
    private readonly isQuiet: boolean,
    signal: AbortSignal,
  ) {
    const { player, settings } = page;
    const text = FATE_TEXT[settings.lang];
    const options = {
      label: text.cursor,
      stage: () => player.stage,
      pins: true,
      hovers: !isQuiet,
      onMove: () => this.#onMove(),
    };
    this.#cursor = new Cursor(player.screen.canvas, options, signal);
    this.#mark = marker(player, signal);
    const buttons = Object.entries(ARROW_SIGNS).map(([key, sign], index) =>
      stepButton(sign, () => this.#cursor.step(ARROWS[key] ?? [0, 0]), {
        "aria-label": text.steps[index],
      }),
    );
    this.#pad = h("div", { class: "row even pad" }, ...buttons);
    this.card.append(this.#words, this.#pad);
    player.watchers.add(this.#show);
    signal.addEventListener("abort", () => {
      player.watchers.delete(this.#show);
      page.highlight = undefined;
      this.#inspector?.free();
    });
    this.#show();
  }

  get pinned(): Cell | undefined {
    return this.#cursor.isPinned ? this.#cursor.cell : undefined;
  }

  pin(cell?: Cell): void {
    this.#cursor.pin(cell);
  }

  #onMove(): void {
    this.#show();
    // On a phone the card may be out of view beneath the board.
    if (matchMedia("(hover: none)").matches)
      this.card.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  #show = (): void => {
    const { player, workspace, settings } = this.page;
    const { stage, playhead } = player;
    if (!stage) return;
    if (workspace.reading !== this.#inspected) this.#follow(workspace.reading);
    const { cell } = this.#cursor;
    // Until a round has ended, cells are named as they were before it.
    const round = Math.floor(playhead.position);
    const isStill = isUndisturbed(stage, playhead.position);
    const hasCleared = roundsScored(stage, playhead.position) > round;
    const key = `${[cell, round, isStill, hasCleared]}`;
    if (this.#shown === key) return;
    this.#shown = key;
    this.card.hidden = this.isQuiet && !cell;
    this.#pad.hidden = !cell || Math.max(stage.rows(), stage.cols()) <= LONGEST_TAPPED_SIDE;
    if (cell) {
      this.#explain(cell, round, isStill, hasCleared);
    } else {
      this.page.highlight = undefined;
      this.#mark([]);
      fill(this.#words, muted(FATE_TEXT[settings.lang].point));
    }
  };

  /** A cell that was chosen on one board means nothing on the next. */
  #follow(reading?: Reading): void {
    const isAnother = this.#inspected && this.#inspected.link !== reading?.link;
    this.#inspected = reading;
    this.#inspector?.free();
    this.#inspector = undefined;
    this.#shown = "";
    if (isAnother) this.#cursor.pin(undefined);
  }

  #explain(cell: Cell, round: number, isStill: boolean, hasCleared: boolean): void {
    if (!this.#inspected) return;
    const text = FATE_TEXT[this.page.settings.lang];
    const descriptor = PUZZLES[this.#inspected.puzzle];
    this.#inspector ??= new Inspector(this.#inspected);
    const fate = this.#inspector.fate(round, ...cell);
    const isGone = hasCleared && fate?.goesIn === 1;
    const alone: Mark[] = [{ kind: "cell", cells: [cell], tone: "plain", style: "outline" }];
    const marks = fate && isStill ? descriptor.marks(fate, cell) : alone;
    const name = `board[${cell[0]}][${cell[1]}] = ${descriptor.literal(isGone ? null : fate)}`;
    const story = !fate
      ? text.empty
      : isGone
        ? text.justGone(descriptor.literal(fate))
        : descriptor.story(fate, { cell, round }, text);
    this.page.highlight = {
      position: this.page.player.playhead.position,
      cell,
      marks,
      name,
      story,
    };
    this.#mark(marks);
    fill(this.#words, h("code", {}, name), h("p", {}, story));
  }
}
