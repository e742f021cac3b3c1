// Mutants are compiled by the hundred into one program, each in a namespace, behind a switch.

import { availableParallelism } from "node:os";
import { HostProcess } from "../../processes/host-process.js";
import type { Mutants, RunnerSetup } from "../../processes/local-runner.js";
import { runTool } from "../../processes/tools.js";
import type { Job } from "../../protocol/job.js";
import { type Mutant, mutantRunBy } from "../../protocol/mutants.js";
import {
  ALWAYS,
  ASSERTIONS,
  adapterFor,
  compileDriver,
  FILE,
  findCompiler,
  INCLUDES,
  includeFlags,
  poisonFlag,
  programNamed,
  requestOf,
  STANDARDS,
  writeSources,
} from "./compiler.js";
import { refusalOf } from "./guard.js";
import turns from "./turns.cpp?text";

export { parser } from "./parser.js";

/** The checks that need no library, and cost little to compile. */
const CHECKS = [...ASSERTIONS, "-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error"];
/** A smaller program spends most of its time on the library's templates. */
const LEAST_IN_PROGRAM = 40;

/** Each mutant's code, by its number. */
type Batch = [number, string][];

function joined(batch: Batch): string {
  const mutants = batch.map(
    ([id, code]) =>
      `namespace mutant${id} {\n#line 1 "mutant${id}"\n${code.replace(INCLUDES, "")}\n}`,
  );
  const calls = batch.map(
    ([id]) => `case ${id}:\n#line 1 "mutant${id}"\nreturn mutant${id}::solution(given...);`,
  );
  return `namespace blockstep { void turn(); int chosenMutant(int); }
${mutants.join("\n")}
template <class... Given> decltype(blockstep::call()) solution(Given... given) {
  switch (blockstep::chosenMutant(sizeof...(Given))) {\n${calls.join("\n")}\n}
  return -1;
}\n`;
}

/** A mutant is known to the driver by its number, which stands in for its code. */
function mutantRequestOf(job: Job): string {
  const { code, args, mutant } = job;
  if (!args || !mutant) return "";
  return `${requestOf(job)} ${code} ${mutant.turns} ${Math.ceil(1000 * mutant.seconds)} ;`;
}

class Builder {
  #compiler = findCompiler();
  #standard = "";
  #poison = "";
  #programs = 0;

  constructor(private readonly setup: RunnerSetup) {}

  /** Compiles what all programs share, to the first standard that takes the solution. */
  async prepare(): Promise<void> {
    writeSources(this.setup);
    this.setup.folder.write("turns.cpp", turns);
    this.#poison = await poisonFlag(this.#compiler, this.setup);
    for (const standard of STANDARDS) {
      this.#standard = standard;
      const [, solution] = await Promise.all([
        this.#compile("-x", "c++-header", "blockstep_headers.h"),
        this.#compile("-fsyntax-only", "-DBLOCKSTEP_APART", "adapter.cpp"),
      ]);
      if (solution.isDone) break;
    }
    await Promise.all([
      compileDriver(this.#compiler, this.#standard, this.setup),
      this.#compile("-c", "turns.cpp"),
    ]);
  }

  /** Those of the batch that compile. */
  async build(batch: Batch): Promise<[number, Mutant][]> {
    if (batch.length === 0) return [];
    const { folder, timeLimit } = this.setup;
    const name = `program${this.#programs++}`;
    const program = folder.path(programNamed(`${name}/mutants`));
    folder.write(`${name}/${FILE}`, joined(batch));
    const adapter = folder.write(`${name}/adapter.cpp`, adapterFor(this.setup));
    const object = `${name}/adapter.o`;
    const { isDone, output } = await this.#compile(
      "-include",
      "blockstep_headers.h",
      "-c",
      adapter,
      "-o",
      object,
    );
    const refusal = isDone && (await refusalOf(object, this.#compiler, this.setup));
    if (refusal && batch.length === 1) return batch.map(([id]) => [id, async () => refusal]);
    if (isDone && !refusal) {
      await this.#compile(object, "driver.o", "turns.o", "-o", program);
      const host = new HostProcess({
        program,
        args: [],
        folder,
        timeLimit,
        requestOf: mutantRequestOf,
      });
      if ((await host.run({ code: "" })).kind === "value")
        return batch.map(([id]) => [id, mutantRunBy(host.run, `${id}`)]);
    }

    const blames = output.matchAll(/^mutant(\d+):[\d:]+ +(error|required from here)/gm);
    const blamed = new Set([...blames].map(([, id]) => Number(id)));
    const rest = batch.filter(([id]) => !blamed.has(id));
    if (rest.length < batch.length) return this.build(rest);
    if (batch.length === 1) return [];
    // Such as one that the guard refuses, or whose globals crash the program as it starts.
    const half = Math.floor(batch.length / 2);
    return [...(await this.build(batch.slice(0, half))), ...(await this.build(batch.slice(half)))];
  }

  #compile(...flags: string[]) {
    const common = [this.#standard, ...ALWAYS, ...CHECKS, this.#poison, "-pipe"];
    return runTool(
      this.#compiler,
      [...common, ...includeFlags(this.setup), ...flags],
      this.setup.folder,
    );
  }
}

export const openMutants: Mutants["openMutants"] = async (setup) => {
  const builder = new Builder(setup);
  await builder.prepare();
  let made = 0;
  return async (codes) => {
    const batch: Batch = codes.map((code) => [made++, code]);
    const count = Math.min(availableParallelism(), Math.ceil(batch.length / LEAST_IN_PROGRAM));
    const shares = Array.from({ length: count }, (_, share) =>
      batch.filter(([id]) => id % count === share),
    );
    const built = new Map((await Promise.all(shares.map((share) => builder.build(share)))).flat());
    return batch.map(([id]) => built.get(id));
  };
};
