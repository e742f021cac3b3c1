// At most one tick is ever scheduled, and none while nothing moves.

/** Out of view, a game that someone started still goes on, but takes no frames. */
type Pace = "frames" | "timer";

const TIMER_INTERVAL = 100;
/** A longer gap is a hidden tab, and playing goes on from where it was left. */
const LONGEST_TICK = 1000;

export class Clock {
  #pace: Pace | undefined;
  #cancel: (() => void) | undefined;
  #lastTime = 0;

  /** `onTick` must call `run` again for the clock to go on. */
  constructor(private readonly onTick: (milliseconds: number) => void) {}

  run(pace: Pace | undefined): void {
    if (pace === this.#pace && this.#cancel) return;
    if (!this.#pace) this.#lastTime = performance.now();
    this.#cancel?.();
    this.#pace = pace;
    this.#cancel = undefined;
    if (pace === "frames") {
      const frame = requestAnimationFrame(this.#tick);
      this.#cancel = () => cancelAnimationFrame(frame);
    } else if (pace === "timer") {
      const timer = setTimeout(this.#tick, TIMER_INTERVAL);
      this.#cancel = () => clearTimeout(timer);
    }
  }

  #tick = (): void => {
    const before = this.#lastTime;
    this.#lastTime = performance.now();
    this.#cancel = undefined;
    this.onTick(Math.min(this.#lastTime - before, LONGEST_TICK));
  };
}
