// Turns nearly every mutant away on one or two small boards. What gets through is not yet believed.

import type { Mutant } from "../protocol/mutants.js";
import { type Outside, outsideIn, type Probe } from "../protocol/repair.js";

const TURNS = { least: 2000, aCell: 200 };
/** Times those turns. A solution gets the first that it can finish with. */
const RATES = [1, 8, 64, 512];
/** For one that finishes no board. */
const USUAL_RATE = 4;
const LEAST_SECONDS = 0.25;
/** A mutant that has passed so many boards is unlikely to be endless, and gets longer. */
const TRUSTED = { boards: 8, timesLonger: 16 };
const SAMPLE_SIZE = 24;
/** How many boards that the solution fails are tried, before a mutant is said to mend none. */
const FAILURES_TRIED = 3;

/** So many of the items, evenly spaced. */
export const spread = <Item>(items: Item[], most: number) =>
  items.filter((_, index) => index % Math.ceil(items.length / most) === 0);

export class Sieve {
  #rate = USUAL_RATE;
  #seconds = LEAST_SECONDS;
  #sample = new Map<Probe, boolean>();

  /** The counterexample comes first. */
  constructor(private readonly probes: Probe[]) {}

  /** Learns from the unchanged solution how long a run may take, and which boards it passes. */
  async calibrate(original: Mutant): Promise<Outside | undefined> {
    const sample = spread(this.probes, SAMPLE_SIZE);
    const middling = sample[Math.floor(sample.length / 2)] as Probe;
    for (const rate of RATES) {
      const start = performance.now();
      const { kind } = await original(middling.args, this.#limitsOn(middling, rate / this.#rate));
      if (kind !== "value") continue;
      this.#rate = 2 * rate;
      this.#seconds = Math.max(LEAST_SECONDS, (3 * (performance.now() - start)) / 1000);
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

  /** To be tried straight after the counterexample. */
  learn(...probes: Probe[]): void {
    this.probes.splice(1, 0, ...probes);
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
    return { turns, seconds: this.#seconds * (times > 1 ? 4 : 1) };
  }

  async #isRight(mutant: Mutant, probe: Probe, times = 1): Promise<boolean> {
    const { number } = await mutant(probe.args, this.#limitsOn(probe, times));
    return number === probe.answer;
  }
}
