// The search for a repair: single edits, the likeliest first, and then pairs.
import type { Parser } from "@lezer/common";
import { breather, unlessAborted } from "../../src/js/event-loop.js";
import type { Dialect } from "../protocol/dialect.js";
import type { BuildMutants, Mutant } from "../protocol/mutants.js";
import type { Oracle, Outside, Repair, RepairPace, RepairSearch } from "../protocol/repair.js";
import { type Candidate, Candidates } from "./candidates.js";
import { counted } from "./counted.js";
import { Sieve, spread } from "./sieve.js";
import { Program } from "./syntax/program.js";

const MOST_REPAIRS = 3;
/** A repair that costs so much more than the best is not worth showing beside it. */
const COST_MARGIN = 1.2;
/** The budget, in times the usual length of a search. */
const TIMES_THE_USUAL = 3;
/** Of the usual length: until when further repairs and pairs are looked for, and for how long first edits. */
const SHARE_FOR_RIVALS = 0.6;
const SHARE_FOR_PAIRS = 0.9;
const SHARE_FOR_GAINS = 0.1;
/** The best of the edits that help are each tried with so many second edits. */
const PAIRS = { firsts: 4, seconds: 1500 };

export interface RepairRequest {
  code: string;
  parser: Parser;
  dialect: Dialect;
  pace: RepairPace;
  build: BuildMutants;
  oracle: Oracle;
  /** The search then throws its reason. */
  signal?: AbortSignal;
  /** With the repairs so far. The first never changes, as the likeliest are tried first. */
  onProgress(search: RepairSearch, share: number): void;
}

interface Failed {
  candidate: Candidate;
  mutant: Mutant;
  /** How many boards it passed first. */
  passed: number;
}

/** Two edits of one line that both help nearly always mean the same, as `i <= n` and `i < n + 1` do. */
const shareLine = (one: Candidate, other: Candidate) =>
  one.lines.some((line) => other.lines.includes(line));

/** Less the file's own test calls, which a mutant has no time for. */
function withoutTests(code: string, { ownTests }: Program): string {
  let rest = code;
  for (const { text } of ownTests.toReversed()) {
    const at = rest.lastIndexOf(text);
    if (at >= 0) rest = rest.slice(0, at) + rest.slice(at + text.length);
  }
  return rest;
}

class RepairFinder {
  #started = performance.now();
  #program: Program;
  #candidates: Candidates;
  #sieve: Sieve;
  #found: (Repair & Candidate)[] = [];
  #tried = 0;
  #share = 0;
  #stopped: RepairSearch["stopped"];
  #outside: Outside | undefined;
  /** Aborts at the time limit, or when the caller does. */
  #ending = new AbortController();
  #breathe = breather(this.#ending.signal);

  constructor(private readonly request: RepairRequest) {
    const { code, parser, dialect, oracle, pace } = request;
    this.#program = new Program(code, parser, dialect);
    this.#candidates = new Candidates(this.#program, oracle.suspects, this.#breathe);
    this.#sieve = new Sieve(spread(oracle.probes, pace.probes));
  }

  /** Ends on time in any phase. A job or a build that is under way is left for the caller to stop. */
  async find(): Promise<RepairSearch> {
    const { pace, signal } = this.request;
    const timeLeft = 1000 * pace.seconds * (TIMES_THE_USUAL - this.#timeSpent);
    const timer = setTimeout(() => this.#ending.abort(), timeLeft);
    try {
      await unlessAborted(unlessAborted(this.#search(), this.#ending.signal), signal);
    } catch (error) {
      if (!this.#ending.signal.aborted) throw error;
      if (this.#found.length === 0) this.#stopped = "out_of_time";
    } finally {
      clearTimeout(timer);
      this.#ending.abort();
    }
    return this.#result;
  }

  async #search(): Promise<void> {
    const [original] = await this.#build([this.request.code]);
    if (!original) this.#stopped = "not_supported";
    else this.#stopIfOutside(await this.#sieve.calibrate(original));
    if (this.#stopped) return;
    const failed = await this.#try(await this.#candidates.after());
    if (this.#found.length === 0 && !this.#stopped) await this.#tryPairs(failed);
  }

  /** For the solution itself, or a copy that is right but for this. Any other copy merely fails. */
  #stopIfOutside(outside?: Outside): void {
    if (!outside || this.#found.length > 0) return;
    this.#stopped = "unsafe";
    this.#outside = outside;
  }

  get #result(): RepairSearch {
    const repairs = this.#found.map(({ steps, lines, code, boards }) => ({
      steps,
      lines,
      code,
      boards,
    }));
    const outside = this.#outside && { outside: this.#outside };
    return { repairs, tried: this.#tried, stopped: this.#stopped, ...outside };
  }

  /** As a share of the usual length of a search. */
  get #timeSpent(): number {
    return (performance.now() - this.#started) / (1000 * this.request.pace.seconds);
  }

  async #build(codes: string[]): Promise<(Mutant | undefined)[]> {
    const { build, parser, dialect } = this.request;
    const mutants: string[] = [];
    for (const code of codes) {
      mutants.push(counted(withoutTests(code, this.#program), parser, dialect));
      await this.#breathe();
    }
    return build(mutants);
  }

  #isWorthTrying({ cost, steps }: Candidate): boolean {
    const [best] = this.#found;
    if (this.#stopped || this.#ending.signal.aborted) return false;
    if (best) {
      const isRival = this.#found.length < MOST_REPAIRS && cost < best.cost + COST_MARGIN;
      return isRival && this.#timeSpent < SHARE_FOR_RIVALS;
    }
    if (steps.length > 1) return this.#timeSpent < SHARE_FOR_PAIRS;
    if (this.#timeSpent > TIMES_THE_USUAL) this.#stopped = "out_of_time";
    return !this.#stopped;
  }

  /** Returns those that ran and failed. */
  async #try(candidates: Candidate[]): Promise<Failed[]> {
    const { pace, onProgress } = this.request;
    const failed: Failed[] = [];
    for (let start = 0; start < candidates.length; start += pace.batch) {
      const worthy = candidates
        .slice(start, start + pace.batch)
        .filter((candidate) => this.#isWorthTrying(candidate));
      if (worthy.length === 0) break;
      const batch = worthy.filter((candidate) => this.#candidates.isNew(candidate));
      const mutants = await this.#build(batch.map(({ code }) => code));
      for (const [index, candidate] of batch.entries()) {
        const mutant = mutants[index];
        if (!this.#isWorthTrying(candidate)) break;
        this.#tried++;
        const passed = mutant && (await this.#keepIfRight(candidate, mutant));
        if (mutant && passed !== undefined) failed.push({ candidate, mutant, passed });
        this.#share = Math.max(this.#share, (start + index) / candidates.length);
        onProgress(this.#result, this.#share);
      }
    }
    return failed;
  }

  /** Of one that fails, returns how many boards it passed first. */
  async #keepIfRight(candidate: Candidate, mutant: Mutant): Promise<number | undefined> {
    if (this.#found.some((repair) => shareLine(repair, candidate))) return undefined;
    const { passed, isThrough } = await this.#sieve.sift(mutant);
    if (!isThrough) return passed;
    const { boards, failure, outside } = await this.request.oracle.confirm(candidate.code);
    this.#stopIfOutside(outside);
    if (failure) this.#sieve.learn(failure);
    if (!boards) return passed;
    this.#found.push({ ...candidate, boards });
    return undefined;
  }

  /** The edits that mend more boards than they break: the best on each line, and the best first. */
  async #helpful(failed: Failed[]): Promise<Candidate[]> {
    const helpful: (Candidate & { gain: number })[] = [];
    const deadline = this.#timeSpent + SHARE_FOR_GAINS;
    for (const { candidate, mutant } of failed.sort((one, other) => other.passed - one.passed)) {
      if (this.#timeSpent > deadline) break;
      const gain = await this.#sieve.gain(mutant);
      if (gain > 0) helpful.push({ ...candidate, gain });
    }
    helpful.sort((one, other) => other.gain - one.gain || one.cost - other.cost);
    return helpful.filter((each) => helpful.find((other) => shareLine(each, other)) === each);
  }

  async #tryPairs(failed: Failed[]): Promise<void> {
    for (const first of (await this.#helpful(failed)).slice(0, PAIRS.firsts)) {
      if (this.#found.length > 0 || this.#timeSpent > SHARE_FOR_PAIRS) return;
      await this.#try((await this.#candidates.after(first)).slice(0, PAIRS.seconds));
    }
  }
}

export const findRepairs = (request: RepairRequest) => new RepairFinder(request).find();
