// Java, in one JVM with a new class loader for each board.

import type { Recording } from "#engine";
import { compileError, type Open } from "../../processes/local-runner.js";
import type { Job } from "../../protocol/job.js";
import { MOST } from "../../protocol/recording.js";
import { LANGUAGES } from "../index.js";
import { Jdk } from "./jdk.js";
import rewriterSources from "./rewriter?folder";

const FILE = LANGUAGES.java.file;

/** The rewritten program's variables and sites, unless it cannot be rewritten. Only a replay needs it. */
async function rewrite(jdk: Jdk): Promise<Pick<Recording, "variables" | "sites"> | undefined> {
  const compiled = await jdk.compile(rewriterSources);
  const { isDone, output } = compiled.isDone ? await jdk.run("Rewriter") : compiled;
  const json = /^\{.*/m.exec(output)?.[0];
  return isDone && json ? JSON.parse(json) : undefined;
}

export const open: Open = async (setup) => {
  const { code, folder, sampleArguments } = setup;
  const jdk = await Jdk.withHost(folder);
  folder.write(FILE, code);
  const theirs = await jdk.run("Compile");
  if (!theirs.isDone) return async () => compileError(theirs.output, FILE);

  const requestOf = ({ args, record }: Job) => {
    if (!record) return JSON.stringify(args ? ["run", args] : ["load", sampleArguments]);
    return JSON.stringify([
      "record",
      args,
      [
        record.steps,
        record.seconds,
        record.isTimed ? 2 : Number(record.isDetailed),
        MOST.events,
        MOST.items,
        MOST.cells,
        MOST.stringLength,
      ],
    ]);
  };
  const host = jdk.host(setup, requestOf);
  let rewritten: ReturnType<typeof rewrite> | undefined;
  return async (job) => {
    if (!job.record) return host.run(job);
    rewritten ??= rewrite(jdk);
    const program = await rewritten;
    if (!program) return { kind: "syntax", text: "", printed: "" };
    const run = await host.run(job);
    return { ...run, recording: run.recording && { ...run.recording, ...program, wraps: false } };
  };
};
