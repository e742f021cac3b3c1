// All that the checker's page knows, with no DOM. Every change ends in one `change` event.
import { answerOn, type Puzzle } from "#engine";
import { detect } from "../../checker/detect.js";
import type { Progress } from "../../checker/examine.js";
import type { Report } from "../../checker/harness-report.js";
import { LANGUAGES, type LanguageId } from "../../checker/languages/index.js";
import { cleaned } from "../../checker/pasted-code.js";
import type { Cleanup } from "../../checker/protocol/problem.js";
import type { Subject } from "../../checker/record.js";
import { type SampleKind, starterCode } from "../../checker/samples.js";
import { isWorthRepairing, type Played, type Ran, type Verdict } from "../../checker/verdict.js";
import type { Change, SavedWork, WorkStore } from "../common/work.js";
import type { Listed, OwnBoards } from "./own-boards.js";
import type { Check } from "./session.js";

/** What is chosen where neither the code nor the person has said. */
const FIRST_LANGUAGE: LanguageId = "python";
const HARNESS_LANGUAGE: LanguageId = "java";

/** A verdict, and the code that it belongs to. */
export interface Checked {
  code: string;
  verdict: Verdict | Ran | "stopped" | "otherLanguage";
  cleanups?: Cleanup[];
  /** The failure to look for a repair of. */
  toRepair?: Played;
  /** The rows of which this is one's replay. */
  rows?: Checked;
}

interface Running {
  stopper: AbortController;
  progress: Progress;
  /** The smallest failure that it has found. */
  soFar?: Played;
}

/** Announces `change`, and `progress` for what changes nothing else. */
export class CheckerState extends EventTarget {
  code = "";
  /** What the code itself says. */
  detected: ReturnType<typeof detect> = {};
  language = FIRST_LANGUAGE;
  puzzle: Puzzle = "friends4";
  /** A sample is not the person's work until they change it. */
  sample: SampleKind | undefined;
  running: Running | undefined;
  checked: Checked | undefined;
  /** The code before and after the last repair that was applied. */
  #repaired: { before: string; after: string } | undefined;

  constructor(
    readonly store: WorkStore,
    readonly boards: OwnBoards,
    private readonly check: (request: Check) => Promise<Verdict | Ran>,
  ) {
    super();
    this.#showCode(store.own?.text ?? "");
  }

  get runsHere(): boolean {
    return LANGUAGES[this.language].inPage !== undefined;
  }

  get isRepaired(): boolean {
    return this.#repaired?.after === this.code;
  }

  /** The person's code that a sample covers, as it was or edited. Other code is among the recent. */
  get hiddenCode(): SavedWork | undefined {
    const { own, displaced } = this.store;
    const isWorthIt = (saved?: SavedWork) => saved?.text?.trim() && saved.text !== this.code;
    return [this.sample ? own : undefined, displaced].find(isWorthIt);
  }

  edit(code: string, change: Change): void {
    const before = this.detected;
    this.store.change({ text: code }, this.sample && change === "edit" ? "replace" : change);
    if (change !== "edit") this.store.dropDisplaced();
    this.sample = undefined;
    this.code = code;
    this.detected = detect(cleaned(code).code);
    // What was chosen by hand holds until the code itself says something new.
    const { language, puzzle } = this.detected;
    const newLanguage = (language !== before.language && language) || this.language;
    const newPuzzle = (puzzle !== before.puzzle && puzzle) || this.puzzle;
    if (newLanguage !== this.language || newPuzzle !== this.puzzle)
      this.#switchTo(newLanguage, newPuzzle);
    else this.#settle(this.checked);
  }

  /** A starter that is still as it came follows the choice. */
  choose(language: LanguageId, puzzle: Puzzle): void {
    const isStarter = this.code !== "" && this.code === starterCode(this.language, this.puzzle);
    this.#switchTo(language, puzzle);
    if (isStarter) this.start();
  }

  /** With the judge's own empty function. */
  start(): void {
    this.code = starterCode(this.language, this.puzzle);
    this.detected = detect(this.code);
    this.store.change({ text: this.code }, "edit");
    this.#settle(undefined);
  }

  /** Goes back to the rows, if it came from them. */
  dismiss(): void {
    this.#settle(this.checked?.rows);
  }

  removeBoard({ reading }: Listed): void {
    const { checked } = this;
    this.boards.remove(reading.puzzle, reading.link);
    if (typeof checked?.verdict !== "object" || checked.verdict.state !== "ran") return;
    checked.verdict.rows = checked.verdict.rows.filter(
      ({ subject }) => subject.link !== reading.link,
    );
    this.#announce("change");
  }

  showSample(kind: SampleKind, code: string): void {
    this.sample = kind;
    this.#showCode(code);
  }

  bringBack(saved: SavedWork): void {
    this.store.bringBack(saved);
    this.store.dropDisplaced();
    this.sample = undefined;
    this.#showCode(saved.text ?? "");
  }

  /** What the Java or C++ file printed. */
  showReport(report: Report): void {
    const isCompiled = LANGUAGES[this.language].hasHarness;
    if (!isCompiled && this.code.trim()) {
      this.#settle({ code: this.code, verdict: "otherLanguage" });
      return;
    }
    if (!isCompiled) this.language = HARNESS_LANGUAGE;
    if (report.state === "played") this.puzzle = report.subject.puzzle;
    this.#settle({ code: this.code, verdict: report });
  }

  applyRepair(code: string): Promise<void> {
    this.#repaired = { before: this.code, after: code };
    return this.#checkAs(code);
  }

  undoRepair(): Promise<void> {
    return this.#checkAs(this.#repaired?.before ?? this.code);
  }

  /** Runs the code plainly on the official examples and the person's own boards. */
  runAll(): Promise<void> {
    return this.#run({ subjects: this.boards.list(this.puzzle).map(({ reading }) => reading) });
  }

  /** Searches for a counterexample or, given a board, replays the code on that. */
  run(subject?: Subject): Promise<void> {
    return this.#run({ subject });
  }

  async #run({ subject, subjects }: Pick<Check, "subject" | "subjects">): Promise<void> {
    if (!this.runsHere || this.running) return;
    const { code, cleanups } = cleaned(this.code);
    if (cleanups.length > 0) this.#rewrite(code);
    const running: Running = {
      stopper: new AbortController(),
      progress: { state: subject || subjects ? "running" : "trying", share: 0 },
    };
    this.running = running;
    this.#announce("change");
    const { signal } = running.stopper;
    const verdict = await this.check({
      code,
      puzzle: this.puzzle,
      language: this.language,
      subject,
      subjects,
      signal,
      onProgress: (progress) => {
        running.progress = progress;
        this.#announce("progress");
      },
      onFailure(failure) {
        running.soFar = failure;
      },
    });
    if (signal.aborted) return;
    const isWrong =
      verdict.state === "played" && verdict.outcome.number !== answerOn(verdict.subject);
    if (isWrong && !subject && !this.sample)
      this.boards.add(this.puzzle, verdict.subject.link, "found");
    const before = this.checked;
    const isFromRows = subject && before?.code === code && Object(before.verdict).state === "ran";
    this.#settle({
      code,
      verdict,
      cleanups,
      rows: isFromRows ? before : undefined,
      toRepair: isWrong && isWorthRepairing(verdict) ? verdict : undefined,
    });
  }

  stop(): void {
    this.#settle({ code: this.code, verdict: this.running?.soFar ?? "stopped" });
  }

  #showCode(code: string): void {
    this.code = code;
    this.detected = detect(cleaned(code).code);
    this.#switchTo(this.detected.language ?? this.language, this.detected.puzzle ?? this.puzzle);
  }

  #switchTo(language: LanguageId, puzzle: Puzzle): void {
    this.language = language;
    this.puzzle = puzzle;
    this.#settle(undefined);
  }

  /** A change of ours to the code. What the person had stays among the recent. */
  #rewrite(code: string): void {
    this.code = code;
    if (this.sample) return;
    this.store.change({ text: code }, "adjust");
    this.store.dropDisplaced();
  }

  #checkAs(code: string): Promise<void> {
    this.#abort();
    this.#rewrite(code);
    return this.run();
  }

  #abort(): void {
    this.running?.stopper.abort();
    this.running = undefined;
  }

  /** Ends any check that is under way. */
  #settle(checked: Checked | undefined): void {
    this.#abort();
    this.checked = checked;
    this.#announce("change");
  }

  #announce(event: "change" | "progress"): void {
    this.dispatchEvent(new Event(event));
  }
}
