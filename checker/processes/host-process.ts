// A child process that runs a solution on board after board. It is sent a request a line. All that
// it writes is the solution's output, but for its replies. It is started again whenever it is lost.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import type { Job, Result, Run } from "../protocol/job.js";
import { SECONDS_TO_START, secondsFor, type TimeLimit } from "../protocol/time-limits.js";
import { Watch } from "../protocol/watch.js";
import { crashOf } from "./crash.js";
import { type Folder, kill } from "./folder.js";
import { MARKER } from "./marker.js";
import { ProcessWatch } from "./memory.js";

/** Enough to hold a sanitizer's report of a deep recursion. */
const TAIL_LENGTH = 100_000;

interface Options {
  program: string;
  args: string[];
  env?: object;
  folder: Folder;
  timeLimit: TimeLimit;
  capsItsOwnMemory?: boolean;
  requestOf(job: Job): string;
}

/** `isLast` is from a host that ends by itself, and `unshown` counts output that was not sent. */
type Reply = (Result & { isLast?: boolean }) | { unshown: number };

interface Listener {
  onText(text: string): void;
  onReply(reply: Reply): void;
}

/** Takes a host's output in pieces, which may end anywhere. */
function splitter({ onText, onReply }: Listener): (piece: string) => void {
  let heldBack = "";
  let reply: string[] | undefined;
  return (piece) => {
    let rest = heldBack + piece;
    heldBack = "";
    while (rest) {
      const ending = reply ? "\n" : MARKER;
      const at = rest.indexOf(ending);
      const before = at < 0 ? rest : rest.slice(0, at);
      rest = at < 0 ? "" : rest.slice(at + ending.length);
      if (reply) {
        reply.push(before);
        if (at >= 0) onReply(JSON.parse(reply.join("")));
      } else {
        if (at < 0) heldBack = startOfMarker(before);
        onText(before.slice(0, before.length - heldBack.length));
      }
      if (at >= 0) reply = reply ? undefined : [];
    }
  };
}

/** The end of the text, if it may be the start of a marker. */
function startOfMarker(text: string): string {
  const end = text.slice(Math.max(text.lastIndexOf(MARKER.charAt(0)), 0));
  return MARKER.startsWith(end) ? end : "";
}

/** A recording's events come in base64. */
function withEvents({ recording, ...result }: Result): Result {
  if (!recording) return result;
  const { buffer } = new Uint8Array(Buffer.from(`${recording.events}`, "base64"));
  return { ...result, recording: { ...recording, events: new Int32Array(buffer) } };
}

export class HostProcess {
  /** The end of the last run's output. */
  tail = "";
  #child: ChildProcessWithoutNullStreams | undefined;
  #listener: Listener | undefined;

  constructor(private readonly options: Options) {}

  run = (job: Job): Promise<Run> => {
    const { requestOf, timeLimit } = this.options;
    const { code, args, skipsOwnCalls, mutant } = job;
    // Importing libraries must not count against a board.
    const warmUp = { code: args ? code : "", skipsOwnCalls, mutant };
    return this.send(requestOf(job), secondsFor(job, timeLimit), warmUp);
  };

  /** A request in the host's own words. A host that has to be started is given `warmUp` first. */
  async send(request: string, seconds: number, warmUp: Job = { code: "" }): Promise<Run> {
    if (!this.#child) await this.#ask(this.options.requestOf(warmUp), SECONDS_TO_START);
    return this.#ask(request, seconds);
  }

  #ask(request: string, seconds: number): Promise<Run> {
    const child = this.#child ?? this.#start();
    return new Promise((resolve) => {
      const finish = ({ isLast, ...result }: Result & { isLast?: boolean }) => {
        watch.end();
        this.#listener = undefined;
        if (isLast) this.#child = undefined;
        resolve({ ...withEvents(result), printed: watch.printed });
      };
      const stop = (result: Result) => {
        finish({ ...result, isLast: true });
        kill(child);
      };
      const watch = this.options.capsItsOwnMemory
        ? new Watch(seconds, stop)
        : new ProcessWatch(child, seconds, stop);
      this.tail = "";
      this.#listener = {
        onText: (text) => {
          this.tail = (this.tail + text).slice(-TAIL_LENGTH);
          watch.print(text);
        },
        onReply: (reply) => ("unshown" in reply ? watch.count(reply.unshown) : finish(reply)),
      };
      child.stdin.write(`${request}\n`);
    });
  }

  #start(): ChildProcessWithoutNullStreams {
    const { program, args, env, folder } = this.options;
    const child = folder.start(program, args, { env });
    this.#child = child;
    // A host that has been stopped may still have output on its way.
    const listener = () => (this.#child === child ? this.#listener : undefined);
    const onText = (text: string) => listener()?.onText(text);
    const onReply = (reply: Reply) => listener()?.onReply(reply);
    const onEnd = (result: Result) => {
      onReply({ ...result, isLast: true });
      if (this.#child === child) this.#child = undefined;
    };
    child.stdout.on("data", splitter({ onText, onReply }));
    child.stderr.on("data", onText);
    child.on("error", ({ message }) => onEnd({ kind: "crashed", text: message }));
    child.on("close", (status, signal) =>
      onEnd(crashOf(status, signal) ?? { kind: "exit", text: `exit(${status})` }),
    );
    return child;
  }
}
