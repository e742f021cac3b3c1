// Any moment of a game as one picture: a heading, the player's own board, and words.
import type { Cell, Mark, Stage } from "#engine";
import type { Lang } from "../../src/js/i18n/lang.js";
import { PLAYER_TEXT } from "../i18n/player.js";
import { SHARE_TEXT } from "../i18n/share.js";
import { captionAt } from "../player/captions.js";
import { isUndisturbed, type Phase, phaseAt, roundsScored } from "../player/timetable.js";
import { CaptionBand, wrap } from "./captions.js";
import { type ExportOptions, MARGIN, mono, Paper, sans } from "./paper.js";

const HEADING = 46;
/** For the indices, around the cells. */
const RULERS = { width: 52, height: 46 };
const REASON = { font: sans(14), line: 20, padding: 10 };

/** The selected cell: its marks on the board, and what is said of it. */
export interface Highlight {
  /** Where the game stood when these were worked out. */
  position: number;
  cell: Cell;
  marks: Mark[];
  name: string;
  story: string;
}

export interface Game {
  stage: Stage;
  scores: Uint32Array;
  lang: Lang;
  /** The puzzle and the board, for a file's name. */
  name: string;
  highlight?: Highlight;
}

export interface Moment {
  position: number;
  caption: string;
  /** To name in the heading. */
  phase?: Phase;
  /** Whether the score is now the answer. */
  isOver?: boolean;
  marks?: Mark[];
}

/** As the player shows it. */
export function momentAt({ stage, scores, lang }: Game, position: number): Moment {
  const caption = captionAt(stage, scores, position, lang);
  return {
    position,
    caption,
    phase: phaseAt(stage, scores, position),
    isOver: position === scores.length - 1,
  };
}

export interface Size {
  cell: number;
  narrowest: number;
  /** Whether to tell of the selected cell, beneath the board. */
  hasReason?: boolean;
}

export class Film {
  readonly paper: Paper;
  #band: CaptionBand;
  #boardHeight: number;
  #reason: string[] = [];

  /** It has room for the words of any of the moments. */
  constructor(
    private readonly game: Game,
    moments: Moment[],
    { cell, narrowest, hasReason }: Size,
    private readonly options: ExportOptions,
  ) {
    const { stage, highlight } = game;
    const width = Math.round(Math.max(stage.cols() * cell + RULERS.width + 2 * MARGIN, narrowest));
    this.#boardHeight = Math.round(stage.rows() * cell + RULERS.height);
    this.#band = new CaptionBand(
      moments.map(({ caption }) => options.caption ?? caption),
      width,
    );
    if (hasReason && highlight)
      this.#reason = [
        highlight.name,
        ...wrap(highlight.story, REASON.font, width - 2 * (MARGIN + REASON.padding)),
      ];
    const reasonHeight = this.#reason.length > 0 ? this.#reasonHeight + MARGIN : 0;
    this.paper = new Paper(
      width,
      HEADING + this.#boardHeight + this.#band.height + reasonHeight,
      options,
    );
  }

  get #reasonHeight(): number {
    return this.#reason.length * REASON.line + 2 * REASON.padding;
  }

  draw(moment: Moment): void {
    const { paper } = this;
    const { stage, highlight } = this.game;
    const { position, caption, marks } = moment;
    const isAlike = (other: number) =>
      Math.floor(other) === Math.floor(position) &&
      isUndisturbed(stage, other) === isUndisturbed(stage, position);
    const isMarked = highlight && isAlike(highlight.position);
    // Showing marks makes the stage redraw everything, so a game that has none is spared it.
    if (highlight || marks)
      stage.show({ marks: [...(isMarked ? highlight.marks : []), ...(marks ?? [])] });
    paper.clear();
    this.#drawHeading(moment);
    paper.board(stage, position, {
      x: MARGIN,
      y: HEADING,
      width: paper.width - 2 * MARGIN,
      height: this.#boardHeight,
    });
    this.#band.draw(paper, this.options.caption ?? caption, HEADING + this.#boardHeight);
    if (this.#reason.length > 0) this.#drawReason(HEADING + this.#boardHeight + this.#band.height);
  }

  #drawHeading({ position, phase, isOver }: Moment): void {
    const { paper } = this;
    const { stage, scores, lang } = this.game;
    const text = PLAYER_TEXT[lang];
    const y = HEADING / 2 + 1;
    const right = paper.width - MARGIN;
    const round = paper.write(
      `${text.round} ${Math.ceil(position)} / ${scores.length - 1}`,
      MARGIN,
      y,
      { font: sans(15, 700) },
    );
    if (phase)
      paper.write(SHARE_TEXT[lang].phases[stage.puzzle()][phase], MARGIN + round + 10, y, {
        font: sans(15, 700),
        color: "strong",
      });
    const score = paper.write(`${scores[roundsScored(stage, position)]}`, right, y, {
      font: sans(24, 800),
      color: isOver ? "strong" : "ink",
      align: "right",
    });
    paper.write(isOver ? text.answer : text.score, right - score - 8, y, {
      font: sans(14),
      color: isOver ? "strong" : "muted",
      align: "right",
    });
  }

  #drawReason(top: number): void {
    const { paper } = this;
    paper.fill(
      { x: MARGIN, y: top, width: paper.width - 2 * MARGIN, height: this.#reasonHeight },
      "panel",
      10,
    );
    for (const [index, line] of this.#reason.entries()) {
      const font = index === 0 ? mono(14, 700) : REASON.font;
      paper.write(
        line,
        MARGIN + REASON.padding,
        top + REASON.padding + (index + 0.5) * REASON.line,
        { font },
      );
    }
  }
}

/** As large as a post's column allows, and never so small that an id cannot be read. */
export function cellFor(stage: Stage): number {
  const side = Math.max(stage.rows(), stage.cols());
  return Math.min(Math.max(Math.floor(360 / side), Math.min(18, 640 / side)), 72);
}
