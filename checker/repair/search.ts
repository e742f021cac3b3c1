// The search for a repair: single edits, the likeliest first, and then pairs.
import { breather, unlessAborted } from "../../src/js/event-loop.js";
import type { Dialect, Parser } from "../protocol/dialect.js";
import type { BuildMutants, Mutant } from "../protocol/mutants.js";
import type { Oracle, Outside, Repair, RepairPace, RepairSearch } from "../protocol/repair.js";
import { type Candidate, Candidates } from "./candidates.js";
import { ownCallRemovals, silencings } from "./edits/statements.js";
import { mutantsOf } from "./mutants.js";
import { deletionFor, type Tools } from "./plainest.js";
import { Sieve, spread } from "./sieve.js";
import { Program } from "./syntax/program.js";

const MOST_REPAIRS = 3;
/** A repair that costs so much more than the best is not worth showing beside it. */
const COST_MARGIN = 1.2;
/** Of the pace's mutants: how many may be tried for further repairs, and in code that is partly unread. */
const SHARE_FOR_RIVALS = 0.1;
const SHARE_IF_UNREAD = 0.1;
/** So many edits are weighed as the first of a pair. The best that help each get so many second edits. */
const PAIRS = { weighed: 600, firsts: 4, seconds: 1500 };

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

class RepairFinder {
  #tools: Tools;
  #sieve: Sieve;
  #found: (Repair & Candidate)[] = [];
  #tried = 0;
  #mostTried: number;
  #stop: Pick<RepairSearch, "stopped" | "outside" | "unreadLine"> | undefined;
  /** Aborts at the time limit, or when the caller does. */
  #ending = new AbortController();

  constructor(private readonly request: RepairRequest) {
    const { code, parser, dialect, oracle, pace } = request;
    const breathe = breather(this.#ending.signal);
    const program = new Program(code, parser, dialect);
    this.#mostTried = pace.mutants;
    this.#sieve = new Sieve(spread(oracle.probes, pace.probes));
    this.#tools = {
      program,
      candidates: new Candidates(program, oracle.suspects, breathe),
      build: mutantsOf(program, request, breathe),
      passes: async (mutant) => (await this.#sieve.sift(mutant)).isThrough,
    };
  }

  /** Ends on time in any phase. A job or a build that is under way is left for the caller to stop. */
  async find(): Promise<RepairSearch> {
    const { pace, signal } = this.request;
    const timer = setTimeout(() => this.#ending.abort(), 1000 * pace.seconds);
    try {
      await unlessAborted(unlessAborted(this.#search(), this.#ending.signal), signal);
    } catch (error) {
      if (!this.#ending.signal.aborted) throw error;
      this.#stop = { stopped: "out_of_time" };
    } finally {
      clearTimeout(timer);
      this.#ending.abort();
    }
    return this.#result;
  }

  async #search(): Promise<void> {
    const { program, candidates, build } = this.#tools;
    const { unreadLine } = program;
    const unread = { stopped: "not_supported", unreadLine } as const;
    const [original] = await build([program.code]);
    if (!original) this.#stop = unread;
    else this.#stopIfOutside(await this.#sieve.calibrate(original));
    if (this.#stop) return;
    // The fault may be in the part that was read.
    if (unreadLine) this.#mostTried *= SHARE_IF_UNREAD;
    const removal = this.request.oracle.blamesOwnCalls ? ownCallRemovals : silencings;
    await this.#try(await candidates.after(undefined, [removal]));
    if (this.#found.length > 0) return;
    const failed = await this.#try(await candidates.after());
    if (this.#isSeeking) await this.#tryPairs(failed);
    if (unreadLine && this.#found.length === 0) this.#stop ??= unread;
  }

  /** For the solution itself, or a copy that is right but for this. Any other copy merely fails. */
  #stopIfOutside(outside?: Outside): void {
    if (outside && this.#found.length === 0) this.#stop = { stopped: "unsafe", outside };
  }

  get #result(): RepairSearch {
    const repairs = this.#found.map(({ steps, lines, code, boards }) => ({
      steps,
      lines,
      code,
      boards,
    }));
    return { repairs, tried: this.#tried, ...this.#stop };
  }

  get #mayGoOn(): boolean {
    return !this.#stop && !this.#ending.signal.aborted && this.#tried < this.#mostTried;
  }

  get #isSeeking(): boolean {
    return this.#mayGoOn && this.#found.length === 0;
  }

  #isWorthTrying({ cost }: Candidate): boolean {
    const [best] = this.#found;
    const isRival = best && this.#found.length < MOST_REPAIRS && cost < best.cost + COST_MARGIN;
    return this.#mayGoOn && (isRival ?? true);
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
      const batch = worthy.filter((candidate) => this.#tools.candidates.isNew(candidate));
      const mutants = await this.#tools.build(batch.map(({ code }) => code));
      for (const [index, candidate] of batch.entries()) {
        const mutant = mutants[index];
        if (!this.#isWorthTrying(candidate)) break;
        this.#tried++;
        const passed = mutant && (await this.#keepIfRight(candidate, mutant));
        if (mutant && passed !== undefined) failed.push({ candidate, mutant, passed });
        onProgress(this.#result, this.#tried / this.#mostTried);
      }
    }
    return failed;
  }

  /** Of one that fails, returns how many boards it passed first. */
  async #keepIfRight(candidate: Candidate, mutant: Mutant): Promise<number | undefined> {
    const isTaken = (each: Candidate) => this.#found.some((repair) => shareLine(repair, each));
    if (isTaken(candidate)) return undefined;
    const { passed, isThrough } = await this.#sieve.sift(mutant);
    if (!isThrough) return passed;
    const deletion = await deletionFor(candidate, this.#tools);
    if (deletion && isTaken(deletion)) return undefined;
    const repair =
      (deletion && (await this.#confirmed(deletion))) ?? (await this.#confirmed(candidate));
    if (!repair) return passed;
    if (this.#found.length === 0)
      this.#mostTried = this.#tried + SHARE_FOR_RIVALS * this.request.pace.mutants;
    this.#found.push(repair);
    return undefined;
  }

  /** Mutants print nothing, so one that is right may still need its prints taken out. */
  async #confirmed(candidate: Candidate): Promise<(Repair & Candidate) | undefined> {
    const { boards, failure, isFlood, outside } = await this.request.oracle.confirm(candidate.code);
    this.#stopIfOutside(outside);
    if (failure) this.#sieve.learn(failure);
    if (boards) return { ...candidate, boards };
    const [silent] = isFlood ? await this.#tools.candidates.after(candidate, [silencings]) : [];
    return silent && this.#confirmed(silent);
  }

  /** The edits that mend more boards than they break: the best on each line, and the best first. */
  async #helpful(failed: Failed[]): Promise<Candidate[]> {
    const helpful: (Candidate & { gain: number })[] = [];
    const hopeful = failed.toSorted((one, other) => other.passed - one.passed);
    for (const { candidate, mutant } of hopeful.slice(0, PAIRS.weighed)) {
      this.#ending.signal.throwIfAborted();
      const gain = await this.#sieve.gain(mutant);
      if (gain > 0) helpful.push({ ...candidate, gain });
    }
    // An edit that helps no more than a deletion of its line is likely to be one in disguise.
    const deletes = ({ steps }: Candidate) => Number(steps[0]?.change.kind === "remove");
    helpful.sort(
      (one, other) =>
        other.gain - one.gain || deletes(other) - deletes(one) || one.cost - other.cost,
    );
    return helpful.filter((each) => helpful.find((other) => shareLine(each, other)) === each);
  }

  async #tryPairs(failed: Failed[]): Promise<void> {
    for (const first of (await this.#helpful(failed)).slice(0, PAIRS.firsts))
      if (this.#isSeeking)
        await this.#try((await this.#tools.candidates.after(first)).slice(0, PAIRS.seconds));
  }
}

export const findRepairs = (request: RepairRequest) => new RepairFinder(request).find();
