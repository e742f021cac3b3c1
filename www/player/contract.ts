// The element as other programs see it. Whatever is added here must be kept for ever.
import type { BlockstepError, Puzzle } from "../../src/web/contract.js";

type PlayerEvent = CustomEvent<{ round: number; score: number }>;

export interface BlockstepPlayer extends HTMLElement {
  /** A plain spelling or the compact form. Without it, the element's text is the board. */
  board: string | null;
  puzzle: Puzzle | null;
  /** Holds the picture inside the round that `round` names. */
  phase: "find" | "clear" | "fall" | null;
  theme: "light" | "dark" | "auto" | null;
  /** A multiplier. */
  speed: number;
  autoplay: boolean;
  loop: boolean;
  /** Assigning it seeks. */
  round: number;
  readonly rounds: number;
  readonly score: number;
  /** Renewed when the board changes. It resolves on a bad board too, with `error` set. */
  readonly ready: Promise<void>;
  readonly error: BlockstepError | null;
  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
  /** At once, with no animation. A round out of range goes to the nearest end. */
  seek(round: number): void;
  addEventListener: ((
    type: "step" | "end",
    listener: (event: PlayerEvent) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];
}
