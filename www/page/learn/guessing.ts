// One game of guessing what goes next, on the player's board. The engine does the grading.
import type { Cell, Grade, Inspector, Mark, Reading } from "#engine";
import { Cursor } from "../../common/cursor.js";
import { FATE_TEXT } from "../../i18n/fates.js";
import { onlySettles } from "../../player/timetable.js";
import { PUZZLES } from "../../puzzles/index.js";
import type { PageContext } from "../context.js";
import { marker } from "../marker.js";

export type State = "choosing" | "missed" | "playing" | "over";

export class Guessing {
  state: State = "choosing";
  /** The rounds that have been played. */
  round: number;
  chosen: Cell[] = [];
  /** Of the last guess. */
  grade: Grade | undefined;
  readonly results: boolean[] = [];
  readonly inspector: Inspector;
  #cursor: Cursor;
  #mark: ReturnType<typeof marker>;

  /** The player must have loaded this board. */
  constructor(
    private readonly page: PageContext,
    readonly reading: Reading,
    private readonly listeners: { onChange(): void; onTab(): void },
    signal: AbortSignal,
    firstRound = 0,
  ) {
    const { player, engine, settings } = page;
    this.inspector = new engine.Inspector(reading);
    this.round = Math.max(firstRound, onlySettles(player.scores, 1) ? 1 : 0);
    this.#mark = marker(player, signal);
    const options = {
      label: FATE_TEXT[settings.lang].cursor,
      stage: () => player.stage,
      onMove: () => this.#draw(),
      onPress: (cell: Cell) => this.#toggle(cell),
      // The buttons come next, wherever they are in the page.
      onKey: ({ key, shiftKey }: KeyboardEvent) => {
        if (key === "Tab" && !shiftKey) listeners.onTab();
        return key === "Tab" && !shiftKey;
      },
    };
    this.#cursor = new Cursor(player.screen.canvas, options, signal);
    player.jumpTo(this.round);
    player.watchers.add(this.#onFrame);
    signal.addEventListener("abort", () => {
      player.watchers.delete(this.#onFrame);
      this.inspector.free();
    });
    this.#draw();
  }

  /** For a screen reader: the cell under the cursor, and whether it is chosen. */
  get pointed(): { name: string; isChosen: boolean } | undefined {
    const { cell } = this.#cursor;
    if (!cell) return undefined;
    const value = PUZZLES[this.reading.puzzle].literal(this.inspector.fate(this.round, ...cell));
    return {
      name: `board[${cell[0]}][${cell[1]}] = ${value}`,
      isChosen: this.chosen.some((other) => `${other}` === `${cell}`),
    };
  }

  /** To guess that nothing goes is to say that the game is over. */
  guess(cells: Cell[]): void {
    if (this.state !== "choosing") return;
    this.chosen = cells;
    this.grade = this.inspector.grade(this.round, cells);
    const isRight = this.grade.missed.length + this.grade.extra.length === 0;
    this.results.push(isRight);
    if (isRight) this.goOn();
    else this.#enter("missed");
  }

  goOn(): void {
    const { player } = this.page;
    const isOver = this.round === player.playhead.rounds;
    this.#enter(isOver ? "over" : "playing");
    if (!isOver) player.command((playhead) => playhead.next());
  }

  #onFrame = (): void => {
    const { position, round } = this.page.player.playhead;
    if (this.state !== "playing" || position !== round || round === this.round) return;
    this.round = round;
    this.chosen = [];
    this.#enter("choosing");
  };

  #toggle(cell: Cell): void {
    if (this.state !== "choosing") return;
    const unit = this.inspector.unit(this.round, ...cell);
    const others = this.chosen.filter((chosen) => !unit.some((part) => `${part}` === `${chosen}`));
    this.chosen = others.length < this.chosen.length ? others : [...others, ...unit];
    this.grade = undefined;
    this.#draw();
  }

  #enter(state: State): void {
    this.state = state;
    this.#draw();
  }

  #draw(): void {
    const { cell } = this.#cursor;
    const { canvas } = this.page.player.screen;
    const chosen: Mark = { kind: "cell", cells: this.chosen, tone: "plain", style: "ghost" };
    const cursor: Mark[] =
      cell && canvas.matches(":focus-visible")
        ? [{ kind: "box", from: cell, to: cell, tone: "accent" }]
        : [];
    // Drawn as bare cells, since the game's own picture shows what is blocked.
    const bare = () => [...(this.page.player.stage?.cells(this.round) ?? [])];
    if (this.state === "choosing") this.#mark([chosen, ...cursor], bare());
    else if (this.state === "missed") this.#mark(this.#missMarks());
    else this.#mark([]);
    this.listeners.onChange();
  }

  #missMarks(): Mark[] {
    const { missed = [], extra = [], reasons = [] } = this.grade ?? {};
    const descriptor = PUZZLES[this.reading.puzzle];
    const why = reasons.flatMap(({ cell, related }): Mark[] => {
      const fate = this.inspector.fate(this.round, ...cell);
      return descriptor.hasPieces && fate
        ? descriptor.gapMarks(fate)
        : [{ kind: "cell", cells: related, tone: "cyan", style: "outline" }];
    });
    return [
      { kind: "cell", cells: this.chosen, tone: "plain", style: "ghost" },
      ...why,
      {
        kind: "cell",
        cells: missed,
        tone: "accent",
        style: descriptor.hasPieces ? "outline" : "dashed",
      },
      {
        kind: "cell",
        cells: extra,
        tone: "bad",
        style: descriptor.hasPieces ? "outline" : "cross",
      },
    ];
  }
}
