// What the exporters share: the player's own renderer, off screen, with its words drawn around it.
import type { Stage } from "#engine";
import type { Lang } from "../i18n/lang.js";
import { PLAYER_TEXT } from "../i18n/player.js";
import type { Highlight } from "../page/on-demand.js";
import { caption } from "../player/captions.js";
import { isUndisturbed, roundsScored } from "../player/timetable.js";

export const COLORS = {
  paper: "#232737",
  ink: "#eceef6",
  muted: "#a7adc4",
  accent: "#ffc94d",
  onAccent: "#1b1d29",
};
/** In CSS pixels, above and below the board. */
export const BANDS = { top: 44, bottom: 52 };
const MARGIN = 14;

/** A refusal whose message is for the person. */
export class TooLarge extends Error {}

export interface Job {
  stage: Stage;
  lang: Lang;
  highlight?: Highlight;
  signal: AbortSignal;
  onProgress(share: number): void;
}

export function newContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas.");
  return context;
}

export const font = (weight: number, size: number) => `${weight} ${size}px system-ui, sans-serif`;

/** Into lines of about equal length. */
function wrap(context: CanvasRenderingContext2D, text: string, room: number): string[] {
  const length = context.measureText(text).width;
  const width = Math.min(length / Math.ceil(length / room) + 48, room);
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Draws any moment of a game as one picture: a heading, the board, and a caption. */
export class Film {
  readonly scores: Uint32Array;
  readonly rounds: number;
  readonly context: CanvasRenderingContext2D;
  #board: CanvasRenderingContext2D;

  /** `cell` and `narrowest` are in CSS pixels. */
  constructor(
    private readonly job: Job,
    cell: number,
    narrowest: number,
    private readonly ratio: number,
  ) {
    const { stage } = job;
    this.scores = stage.scores();
    this.rounds = this.scores.length - 1;
    const width = Math.round(Math.max(stage.cols() * cell + 52, narrowest) * ratio);
    const height = Math.round((stage.rows() * cell + 46) * ratio);
    this.#board = newContext(width, height);
    this.context = newContext(width, height + Math.round((BANDS.top + BANDS.bottom) * ratio));
    stage.fit(width, height, ratio);
  }

  /** `sentence` is a round, or one past the last for the answer. A still counts the round's points. */
  draw(position: number, sentence: number, isStill = false): void {
    const { context, ratio, rounds, scores } = this;
    const { stage, lang } = this.job;
    const text = PLAYER_TEXT[lang];
    const isOver = sentence > rounds;
    const [width, height] = [context.canvas.width / ratio, context.canvas.height / ratio];
    const scored = isStill ? Math.ceil(position) : roundsScored(stage, position);
    const note = scored === sentence ? this.#gain(scored) : "";
    this.#paintBoard(position);
    context.resetTransform();
    context.fillStyle = COLORS.paper;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.drawImage(this.#board.canvas, 0, Math.round(BANDS.top * ratio));
    context.scale(ratio, ratio);

    const write = (
      words: string,
      x: number,
      y: number,
      textAlign: CanvasTextAlign,
      style: string,
      fillStyle: string,
    ) => {
      Object.assign(context, { textAlign, font: style, fillStyle, textBaseline: "middle" });
      context.fillText(words, x, y);
      return context.measureText(words).width;
    };
    const middle = BANDS.top / 2 + 1;
    const heading = write(
      `${text.round} ${Math.min(sentence, rounds)} / ${rounds}`,
      MARGIN,
      middle,
      "left",
      font(700, 15),
      COLORS.ink,
    );
    write(note, MARGIN + heading + 10, middle, "left", font(800, 15), COLORS.accent);
    const score = write(
      `${scores[scored]}`,
      width - MARGIN,
      middle,
      "right",
      font(800, 24),
      isOver ? COLORS.accent : COLORS.ink,
    );
    write(
      isOver ? text.answer : text.score,
      width - MARGIN - score - 8,
      middle,
      "right",
      font(500, 14),
      isOver ? COLORS.accent : COLORS.muted,
    );
    context.font = font(500, 14);
    const lines = wrap(context, caption(stage, scores, sentence, lang), width - 2 * MARGIN);
    for (const [index, line] of lines.entries()) {
      write(
        line,
        width / 2,
        height - BANDS.bottom / 2 + (index - (lines.length - 1) / 2) * 18,
        "center",
        font(500, 14),
        COLORS.ink,
      );
    }
  }

  #gain(round: number): string {
    const gain = (this.scores[round] ?? 0) - (this.scores[round - 1] ?? 0);
    return gain > 0 ? `+${gain}` : "";
  }

  #paintBoard(position: number): void {
    const { stage, highlight } = this.job;
    const isMarked = highlight?.round === Math.floor(position) && isUndisturbed(stage, position);
    if (highlight) stage.show({ marks: isMarked ? highlight.marks : [] });
    stage.paint(this.#board, position);
  }

  pixels(): Uint8ClampedArray<ArrayBuffer> {
    const { width, height } = this.context.canvas;
    return this.context.getImageData(0, 0, width, height).data;
  }
}
