// Time. The round changes at once, and the position that is drawn then travels to meet it.
import { PHASES, phasesBegun, phasesEnded, TIMING } from "./timetable.js";

export class Playhead {
  rounds = 0;
  round = 0;
  /** 2.5 is halfway through round 3. */
  position = 0;
  playing = false;
  speed = 1;
  loop = false;
  /** Where the position is heading. */
  goal = 0;
  #hold = 0;
  #isEnding = false;

  constructor(private readonly announce: (event: "step" | "end") => void) {}

  get isBusy(): boolean {
    return this.playing || this.position !== this.goal;
  }

  get isOver(): boolean {
    return this.position === this.rounds && this.round === this.rounds;
  }

  /** In milliseconds, at speed 1. */
  get timeToGoal(): number {
    const distance = this.goal - this.position;
    return distance * (distance > 0 ? TIMING.round : -TIMING.rewind);
  }

  reset(rounds: number, round: number, within = (round: number) => round): void {
    this.rounds = rounds;
    this.round = this.#clamp(round);
    this.position = this.goal = within(this.round);
    this.playing = false;
  }

  /** `wait` lets the first board be seen before it moves. */
  play(wait = 0): void {
    if (this.playing) return;
    this.playing = this.rounds > 0;
    this.goal = this.round;
    this.#hold = wait;
    if (this.rounds === 0) this.#announceEnd();
    else if (this.isOver) this.seek(0);
  }

  /** Freezes the picture, in mid-round if need be. */
  pause(): void {
    this.playing = false;
    if (this.position > this.round) this.position = this.round;
    this.goal = this.position;
  }

  next(): void {
    this.playing = false;
    if (this.round < this.rounds) this.position = this.round;
    this.#headFor(this.#clamp(this.round + 1));
  }

  previous(): void {
    this.playing = false;
    this.#headFor(this.#clamp(this.round - 1), this.round);
  }

  /** Moves by one phase of a round, in either direction. */
  stepPhase(direction: 1 | -1): void {
    this.playing = false;

    const phase = direction > 0 ? phasesEnded(this.goal) + 1 : phasesBegun(this.goal) - 1;
    this.position = this.goal;
    this.#headFor(Math.min(Math.max(phase / PHASES, 0), this.rounds));
  }

  /** `within` may give a position inside that round, to stop at in place of its end. */
  seek(round: number, within = (round: number) => round): void {
    const wasOver = this.isOver;
    this.position = within(this.#clamp(round));
    this.#hold = this.position === this.rounds ? TIMING.beforeLoop : TIMING.hold;
    this.#headFor(this.position);
    if (this.playing) this.goal = this.round;
    if (!wasOver) this.#checkEnd();
  }

  /** Skips the motion that is under way. */
  arrive(): void {
    if (this.position === this.goal) return;
    this.position = this.goal;
    this.#hold = this.isOver ? TIMING.beforeLoop : TIMING.hold;
    this.#checkEnd();
  }

  advance(milliseconds: number): void {
    for (let left = milliseconds * this.speed; left > 0 && this.isBusy; ) {
      const distance = this.goal - this.position;

      const needed = distance === 0 ? this.#hold : this.timeToGoal;
      if (left < needed) {
        if (distance === 0) this.#hold -= left;
        else this.position += (distance * left) / needed;
        return;
      }
      left -= needed;
      if (distance !== 0) this.arrive();
      else if (!this.isOver) this.#headFor(this.round + 1);
      else if (this.loop) this.seek(0);
      else this.playing = false;
    }
  }

  #headFor(goal: number, from = this.position): void {
    this.position = Math.min(this.position, from);
    this.goal = goal;
    if (this.round === Math.ceil(goal)) return;
    this.round = Math.ceil(goal);
    this.announce("step");
  }

  #checkEnd(): void {
    if (!this.isOver) return;
    this.playing &&= this.loop;
    this.#announceEnd();
  }

  /** A listener may call `play()`, which on a game with no rounds ends it again. */
  #announceEnd(): void {
    if (this.#isEnding) return;
    this.#isEnding = true;
    this.announce("end");
    this.#isEnding = false;
  }

  #clamp(round: number): number {
    return Math.min(Math.max(Math.trunc(Number(round)) || 0, 0), this.rounds);
  }
}
