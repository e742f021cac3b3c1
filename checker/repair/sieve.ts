// Turns nearly every mutant away on one or two small boards. What gets through is not yet believed.

import type { MutantLimits } from "../protocol/job.js";
import type { Mutant } from "../protocol/mutants.js";
import { type Outside, outsideIn, type Probe } from "../protocol/repair.js";

const TURNS = { least: 2000, aCell: 200 };
/** Times those turns. A solution gets the first that it can finish with. */
const RATES = [1, 8, 64, 512];
/** For one that finishes no board. */
const USUAL_RATE = 4;
const LEAST_SECONDS = 0.25;
const TIMES_THE_USUAL = 3;
/** A mutant that has passed so many boards is unlikely to be endless, and gets longer. */
const TRUSTED = { boards: 8, timesLonger: 16 };
/** A larger board may take hundreds of rounds, so it is kept for a mutant that is trusted. */
const MOST_CELLS_UNTRUSTED = 150;
const SAMPLE_SIZE = 24;
/** How many boards that the solution fails are tried, before a mutant is said to mend none. */
const FAILURES_TRIED = 3;

/** So many of the items, evenly spaced. */
export const spread = <Item>(items: Item[], most: number) =>
  items.filter((_, index) => index % Math.ceil(items.length / most) === 0);

const isLarge = ({ cells }: Probe) => cells > MOST_CELLS_UNTRUSTED;

async function timed(mutant: Mutant, { args }: Probe, limits: MutantLimits) {
  const start = performance.now();
  const { number } = await mutant(args, limits);
  return { number, seconds: (performance.now() - start) / 1000 };
}

export class Sieve {
  #rate = USUAL_RATE;
  #seconds = LEAST_SECONDS;
  #original: Mutant | undefined;
  #sample = new Map<Probe, boolean>();

  /** The counterexample comes first. */
  constructor(private readonly probes: Probe[]) {
    if (probes[0] && isLarge(probes[0])) this.learn(...probes.splice(0, 1));
  }

  /** Learns from the unchanged solution how long a run may take, and which boards it passes. */
  async calibrate(original: Mutant): Promise<Outside | undefined> {
    this.#original = original;
    const sample = spread(this.probes, SAMPLE_SIZE);
    const middling = sample[Math.floor(sample.length / 2)] as Probe;
    for (const rate of RATES) {
      const limits = this.#limitsOn(middling, rate / this.#rate);
      const { number, seconds } = await timed(original, middling, limits);
      if (number === undefined) continue;
      this.#rate = 2 * rate;
      this.#seconds = Math.max(LEAST_SECONDS, TIMES_THE_USUAL * seconds);
      break;
    }
    for (const probe of sample) {
      const result = await original(probe.args, this.#limitsOn(probe, 1));
      if (result.kind === "unsafe") return outsideIn(result);
      this.#sample.set(probe, result.number === probe.answer);
    }
    return undefined;
  }

  async sift(mutant: Mutant): Promise<{ passed: number; isThrough: boolean }> {
    for (const [index, probe] of this.probes.entries()) {
      const times = index < TRUSTED.boards ? 1 : TRUSTED.timesLonger;
      if (await this.#isRight(mutant, probe, times)) continue;
      // A board that has stopped one mutant is likely to stop the next.
      if (index > 0) this.learn(...this.probes.splice(index, 1));
      return { passed: index, isThrough: false };
    }
    return { passed: this.probes.length, isThrough: true };
  }

  /** To be tried straight after the counterexample, or as soon as its size allows. */
  learn(...probes: Probe[]): void {
    for (const probe of probes) this.probes.splice(isLarge(probe) ? TRUSTED.boards : 1, 0, probe);
  }

  /** How many more boards of the sample it mends than it breaks. */
  async gain(mutant: Mutant): Promise<number> {
    const failed = [...this.#sample.keys()].filter((probe) => !this.#sample.get(probe));
    let gain = 0;
    for (const [index, probe] of failed.entries()) {
      if (gain === 0 && index === FAILURES_TRIED) return 0;
      gain += Number(await this.#isRight(mutant, probe));
    }
    for (const [probe, wasRight] of this.#sample)
      if (wasRight && gain > 0) gain -= Number(!(await this.#isRight(mutant, probe)));
    return gain;
  }

  #limitsOn({ cells }: Probe, times: number) {
    const turns = Math.ceil(times * this.#rate * (TURNS.least + TURNS.aCell * cells));
    return { turns, seconds: this.#seconds * Math.max(times, 1) };
  }

  async #isRight(mutant: Mutant, probe: Probe, times = 1): Promise<boolean> {
    const limits = this.#limitsOn(probe, times);
    const { number, seconds } = await timed(mutant, probe, limits);
    if (number === probe.answer || seconds < limits.seconds) return number === probe.answer;
    // The clock stopped it. If the machine has grown slow, that says nothing of the mutant.
    const usual = this.#original && (await timed(this.#original, probe, limits));
    if (usual?.number === undefined || TIMES_THE_USUAL * usual.seconds < limits.seconds)
      return false;
    this.#seconds *= 2;
    return this.#isRight(mutant, probe, times);
  }
}
