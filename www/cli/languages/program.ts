// Any program at all: it is started for each board, reads it, and prints the answer last.
import { LONGEST_TEXT } from "../../check/outcome.js";
import { type Job, OUTPUT, type Run } from "../../check/sandbox/protocol.js";
import { secondsFor } from "../../check/time-limits.js";
import { CommandError } from "../error.js";
import { type Folder, kill } from "../folder.js";
import type { Language } from "./language.js";

/** The numbers of rows and columns, and then a row a line. */
function inputOf(rows: (string | number[])[]): string {
  const lines = rows.map((row) => (typeof row === "string" ? row : row.join(" ")));
  return `${[`${rows.length} ${rows[0]?.length}`, ...lines].join("\n")}\n`;
}

const lastLine = (text: string) =>
  (text.trimEnd().split("\n").at(-1) ?? "").trim().slice(0, LONGEST_TEXT);

function runOnce([program = "", ...args]: string[], folder: Folder, job: Job): Promise<Run> {
  return new Promise((resolve, reject) => {
    const child = folder.start(program, args, { cwd: process.cwd() });
    const seconds = secondsFor(job, "other");
    let stdoutTail = "";
    let printed = "";
    let total = 0;
    const finish = (result: Omit<Run, "printed">) => {
      clearTimeout(timer);
      kill(child);
      resolve({ ...result, printed });
    };
    const timer = setTimeout(() => finish({ kind: "timeout", text: `${seconds}` }), 1000 * seconds);
    child.stdout.on("data", (text: string) => {
      stdoutTail = (stdoutTail + text).slice(-OUTPUT.kept);
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text: string) => {
        printed += text.slice(0, OUTPUT.kept - printed.length);
        total += text.length;
        if (total > OUTPUT.flood) finish({ kind: "flood", text: "" });
      });
    }
    child.on("error", ({ message }) => {
      clearTimeout(timer);
      reject(new CommandError("no_program", (text) => text.noProgram(program, message)));
    });
    child.on("close", (status, signal) => {
      const text = lastLine(stdoutTail);
      if (signal) finish({ kind: "crashed", text: signal });
      else if (status !== 0) finish({ kind: "threw", text: `exit status ${status}` });
      else
        finish({
          kind: "value",
          text,
          number: /^[+-]?\d+(\.0+)?$/.test(text) ? Number(text) : undefined,
        });
    });
    child.stdin.end(inputOf(job.args?.at(-1) as string[]));
  });
}

export function programOf(command: string[]): Language {
  return {
    name: "",
    file: "",
    extensions: [],
    hasRecorder: false,
    async open({ folder }) {
      return async (job) =>
        job.args ? runOnce(command, folder, job) : { kind: "value", text: "", printed: "" };
    },
  };
}
