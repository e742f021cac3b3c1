// Adding a board to those that the code is run on: one that is pasted, or that a link has brought.

import { type BlockstepError, type Puzzle, type Reading, readPlain } from "#engine";
import { objectionTo, readOne } from "../../checker/one-board.js";
import { errorText } from "../../src/js/i18n/errors.js";
import type { Lang } from "../../src/js/i18n/lang.js";
import { ALL_ERRORS } from "../../src/js/i18n/reader.js";
import { readFragment } from "../../src/js/link.js";
import { errorLine, fill, find } from "../common/dom.js";
import { engineReady } from "../common/engine-ready.js";
import { browserStorages } from "../common/storage.js";
import { CHECK_TEXT } from "../i18n/check.js";
import { PUZZLES } from "../puzzles/index.js";
import type { OwnBoards } from "./own-boards.js";

const KEY = "blockstep:v2:replay-board";

export class BoardForm {
  /** The board that a link to a model solution is to replay it on. */
  linked: Reading | undefined;
  #element = find<HTMLDetailsElement>("#add-board");
  #box = find<HTMLTextAreaElement>("#board-text");
  #problem = find("#board-problem");
  #shown: { puzzle: Puzzle; lang: Lang } = { puzzle: "friends4", lang: "en" };

  constructor(private readonly boards: OwnBoards) {
    this.#setText(browserStorages.tab.get(KEY) ?? "");
    this.#box.addEventListener("input", () => {
      browserStorages.tab.set(KEY, this.#box.value);
      fill(this.#problem);
    });
  }

  async linkedOrExample(): Promise<Reading> {
    const { puzzle } = this.#shown;
    await engineReady();
    if (this.linked?.puzzle !== puzzle)
      this.linked = readPlain(`${PUZZLES[puzzle].samples[0].board}`, puzzle);
    return this.linked;
  }

  /** Takes the address's board, and returns its puzzle. A link to a model stays in the address. */
  async openLink(isToModel: boolean): Promise<Puzzle | undefined> {
    const { board, puzzle } = readFragment(location.hash);
    if (board === undefined) return undefined;
    const reading = await this.#read(() => readPlain(board, puzzle || undefined));
    if (!reading) return undefined;
    this.linked = reading;
    if (isToModel) return reading.puzzle;
    const isListed = this.boards
      .list(reading.puzzle)
      .some((other) => other.reading.link === reading.link);
    if (!isListed) this.#setText(reading.plain);
    // From here on the box is what counts, and a reload must not undo a change to it.
    history.replaceState(null, "", location.pathname + location.search);
    return reading.puzzle;
  }

  show(puzzle: Puzzle, canRun: boolean, lang: Lang): void {
    this.#shown = { puzzle, lang };
    this.#element.hidden = !canRun;
    this.#box.placeholder = CHECK_TEXT[lang].boardText;
    fill(this.#problem);
  }

  /** Moves what is in the box to the list. False if it cannot, and then it says why. */
  async add(): Promise<boolean> {
    await engineReady();
    if (!this.#box.value.trim()) return true;
    const reading = await this.#read(() => readOne(this.#box.value));
    const { puzzle, lang } = this.#shown;
    const objection = reading && objectionTo(reading, puzzle, lang);
    if (objection) this.#refuse(objection);
    if (!reading || objection) return false;
    this.boards.add(puzzle, reading.link, "added");
    this.#setText("");
    return true;
  }

  #setText(text: string): void {
    this.#box.value = text;
    this.#element.open = text !== "";
    browserStorages.tab.set(KEY, text);
  }

  async #read(read: () => Reading): Promise<Reading | undefined> {
    await engineReady();
    fill(this.#problem);
    try {
      return read();
    } catch (error) {
      this.#refuse(errorText(error as BlockstepError, this.#shown.lang, ALL_ERRORS));
      return undefined;
    }
  }

  #refuse(message: string): void {
    this.#element.open = true;
    fill(this.#problem, errorLine(message));
    this.#problem.scrollIntoView({ block: "nearest" });
  }
}
