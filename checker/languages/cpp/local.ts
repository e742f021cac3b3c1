// C++, compiled with every check that the machine's compiler has, so that a bad index has its line.

import { CommandError } from "../../processes/error.js";
import { HostProcess } from "../../processes/host-process.js";
import { compileError, type Open, type RunnerSetup } from "../../processes/local-runner.js";
import { runTool, type ToolResult } from "../../processes/tools.js";
import type { Run, RunJob } from "../../protocol/job.js";
import {
  ALWAYS,
  ASSERTIONS,
  compileDriver,
  FILE,
  findCompiler,
  includeFlags,
  poisonFlag,
  programNamed,
  requestOf,
  STANDARDS,
  writeSources,
} from "./compiler.js";
import { crashIn, isSameStack } from "./crash.js";
import { refusalOf } from "./guard.js";
import { uninitialisedIn } from "./uninitialised.js";

const PROGRAM = programNamed("solution");
/** No check of overflow: right solutions overflow on purpose, to hash. */
const SANITIZERS = [
  "-fsanitize=address,bounds,return,integer-divide-by-zero",
  "-fno-sanitize-recover=all",
];
/** Clang would take out an endless loop that does nothing, and give all failed assertions one line. */
const FOR_CLANG = ["-fno-finite-loops", "-mllvm", "-enable-tail-merge=0"];
const SANITIZER_OPTIONS =
  "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:max_allocation_size_mb=1024:" +
  // What is freed is held back for a while, and must not count as the solution's memory.
  "quarantine_size_mb=32";

/** A compiler that cannot build our own driver has said nothing about the solution. */
type Failure = ToolResult & { isCompilerAtFault?: boolean };

/** Returns the failure that is worth telling, if no standard will do. */
async function build(
  compiler: string,
  setup: RunnerSetup,
  checks: string[],
): Promise<Failure | undefined> {
  let told: Failure | undefined;
  for (const standard of STANDARDS) {
    const failure = await buildAs(standard, compiler, setup, checks);
    if (!failure) return undefined;
    if (!told?.output.includes(`${FILE}:`)) told = failure;
  }
  return told;
}

/** Returns the first failure, if there is one. */
async function buildAs(
  standard: string,
  compiler: string,
  setup: RunnerSetup,
  checks: string[],
): Promise<Failure | undefined> {
  const compile = (...flags: string[]) =>
    runTool(compiler, [standard, ...ALWAYS, ...flags], setup.folder);
  const own = [
    "-O1",
    "-g1",
    await poisonFlag(compiler, setup),
    ...includeFlags(setup),
    ...ASSERTIONS,
    ...checks,
    "-c",
    "adapter.cpp",
  ];
  const [asItIs, ours] = await Promise.all([
    compile(...own),
    compileDriver(compiler, standard, setup),
  ]);
  if (!ours.isDone) return { ...ours, isCompilerAtFault: true };
  // This machine's headers may declare names that the judge's leave free.
  if (!asItIs.isDone && !(await compile(...own, "-DBLOCKSTEP_APART")).isDone) return asItIs;
  const linked = await compile(...checks, "adapter.o", "driver.o", "-o", PROGRAM);
  return linked.isDone ? undefined : linked;
}

function compileErrorOf({ output }: ToolResult): Run {
  const hasErrorIn = (file: string) => new RegExp(`${file}:\\d+:\\d+: (fatal )?error`).test(output);
  if (hasErrorIn("adapter.cpp") && !hasErrorIn(FILE))
    return { kind: "missing", text: "", printed: "" };
  const own = output.replace(/^In file included from adapter\.cpp.*\n/gm, "");
  return compileError(own.replaceAll(`./${FILE}`, FILE), FILE);
}

function runnerOf({ folder, timeLimit }: RunnerSetup): RunJob {
  const hostWith = (symbolize: number) => {
    const options = `${SANITIZER_OPTIONS}:symbolize=${symbolize}`;
    const env = { ASAN_OPTIONS: options, UBSAN_OPTIONS: `symbolize=${symbolize}` };
    return new HostProcess({
      program: folder.path(PROGRAM),
      args: [],
      env,
      folder,
      timeLimit,
      requestOf,
    });
  };
  // Turning addresses into lines is slow, so it is done once for each place that crashes.
  const [quick, explaining] = [hostWith(0), hostWith(1)];
  const explained: { tail: string; crash: Partial<Run> }[] = [];
  return async (job) => {
    const run = await quick.run(job);
    const { tail } = quick;
    const crash = run.kind === "exit" || run.kind === "crashed" ? crashIn(tail, FILE) : undefined;
    if (!crash) return run;
    const printed = run.printed.split(crash.firstLine)[0] ?? "";
    if (crash.result.line) return { ...crash.result, printed };
    let known = explained.find((other) => isSameStack(other.tail, tail));
    if (!known) {
      await explaining.run({ ...job, seconds: undefined });
      const { line, trace } = crashIn(explaining.tail, FILE)?.result ?? {};
      known = { tail, crash: { line, trace } };
      explained.push(known);
    }
    return { ...crash.result, ...known.crash, printed };
  };
}

async function openBuilt(setup: RunnerSetup): Promise<RunJob> {
  const compiler = findCompiler();
  const started = async (): Promise<RunJob> => {
    const refusal = await refusalOf("adapter.o", compiler, setup);
    return refusal ? async () => refusal : runnerOf(setup);
  };
  writeSources(setup);
  const isClang = process.platform === "darwin" || compiler.includes("clang");
  const failure = await build(compiler, setup, [...SANITIZERS, ...(isClang ? FOR_CLANG : [])]);
  const isTheirs = failure?.output.includes(`${FILE}:`);
  if (!failure) {
    const run = await started();
    const { kind } = await run({ code: setup.code });
    if (kind === "value" || kind === "unsafe") return run;
  }
  // Some compilers have no sanitizers, and on some systems they do not start.
  const last = isTheirs ? failure : await build(compiler, setup, []);
  if (last?.isCompilerAtFault)
    throw new CommandError("no_tool", (text) => `${text.badCompiler(compiler)}\n${last.output}`);
  return last ? async () => compileErrorOf(last) : started();
}

export const open: Open = async (setup) => {
  const run = await openBuilt(setup);
  return async (job) => {
    const plain = await run(job);
    if (!job.findsUninitialised) return plain;
    return { ...plain, uninitialised: await uninitialisedIn(setup, openBuilt, job, plain) };
  };
};
