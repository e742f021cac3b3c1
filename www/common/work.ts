// A person's work, on either page. A tab keeps its own, and all tabs share one list of recent
// work, so that nothing is lost when it is replaced or its tab is closed.
import type { Puzzle } from "#engine";
import { checksum } from "../../src/js/link.js";
import { browserStorages, type Storages } from "./storage.js";

/** A solution has only text, and a drawn board has none. */
export interface Work {
  text?: string;
  /** The drawn board, or the last good one that the text held, spelled as in a link. */
  board?: string;
  puzzle?: Puzzle;
  /** Whether the generator made it, and the person has not changed it since. */
  isGenerated?: boolean;
}

export interface SavedWork extends Work {
  id: string;
  /** When it was last changed or brought back, in milliseconds. */
  time: number;
  /** Whether it arrived whole. It is then kept as it came, and changes go to a copy. */
  pasted: boolean;
}

/**
 * `edit` goes on with the same work, and the others put it aside and start anew. An `adjust` is a
 * tool's change, such as a new size or a repair. A run of those starts anew only once.
 */
export type Change = "edit" | "adjust" | "paste" | "replace";
type Kind = "board" | "solution";

/** A seed makes such a board again. What a person made stays until they delete it. */
const MOST_GENERATED = 5;

/** The names under which format v1 kept one text of each kind, oldest first. */
const V1_NAMES: Record<Kind, string[]> = { board: ["earlier-draft", "draft"], solution: ["code"] };

const isBlank = ({ text, board }: Work) => (text === undefined ? !board : !text.trim());

export const isSameWork = (one: Work, other: Work) =>
  one.text === other.text && (one.text !== undefined || one.board === other.board);

/** How a text has changed, given how much was put in at one go. */
export function changeBetween(before: string, after: string, inserted: number): Change {
  if (inserted > 1 && 2 * inserted >= after.length) return "paste";
  const removed = before.length + inserted - after.length;
  return removed > 1 && 2 * removed >= before.length ? "replace" : "edit";
}

export class WorkStore {
  /** This tab's work. A new tab starts from the latest of any. */
  own: SavedWork | undefined;
  /** What was this tab's work until something replaced it. */
  displaced: SavedWork | undefined;
  /** Whether the last change is in the list. If storage is full, nothing is pushed out for it. */
  isSaved = true;
  /** The entry that edits overwrite. Only one made by this page is sure to be no other tab's. */
  #openId: string | undefined;
  #isAdjusting = false;
  #prefix: string;

  constructor(
    kind: Kind,
    private readonly storages: Storages = browserStorages,
  ) {
    this.#prefix = `blockstep:v2:${kind}`;
    const imported = this.#migrateV1(kind);
    this.own = parse(storages.tab.get(`${this.#prefix}:own`));
    this.displaced = parse(storages.tab.get(`${this.#prefix}:displaced`));
    if (this.own) return;
    this.own = this.recent()[0];
    this.displaced = imported.at(-2);
    this.#saveTab();
  }

  /** Every tab's work, latest first. */
  recent(): SavedWork[] {
    const { shared } = this.storages;
    const keys = shared.keys().filter((key) => key.startsWith(`${this.#prefix}:recent:`));
    return keys.flatMap((key) => parse(shared.get(key)) ?? []).sort((a, b) => b.time - a.time);
  }

  change(work: Work, change: Change): void {
    const { own } = this;
    const continues = change === "edit" || (change === "adjust" && this.#isAdjusting);
    const goesOn = continues && own !== undefined && own.id === this.#openId;
    this.#isAdjusting = change === "adjust";
    if (!goesOn) this.#putAside(change !== "edit");
    const id = goesOn ? own.id : newId();
    this.#openId = change === "paste" ? undefined : id;
    const time = Math.max(Date.now(), own?.time ?? 0);
    this.#take({ ...work, id, time, pasted: change === "paste" }, !goesOn);
  }

  /** The next change starts new work, whatever its kind. */
  close(): void {
    this.#openId = undefined;
  }

  bringBack(saved: SavedWork): void {
    if (saved.id !== this.own?.id) this.#putAside(true);
    this.#openId = undefined;
    this.#take(saved, true);
  }

  /** It stays among the recent. */
  dropDisplaced(): void {
    this.displaced = undefined;
    this.#saveTab();
  }

  forget({ id }: SavedWork): void {
    this.storages.shared.remove(this.#keyOf(id));
    if (this.displaced?.id === id) this.displaced = undefined;
    if (this.own && !this.isSaved) this.isSaved = this.#write(this.own);
    this.#saveTab();
  }

  #putAside(isDisplaced: boolean): void {
    if (!this.own || isBlank(this.own)) return;
    // Another tab may have deleted it, or storage may have had no room for it.
    this.#list(this.own);
    const wouldHideWork = this.own.isGenerated && this.displaced;
    if (isDisplaced && !wouldHideWork) this.displaced = this.own;
  }

  #take(saved: SavedWork, isNew: boolean): void {
    this.own = saved;
    this.isSaved = isNew ? this.#list(saved) : this.#write(saved);
    this.#saveTab();
  }

  /** Puts work at the head of the list, in place of any that is the same. */
  #list(saved: SavedWork): boolean {
    const recent = this.recent();
    const twins = recent.filter((other) => isSameWork(other, saved));
    const time = Math.max(Date.now(), (recent[0]?.time ?? 0) + 1);
    Object.assign(saved, { time, pasted: saved.pasted || twins.some((twin) => twin.pasted) });
    if (twins.some((twin) => !twin.isGenerated)) saved.isGenerated = undefined;
    const isListed = this.#write(saved);
    const generated = recent.filter((other) => other.isGenerated && !twins.includes(other));
    const oldest = saved.isGenerated ? generated.slice(MOST_GENERATED - 1) : [];
    const surplus = isListed && !isBlank(saved) ? [...twins, ...oldest] : [];
    for (const { id } of surplus) if (id !== saved.id) this.storages.shared.remove(this.#keyOf(id));
    // What stands in for a paste must stay as it is.
    if (twins.length > 0) this.#openId = undefined;
    return isListed;
  }

  #write(saved: SavedWork): boolean {
    if (!isBlank(saved))
      return this.storages.shared.set(this.#keyOf(saved.id), JSON.stringify(saved));
    this.storages.shared.remove(this.#keyOf(saved.id));
    return true;
  }

  #saveTab(): void {
    const { tab } = this.storages;
    tab.set(`${this.#prefix}:displaced`, JSON.stringify(this.displaced ?? null));
    tab.set(`${this.#prefix}:own`, JSON.stringify(this.own ?? null));
  }

  #keyOf(id: string): string {
    return `${this.#prefix}:recent:${id}`;
  }

  /** Moves what format v1 saved into the list. A checksum marks a text that is there already. */
  #migrateV1(kind: Kind): SavedWork[] {
    const { shared } = this.storages;
    return V1_NAMES[kind].flatMap((name) => {
      const keys = [`v1:${name}`, `v1:${name}-board`, `v2:imported:${name}`].map(
        (key) => `blockstep:${key}`,
      );
      const [text, board, copied] = keys.map((key) => shared.get(key));
      const isNew = text && copied !== checksum(text);
      const moved = isNew ? [{ text, board, id: newId(), time: 0, pasted: true }] : [];
      // If storage has no room for it in the list, it stays where it is.
      if (moved.every((saved) => this.#list(saved))) for (const key of keys) shared.remove(key);
      return moved;
    });
  }
}

const newId = () => Math.random().toString(36).slice(2);

function parse(json: string | undefined): SavedWork | undefined {
  try {
    const saved: SavedWork = JSON.parse(json ?? "");
    return typeof saved.id === "string" ? saved : undefined;
  } catch {
    return undefined;
  }
}
