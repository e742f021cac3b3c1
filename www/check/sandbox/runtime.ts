// Runs jobs in one language, in a sandbox that is started again whenever a job has closed it.

import type { LanguageId } from "../../../checker/languages/index.js";
import { LANGUAGES } from "../../../checker/languages/index.js";
import type { Job, Run } from "../../../checker/protocol/job.js";
import { SECONDS_TO_START, secondsFor } from "../../../checker/protocol/time-limits.js";
import { load } from "../../common/on-demand.js";
import { filesOf } from "./files.js";
import type { Request } from "./messages.js";
import { Sandbox } from "./sandbox.js";

declare module "../../common/on-demand.js" {
  interface Scripts {
    /** The text of `worker.ts`. */
    worker: string;
  }
}

/** A worker answers in a moment, unless the host's own policy keeps its frame from running at all. */
const SECONDS_FOR_WORKER = 15;

/** A language that has to be fetched takes seconds to start, so it is kept for the next check. */
const kept = new Map<LanguageId, Sandbox>();

export class Runtime {
  #sandbox: Sandbox | undefined;

  /** An abort stops whatever is running. */
  constructor(
    private readonly language: LanguageId,
    private readonly signal: AbortSignal,
    private readonly onLoading: (share: number) => void,
  ) {
    this.#sandbox = kept.get(language);
    signal.addEventListener("abort", this.#close);
  }

  run = async (job: Job): Promise<Run> => {
    this.signal.throwIfAborted();
    const sandbox = this.#sandbox?.isOpen ? this.#sandbox : await this.#start();
    return sandbox.ask(
      { type: "run", ...job },
      secondsFor(job, LANGUAGES[this.language].timeLimit),
    );
  };

  release(): void {
    this.signal.removeEventListener("abort", this.#close);
    if (this.#sandbox !== kept.get(this.language)) this.#close();
  }

  #close = (): void => this.#sandbox?.close();

  async #start(): Promise<Sandbox> {
    const worker = await load("worker");
    this.signal.throwIfAborted();
    const sandbox = new Sandbox(worker);
    this.#sandbox = sandbox;
    const ask = async (request: Request, seconds: number) => {
      const { kind, text } = await sandbox.ask(request, seconds);
      if (kind !== "value")
        throw new Error(kind === "timeout" ? "The worker did not start." : text);
    };
    const { language, signal, onLoading } = this;
    await ask({ type: "ping" }, SECONDS_FOR_WORKER);
    const files = await filesOf(language, signal, onLoading);
    await ask({ type: "start", language, files }, SECONDS_TO_START);
    if (LANGUAGES[language].inPage?.parts) kept.set(language, sandbox);
    return sandbox;
  }
}
