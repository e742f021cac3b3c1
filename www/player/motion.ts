// The scrubber's knob and the flying gain. The browser animates them from a plan made once for each
// move, because restyling them in every frame costs as much as drawing the board.
import type { Playhead } from "./playhead.js";
import type { View } from "./view.js";

export interface Flight {
  gain: number;
  /** The position at which it sets off. */
  from: number;
  x: number;
  y: number;
  right: number;
}

export class Motion {
  #plan = "";
  #running: Animation[] = [];

  constructor(private readonly view: View) {}

  /** `position` is the one drawn. Without `flightOf`, nothing glides. */
  follow(playhead: Playhead, position: number, flightOf?: () => Flight): void {
    const { goal, rounds, speed } = playhead;
    const moving = flightOf && position !== goal;
    const plan = `${[moving ? `to ${goal}` : position, rounds, speed]}`;
    if (plan === this.#plan) return;
    this.stop();
    this.#plan = plan;

    const place = (at: number) => `translateX(${100 * (at / rounds || 0) - 100}%)`;
    const duration = playhead.timeToGoal / speed;
    const done = this.view.part(".done");
    done.style.transform = place(moving ? goal : position);
    if (moving)
      this.#running.push(done.animate({ transform: [place(position), place(goal)] }, duration));
    // The gain would hang over the board if the move stopped short of the round's end.
    if (moving && goal === Math.floor(position) + 1)
      this.#fly(flightOf(), position, goal, duration);
  }

  stop(): void {
    this.#plan = "";
    for (const animation of this.#running.splice(0)) animation.cancel();
  }

  #fly(
    { gain, from, x, y, right }: Flight,
    position: number,
    goal: number,
    duration: number,
  ): void {
    const part = this.view.part(".gain");
    const perRound = duration / (goal - position);
    const at = (left: number, top: number) => `translate(${left}px,${top}px) translate(-50%,-50%)`;
    const keyframes = [
      { transform: at(x, y), opacity: 0 },
      { transform: at(x, y - 8), opacity: 1, offset: 0.12 },
      { transform: at(x, y - 24), opacity: 1, offset: 0.45, easing: "ease-in" },
      { transform: at(right - 32, -20), opacity: 1, offset: 0.95 },
      { transform: at(right - 32, -24), opacity: 0 },
    ];
    part.textContent = gain ? `+${gain}` : "";
    this.#running.push(
      part.animate(keyframes, {
        delay: (from - position) * perRound,
        duration: (goal - from) * perRound,
      }),
    );
  }
}
