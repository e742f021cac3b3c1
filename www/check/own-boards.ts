// The boards that "Run" takes besides the official examples: those added, and those that broke the code.
import { type Puzzle, type Reading, readPlain } from "#engine";
import type { SafeStorage } from "../common/storage.js";
import type { Sample } from "../puzzles/descriptor.js";
import { PUZZLES } from "../puzzles/index.js";

/** What the person added stays until they remove it. Of the counterexamples, so many of the latest do. */
const MOST_FOUND = 5;

export type Origin = "added" | "found";
export interface Listed {
  reading: Reading;
  /** An official example has its name. */
  origin: Origin | Sample["name"];
}

const prefixOf = (puzzle: Puzzle) => `blockstep:v2:test-board:${puzzle}:`;

/** Each board has a key of its own, so that two tabs never write over each other's. */
export class OwnBoards {
  constructor(private readonly storage: SafeStorage) {}

  /** The official examples, and then the rest from the oldest. The engine must have loaded. */
  list(puzzle: Puzzle): Listed[] {
    const official = PUZZLES[puzzle].samples
      .filter(({ isOfficial }) => isOfficial)
      .map(({ name, board }) => ({ reading: readPlain(`${board}`, puzzle), origin: name }));
    const own = this.#stored(puzzle)
      .filter(({ link }) => official.every(({ reading }) => reading.link !== link))
      .map(({ link, origin }) => ({ reading: readPlain(link, puzzle), origin }));
    return [...official, ...own];
  }

  add(puzzle: Puzzle, link: string, origin: Origin): void {
    const stored = this.#stored(puzzle);
    if (stored.some((other) => other.link === link && other.origin === "added")) return;
    const time = Math.max(Date.now(), (stored.at(-1)?.time ?? 0) + 1);
    this.storage.set(prefixOf(puzzle) + link, `${origin} ${time}`);
    const found = this.#stored(puzzle).filter((other) => other.origin === "found");
    for (const oldest of found.slice(0, -MOST_FOUND)) this.remove(puzzle, oldest.link);
  }

  remove(puzzle: Puzzle, link: string): void {
    this.storage.remove(prefixOf(puzzle) + link);
  }

  #stored(puzzle: Puzzle): { link: string; origin: Origin; time: number }[] {
    const prefix = prefixOf(puzzle);
    const read = (key: string) => {
      const [origin, time] = (this.storage.get(key) ?? "").split(" ");
      return { link: key.slice(prefix.length), origin: origin as Origin, time: Number(time) };
    };
    const keys = this.storage.keys().filter((key) => key.startsWith(prefix));
    return keys.map(read).sort((one, other) => one.time - other.time);
  }
}
