// The page's state: the text in the box, what was read from it, and the board on screen.
import {
  type BlockstepError,
  type Linked,
  type Puzzle,
  type Reading,
  readAll,
  readPlain,
  readTests,
} from "#engine";
import { isSolution } from "../../checker/detect.js";
import { DAMAGED, readFragment, readPastedLink, writeFragment } from "../../src/js/link.js";
import {
  type Change,
  isSameWork,
  type SavedWork,
  type Work,
  type WorkStore,
} from "../common/work.js";
import { FIRST_BOARD, firstBoardOf } from "./samples.js";

export type Found = Reading | BlockstepError;

/** A browser is slow to lay out more text than this, so larger boards stay in the compact form. */
const LONGEST_SPELLED_OUT = 40_000;

/** The page's own URL. */
export interface Address {
  readonly href: string;
  hash: string;
}

export const isReading = (found: Found | undefined): found is Reading =>
  found !== undefined && !(found instanceof Error);

function findBoards(read: () => Found[]): Found[] {
  try {
    return read();
  } catch (error) {
    return [error as BlockstepError];
  }
}

export const readStrictly = (board: string, puzzle?: string) =>
  findBoards(() => [readPlain(board, puzzle || undefined)]);

function readText(text: string): Found[] {
  const { board, puzzle } = readPastedLink(text);
  if (board !== undefined) return readStrictly(board, puzzle);
  return findBoards(() => (isSolution(text) ? readTests(text) : readAll(text)));
}

/** A text with a typo has none, though it is saved with the last good board. */
export function boardIn({ text, board, puzzle }: Work): Reading | undefined {
  const found = text === undefined ? readStrictly(board ?? "", puzzle) : readText(text);
  const readings = found.filter(isReading);
  return readings.find(({ link }) => link === board) ?? readings[0];
}

const spelledOut = ({ plain, link }: Reading) =>
  plain.length > LONGEST_SPELLED_OUT ? link : plain;

/** Announces `change`. */
export class Workspace extends EventTarget {
  text = "";
  found: Found[] = [];
  /** Which of several boards was picked. */
  picked: number | undefined;
  /** The last good board, which is the one in the player. */
  reading: Reading | undefined;
  /** Whether a sample or a link is shown, in front of the person's own work. */
  #isVisiting = true;

  constructor(
    readonly store: WorkStore,
    private readonly address: Address,
  ) {
    super();
  }

  /** What the text was read as, unless it holds several boards and none is picked. */
  get chosen(): Found | undefined {
    return this.picked === undefined ? undefined : this.found[this.picked];
  }

  /** Whether the player's board is an earlier one, and not the text's. */
  get isStale(): boolean {
    return this.reading !== undefined && !isReading(this.chosen);
  }

  get shown(): Work {
    return this.#isVisiting ? { text: this.text } : (this.store.own ?? {});
  }

  /** The work that what is shown has covered or replaced. */
  get draft(): SavedWork | undefined {
    const { own, displaced } = this.store;
    const isWorthIt = (saved?: SavedWork) =>
      saved && saved.text?.trim() !== "" && !isSameWork(saved, this.shown);
    return [this.#isVisiting ? own : undefined, displaced].find(isWorthIt);
  }

  /** Shows the address's board, else this tab's work, else the first example. */
  open(): void {
    const { board, puzzle } = readFragment(this.address.hash);
    const { own } = this.store;
    // A link cut short must not leave another board on screen in its place.
    if (board === DAMAGED) this.reading = undefined;
    if (board === undefined && own && (!puzzle || puzzle === own.puzzle)) this.#showWork(own);
    else if (board === undefined) this.#showVisit(firstBoardOf(puzzle).link);
    else this.#showVisit(board, puzzle);
    this.#announce();
  }

  /** Shows a sample, and leaves the person's work alone. It goes in the address, unless `hash` stands for it. */
  visit({ link, puzzle }: Linked, hash?: string): void {
    this.#showVisit(link, puzzle);
    this.address.hash = hash ?? writeFragment({ board: this.reading?.link });
    this.#announce();
  }

  type(text: string, change: Change): void {
    const found = readText(text);
    const isSameList = change === "edit" && found.length === this.found.length;
    this.#read(text, found, isSameList ? this.picked : undefined);
    this.#keep({ text }, change);
  }

  /** Saves what is typed before the engine can read it, so that a reload loses nothing. */
  keepUnread(text: string, change: Change): void {
    // If it has a typo, the player needs some board to go on showing.
    const { board = FIRST_BOARD.link, puzzle } = this.store.own ?? {};
    this.#keep({ text, board, puzzle }, change);
  }

  /** Takes a board from the editor or the generator. */
  draw(board: string, puzzle: Puzzle, change: Change, isGenerated = false): void {
    const [drawn] = readStrictly(board, puzzle);
    if (!isReading(drawn)) return;
    const isDrawing = this.shown.text === undefined;
    this.#read(spelledOut(drawn), [drawn]);
    this.#keep(
      isGenerated ? { isGenerated } : {},
      isDrawing || change === "adjust" ? change : "replace",
    );
  }

  pick(index: number): void {
    this.#read(this.text, this.found, index);
    this.#keep({ text: this.text }, "edit");
  }

  bringBack(saved: SavedWork): void {
    this.store.bringBack(saved);
    this.address.hash = "";
    this.#showWork(saved);
    this.#announce();
  }

  #showVisit(board: string, puzzle?: string): void {
    const found = readStrictly(board, puzzle);
    const unread = board === DAMAGED ? this.address.href : board;
    this.#isVisiting = true;
    this.#read(isReading(found[0]) ? spelledOut(found[0]) : unread, found);
  }

  #showWork({ text, board, puzzle }: Work): void {
    const [kept] = board === undefined ? [] : readStrictly(board, puzzle);
    if (isReading(kept)) this.reading = kept;
    this.#isVisiting = false;
    // Format v1 kept a drawn board as its text.
    const isDrawn = isReading(kept) && (text === undefined || text === kept.plain);
    if (isDrawn) this.#read(spelledOut(kept), [kept]);
    else this.#read(text ?? board ?? "", readText(text ?? board ?? ""));
  }

  #keep(work: Work, change: Change): void {
    const { link: board, puzzle } = this.reading ?? {};
    // Changing a sample or someone's link starts new work.
    if (this.#isVisiting) this.store.close();
    this.store.change(
      { board, puzzle, ...work },
      this.#isVisiting && change === "edit" ? "replace" : change,
    );
    this.#isVisiting = false;
    this.address.hash = "";
    this.#announce();
  }

  #read(text: string, found: Found[], picked?: number): void {
    const onScreen = found.findIndex(
      (other) => isReading(other) && other.link === this.reading?.link,
    );
    this.text = text;
    this.found = found;
    this.picked = picked ?? (found.length === 1 ? 0 : onScreen < 0 ? undefined : onScreen);
    if (isReading(this.chosen)) this.reading = this.chosen;
  }

  #announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}
