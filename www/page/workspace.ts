// The page's state: the text in the box, what was read from it, and the board on screen.
import {
  type BlockstepError,
  type Found,
  type Puzzle,
  type Reading,
  readAll,
  readPlain,
} from "#engine";
import {
  type Attributes,
  applyAttributes,
  DAMAGED,
  readFragment,
  writeFragment,
} from "../common/link.js";
import { recall, remember } from "../common/storage.js";
import { FIRST_BOARD } from "./samples.js";

/** A browser is slow to lay out more text than this, so larger boards stay in the compact form. */
const LONGEST_SPELLED_OUT = 40_000;

export const isReading = (found: Found | undefined): found is Reading =>
  found !== undefined && !(found instanceof Error);

function findBoards(read: () => Found[]): Found[] {
  try {
    return read();
  } catch (error) {
    return [error as BlockstepError];
  }
}

const readLeniently = (text: string) => findBoards(() => readAll(text));
const readStrictly = (board: string, puzzle?: string) =>
  findBoards(() => [readPlain(board, puzzle || undefined)]);

function textFor([found]: Found[], otherwise: string): string {
  if (!isReading(found)) return otherwise === DAMAGED ? location.href : otherwise;
  return found.plain.length > LONGEST_SPELLED_OUT ? found.link : found.plain;
}

/** Announces `change`. */
export class Workspace extends EventTarget {
  text = "";
  found: Found[] = [];
  /** Which of several boards was picked. */
  picked: number | undefined;
  /** The last good board, which is the one in the player. */
  reading: Reading | undefined;
  saved = true;
  #isDraft = false;

  /** The player gets its board at once. The rest waits for the engine, and `open`. */
  constructor(private readonly player: HTMLElement) {
    super();
    this.#setPlayer({
      board: recall("draft-board") ?? FIRST_BOARD,
      ...readFragment(location.hash),
    });
  }

  /** A draft that is not the text in the box. */
  get otherDraft(): string | undefined {
    const draft = recall(this.#isDraft ? "earlier-draft" : "draft");
    return draft === this.text ? undefined : draft;
  }

  /** Shows the address's board, else the draft, else the first example. */
  open(): void {
    const link = readFragment(location.hash);
    const draft = link.board === undefined ? recall("draft") : undefined;
    const board = link.board ?? recall("draft-board") ?? FIRST_BOARD;
    const found = readStrictly(board, link.puzzle);
    // A link cut short must not leave another board on screen in its place.
    if (isReading(found[0]) || board === DAMAGED) {
      this.reading = found.find(isReading);
      this.#setPlayer({ ...link, board, round: link.round ?? "0" });
    }
    this.#isDraft = Boolean(draft);
    if (draft) this.#update(draft, readLeniently(draft));
    else this.#update(textFor(found, board), found);
  }

  /** Shows a sample. It goes in the address, and leaves the draft alone. */
  visit(board: string): void {
    const found = readStrictly(board);
    this.#isDraft = false;
    this.#update(textFor(found, board), found);
    this.#setAddress(writeFragment({ board: this.reading?.link }));
  }

  type(text: string): void {
    const hash = /^\s*(?:https?|file):\S*?(#\S+)\s*$/.exec(text)?.[1];
    const { board, puzzle } = readFragment(hash ?? "");
    this.#draft(text, board === undefined ? readLeniently(text) : readStrictly(board, puzzle));
  }

  /** Takes a board from the editor or the generator. */
  edit(board: string, puzzle: Puzzle): void {
    const found = readStrictly(board, puzzle);
    // Text that is more than its board, such as pasted code, is kept behind the new draft.
    this.#isDraft &&= this.text === textFor(this.found, "");
    this.#draft(textFor(found, board), found);
  }

  pick(index: number): void {
    this.#update(this.text, this.found, index);
    if (this.reading) remember("draft-board", this.reading.link);
  }

  restore(): void {
    const [draft = "", current] = [this.otherDraft, this.#isDraft ? this.text : undefined];
    if (current) remember("earlier-draft", current);
    this.#isDraft = true;
    this.type(draft);
  }

  #draft(text: string, found: Found[]): void {
    // Changing a sample or someone's link starts a new draft. The old one is kept behind it.
    const earlier = this.#isDraft ? undefined : recall("draft");
    if (earlier) remember("earlier-draft", earlier);
    this.#isDraft = true;
    this.saved = remember("draft", text);
    this.#setAddress("");
    this.#update(text, found);
    if (this.reading) remember("draft-board", this.reading.link);
  }

  #update(text: string, found: Found[], picked?: number): void {
    const onScreen = found.findIndex(
      (other) => isReading(other) && other.link === this.reading?.link,
    );
    this.picked = picked ?? (found.length === 1 ? 0 : onScreen < 0 ? undefined : onScreen);
    [this.text, this.found] = [text, found];
    const chosen = this.picked === undefined ? undefined : found[this.picked];
    if (isReading(chosen)) {
      if (chosen.link !== this.reading?.link) this.#setPlayer({ board: chosen.link });
      this.reading = chosen;
    }
    this.dispatchEvent(new Event("change"));
  }

  #setPlayer(attributes: Attributes): void {
    const { lang, dataset } = document.documentElement;
    applyAttributes(this.player, { ...attributes, lang, theme: dataset.theme });
  }

  #setAddress(hash: string): void {
    if (location.hash !== hash)
      history.replaceState(null, "", location.href.replace(/(#.*)?$/, hash));
  }
}
