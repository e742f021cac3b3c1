// A check or a search for a repair in the page, with the code in its sandbox.

import { type Examination, examine, runOnEach } from "../../checker/examine.js";
import { LANGUAGES, type LanguageId } from "../../checker/languages/index.js";
import { oracleOf } from "../../checker/oracle.js";
import type { Job, Run } from "../../checker/protocol/job.js";
import { mutantsRunBy } from "../../checker/protocol/mutants.js";
import type { Subject } from "../../checker/record.js";
import type { RepairRequest } from "../../checker/repair/search.js";
import type { Played, Ran, Verdict } from "../../checker/verdict.js";
import { engineReady } from "../common/engine-ready.js";
import { Runtime } from "./sandbox/runtime.js";

export interface Check extends Omit<Examination, "run" | "language"> {
  language: LanguageId;
  signal: AbortSignal;
  /** The boards to run it on plainly, in place of the search. */
  subjects?: Subject[];
}

/** A job takes a moment, unless it is stuck. Stopping one would cost Python a restart. */
const MILLISECONDS_TO_FINISH = 500;

/** A start ahead of time, or a search for a repair. It must leave its sandbox before a check uses that. */
const busy = new Map<LanguageId, Promise<unknown>>();
/** The check that is waiting, if any, shows how far a language has loaded. */
const onLoading = new Map<LanguageId, (share: number) => void>();

/** Starts a language that takes seconds to, while the person reaches for the button. */
export function warmUp(language: LanguageId): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (connection?.saveData || !LANGUAGES[language].inPage?.parts) return;
  const start = () => {
    const runtime = new Runtime(language, new AbortController().signal, (share) =>
      onLoading.get(language)?.(share),
    );
    return runtime.run({ code: "" }).finally(() => runtime.release());
  };
  // A check tries again, and says what went wrong.
  busy.set(
    language,
    Promise.resolve(busy.get(language))
      .then(start)
      .catch(() => {}),
  );
}

/** Once the signal has aborted, the verdict means nothing. */
export async function check(request: Check): Promise<Verdict | Ran> {
  const { language, signal, subjects, onProgress } = request;
  const showLoading = (share: number) =>
    signal.aborted || onProgress({ state: "loadingPython", share: share * 0.9 });
  onLoading.set(language, showLoading);
  await Promise.all([busy.get(language), engineReady()]);
  const runtime = new Runtime(language, signal, showLoading);
  try {
    const examination = { ...request, run: runtime.run, language: LANGUAGES[language] };
    return await (subjects ? runOnEach(examination, subjects) : examine(examination));
  } catch (error) {
    const run: Run = { kind: "crashed", text: `${error}`, printed: "" };
    return { state: "problem", problem: "noRuntime", run };
  } finally {
    runtime.release();
  }
}

/** Lends the sandbox to `search`, which throws once the signal has aborted. */
export async function withSandbox<Found>(
  played: Played,
  id: LanguageId,
  signal: AbortSignal,
  search: (parts: Pick<RepairRequest, "pace" | "build" | "oracle" | "signal">) => Promise<Found>,
): Promise<Found> {
  signal.throwIfAborted();
  const language = LANGUAGES[id];
  const pace = language.repairPace;
  if (!pace) throw new Error(`${id} has no repairs.`);
  const overdue = new AbortController();
  const runtime = new Runtime(id, overdue.signal, () => {});
  let running: Promise<Run> | undefined;
  let isOver = false;
  const run = async (job: Job) => {
    if (isOver) throw new Error("The search is over.");
    running = runtime.run(job);
    return running;
  };
  /** The search may have ended in the middle of a job. */
  const release = async () => {
    isOver = true;
    const timer = setTimeout(() => overdue.abort(), MILLISECONDS_TO_FINISH);
    await running?.catch(() => {});
    clearTimeout(timer);
    runtime.release();
  };
  const oracle = oracleOf(played, { language, open: async () => run });
  const found = search({ pace, oracle, signal, build: mutantsRunBy(run) });
  busy.set(id, found.then(release, release));
  return found;
}
