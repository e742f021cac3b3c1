// Holds a process to its share of memory. It is measured from outside, as Windows and macOS have no
// limit that a process inherits, and a sanitizer works under none.
import { type ChildProcess, execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { MOST_MEMORY, type Result } from "../protocol/job.js";
import { Watch } from "../protocol/watch.js";

/** Nearly every run is over before the first look. */
const MILLISECONDS_BETWEEN_LOOKS = 80;

const outputOf = async (program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { windowsHide: true })).stdout;

function statusOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/status`, "latin1");
  } catch {
    return "";
  }
}

/** The resident kilobytes of the process and, but for Windows, of each that it has started. */
async function kilobytesOf(leader: number): Promise<string[]> {
  if (process.platform === "win32") {
    const row = await outputOf("tasklist", "/nh", "/fo", "csv", "/fi", `PID eq ${leader}`);
    return [/"([^"]*)"\s*$/.exec(row)?.[1]?.replace(/\D/g, "") ?? ""];
  }
  if (process.platform !== "linux")
    return (await outputOf("ps", "-o", "rss=", "-g", `${leader}`)).split("\n");
  const inGroup = new RegExp(`^NSpgid:\\s+${leader}\\b.*^VmRSS:\\s+(\\d+)`, "ms");
  const pids = readdirSync("/proc").filter(Number);
  return pids.map((pid) => inGroup.exec(statusOf(pid))?.[1] ?? "");
}

export class ProcessWatch extends Watch {
  #look: ReturnType<typeof setTimeout> | undefined;
  #hasEnded = false;

  constructor({ pid }: ChildProcess, seconds: number, onLimit: (result: Result) => void) {
    super(seconds, onLimit);
    const look = async () => {
      // The process may have ended meanwhile.
      const sizes = pid ? await kilobytesOf(pid).catch(() => []) : [];
      const bytes = 1024 * sizes.reduce((sum, size) => sum + Number(size), 0);
      if (this.#hasEnded) return;
      if (bytes > MOST_MEMORY) onLimit({ kind: "memory", text: "" });
      else this.#look = setTimeout(look, MILLISECONDS_BETWEEN_LOOKS);
    };
    this.#look = setTimeout(look, MILLISECONDS_BETWEEN_LOOKS);
  }

  override end(): void {
    super.end();
    this.#hasEnded = true;
    clearTimeout(this.#look);
  }
}
