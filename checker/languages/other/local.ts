// Any program at all: it is started for each board, reads it, and prints the answer last.

import { crashOf } from "../../processes/crash.js";
import { CommandError } from "../../processes/error.js";
import { kill } from "../../processes/folder.js";
import type { Open, RunnerSetup } from "../../processes/local-runner.js";
import { ProcessWatch } from "../../processes/memory.js";
import { type Job, OUTPUT, type Result, type Run } from "../../protocol/job.js";
import { LONGEST_TEXT } from "../../protocol/outcome.js";
import { secondsFor } from "../../protocol/time-limits.js";

/** The numbers of rows and columns, and then a row a line. */
function inputOf(rows: (string | number[])[]): string {
  const lines = rows.map((row) => (typeof row === "string" ? row : row.join(" ")));
  return `${[`${rows.length} ${rows[0]?.length}`, ...lines].join("\n")}\n`;
}

const lastLine = (text: string) =>
  (text.trimEnd().split("\n").at(-1) ?? "").trim().slice(0, LONGEST_TEXT);

function resultOf(status: number | null, signal: string | null, output: string): Result {
  const crash = crashOf(status, signal);
  if (crash) return crash;
  if (status !== 0) return { kind: "threw", text: `exit status ${status}` };
  const text = lastLine(output);
  return { kind: "value", text, number: /^[+-]?\d+(\.0+)?$/.test(text) ? Number(text) : undefined };
}

function runOnce({ command = [], folder, timeLimit }: RunnerSetup, job: Job): Promise<Run> {
  const [program = "", ...args] = command;
  return new Promise((resolve, reject) => {
    const child = folder.start(program, args, { cwd: process.cwd() });
    const finish = (result: Result) => {
      watch.end();
      kill(child);
      resolve({ ...result, printed: watch.printed });
    };
    const watch = new ProcessWatch(child, secondsFor(job, timeLimit), finish);
    let stdoutTail = "";
    child.stdout.on("data", (text: string) => {
      stdoutTail = (stdoutTail + text).slice(-OUTPUT.kept);
      watch.print(text);
    });
    child.stderr.on("data", (text: string) => watch.print(text));
    child.on("error", ({ message }) => {
      watch.end();
      reject(new CommandError("no_program", (text) => text.noProgram(program, message)));
    });
    child.on("close", (status, signal) => finish(resultOf(status, signal, stdoutTail)));
    child.stdin.end(inputOf(job.args?.at(-1) as string[]));
  });
}

export const open: Open = async (setup) => async (job) =>
  job.args ? runOnce(setup, job) : { kind: "value", text: "", printed: "" };
