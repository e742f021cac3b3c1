// Steps of a replay as pictures: the code, the board, the variables and a caption.
import { type Shown, Stage } from "#engine";
import type { ToldDivergence } from "../../../checker/verdict.js";
import type { Lang } from "../../../src/js/i18n/lang.js";
import { CaptionBand } from "../../figures/captions.js";
import {
  type Box,
  type ExportOptions,
  MARGIN,
  mono,
  Paper,
  sans,
  widthOf,
} from "../../figures/paper.js";
import { REPLAY_TEXT } from "../../i18n/replay.js";
import { highlight } from "../highlight.js";
import type { Key, Picture, Pictures } from "../pictures.js";
import type { Showing } from "../showing.js";
import { workedText } from "../worked.js";
import { Chips } from "./chips.js";
import { CodePanel } from "./code-panel.js";
import { type Arrangement, codeRoom, type Layout, layOut, TITLE } from "./layout.js";
import { drawStrip, stripHeight } from "./worked-strip.js";

/** A clip scrolls its code, and a scene cannot. */
const MOST_CODE_ROWS = { clip: 15, scene: 60 };
/** As in `src/scene/marks.rs`. */
const TONES = {
  plain: "#ffffff",
  accent: "#ffd76a",
  bad: "#ff4d57",
  cyan: "#3df0ff",
  green: "#8dff6b",
  violet: "#ff7ef5",
} as const;

export interface Reel {
  showing: Showing;
  pictures: Pictures;
  lang: Lang;
}

/** A step, or a whole pass with what came of it. */
export interface Still extends Picture {
  outcome?: { text: string; returned?: string };
}

/** What a figure has in it besides the board. */
export interface Contents {
  lines: number[];
  arrangement: Arrangement;
  isShown(variable: string): boolean;
  isStale(variable: string, line: number): boolean;
}

/** The lines to show and what to say, if any picture is of the divergence or of a cause. */
function faultIn(pictures: Picture[], divergence?: ToldDivergence) {
  if (!divergence) return undefined;
  const isPictured = ({ step }: { step: number }) =>
    pictures.some((picture) => picture.step === step);
  const { causes } = divergence;
  if (![divergence, ...causes].some(isPictured)) return undefined;
  const why = (causes.find(isPictured) ?? causes[0])?.message.replaceAll("`", "") ?? "";
  return {
    lines: [divergence, ...causes].flatMap(({ line }) => line || []),
    caption: `${divergence.message}\n${why}`,
  };
}

export class ReplayFilm {
  readonly paper: Paper;
  #stages: Stage[];
  #panel: CodePanel;
  #layout: Layout;
  #chips: Chips;
  #band: CaptionBand;
  #told: string | undefined;

  /** It has room for any of the stills. Call `free` when it is done with. */
  constructor(
    private readonly reel: Reel,
    all: Still[],
    private readonly contents: Contents,
    private readonly options: ExportOptions,
  ) {
    const { showing, pictures } = reel;
    const { subject, code, language } = showing;
    const { arrangement } = contents;
    const fault = faultIn(all, showing.divergence);
    this.#told = fault?.caption;
    const isCompared = pictures.hasRightBoard && all.every(({ isDivergence }) => isDivergence);
    const count = pictures.boardName === undefined ? 0 : isCompared ? 2 : 1;
    this.#stages = Array.from({ length: count }, () => new Stage(subject.link, subject.puzzle));
    this.#panel = new CodePanel(
      highlight(code, language),
      [...contents.lines, ...(fault?.lines ?? [])],
      codeRoom(arrangement),
      MOST_CODE_ROWS[all.length > 1 ? "clip" : "scene"],
    );
    const border = pictures.hasBorder ? 2 : 0;
    const [rows, cols] = [subject.board.length + border, (subject.board[0]?.length ?? 0) + border];
    const worked = all.map((still) => this.#worked(still));
    this.#layout = layOut(arrangement, {
      code: this.#panel,
      strip: (width) => stripHeight(worked, width),
      board: { rows, cols, count, hasKeys: all.some(({ keys }) => keys.length > 0) },
    });
    const { width, bottom } = this.#layout;
    const variables = all.map((still) => this.#variables(still));
    const captions = all.map((still) => this.#caption(still));
    this.#chips = new Chips(variables, width);
    this.#band = new CaptionBand(captions, width);
    this.paper = new Paper(width, bottom + this.#chips.height + this.#band.height, options);
  }

  free(): void {
    for (const stage of this.#stages) stage.free();
  }

  draw(still: Still): void {
    const { paper } = this;
    const { code, strip, boards, bottom } = this.#layout;
    paper.clear();
    if (code) this.#panel.draw(paper, code, still.line);
    if (strip) drawStrip(paper, this.#worked(still), strip);
    for (const [index, box] of boards.entries()) this.#drawBoard(still, index, box);
    this.#chips.draw(paper, this.#variables(still), bottom);
    this.#band.draw(paper, this.#caption(still), bottom + this.#chips.height);
  }

  #worked({ frame: { line }, outcome }: Still): string {
    if (outcome) return outcome.text;
    const worked = workedText(line, REPLAY_TEXT[this.reel.lang]);
    return worked || line.terms.map((term) => term.worked).join("");
  }

  #variables({ frame, line, outcome }: Still): Shown[] {
    const { isShown, isStale } = this.contents;
    const shown = frame.variables.filter(({ name }) => isShown(name) && !isStale(name, line));
    return outcome ? shown.map((variable) => ({ ...variable, changed: false })) : shown;
  }

  #caption({ overrun }: Still): string {
    const { pictures, lang } = this.reel;
    const outside = overrun && REPLAY_TEXT[lang].overrun(overrun, pictures.nameOf);
    return this.options.caption ?? this.#told ?? outside ?? "";
  }

  #drawBoard({ own, right, frame, keys, outcome }: Still, index: number, box: Box): void {
    const { paper } = this;
    const text = REPLAY_TEXT[this.reel.lang];
    const stage = this.#stages[index];
    const overlay = index === 0 ? own : right;
    if (!stage || !overlay) return;
    stage.show(overlay);
    paper.board(stage, 0, box);
    const isCompared = this.#stages.length > 1;
    const name = frame.isInput ? text.input : (this.reel.pictures.boardName ?? "");
    const title = isCompared ? [text.ownBoard, text.rightBoard][index] : name;
    const y = box.y - TITLE / 2 + 1;
    const font = isCompared || frame.isInput ? sans(14) : mono(14);
    paper.write(title ?? "", box.x + 2, y, { font, color: "muted" });
    if (index > 0) return;
    this.#drawKeys(keys, box);
    // With no code, this is the one place for it.
    if (outcome?.returned && !this.#layout.strip) {
      const pen = { font: mono(15, 700), color: "strong", align: "right" } as const;
      paper.write(`→ ${outcome.returned}`, box.x + box.width, y, pen);
    }
  }

  #drawKeys(keys: Key[], board: Box): void {
    const { paper } = this;
    const y = board.y + board.height + 7;
    let x = board.x;
    for (const { tone, style, name, isCode } of keys) {
      const font = isCode ? mono(14) : sans(14);
      if (x + 21 + widthOf(name, font) > paper.width - MARGIN / 2) return;
      const inside = { x: x + 4, y: y + 4, width: 9, height: 9 };
      paper.fill({ x, y, width: 17, height: 17 }, "well", 5);
      if (style === "dot" || style === "ghost")
        paper.fill(inside, TONES[tone], style === "dot" ? 5 : 2);
      else paper.outline(inside, TONES[tone], 2, 2, style === "dashed" ? [3, 2] : []);
      x += 21 + paper.write(name, x + 21, y + 9, { font, color: "muted" }) + 10;
    }
  }
}
