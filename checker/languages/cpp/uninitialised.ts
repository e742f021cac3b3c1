// Names a variable that has no value, when giving it one changes the result.
import { Folder } from "../../processes/folder.js";
import type { Open, RunnerSetup } from "../../processes/local-runner.js";
import { runTool } from "../../processes/tools.js";
import type { Job, Run, Uninitialised } from "../../protocol/job.js";
import { FILE, findCompiler, includeFlags, STANDARDS } from "./compiler.js";

const MOST_TRIED = 3;
const WARNING = new RegExp(`${FILE}:(\\d+):\\d+: warning: [^'\\n]*'(\\w+)'.* uninitialized`, "g");
const TYPE = "bool|char|short|int|long|ll|unsigned|float|double|\\w+_t";

interface Suspect extends Uninitialised {
  /** The solution, with a value given to it. */
  code: string;
}

async function warningsOn(setup: RunnerSetup): Promise<string> {
  const flags = ["-O1", "-Wuninitialized", ...includeFlags(setup), "-S", "adapter.cpp"];
  for (const standard of STANDARDS)
    for (const apart of [[], ["-DBLOCKSTEP_APART"]]) {
      const args = [standard, ...apart, ...flags];
      const { isDone, output } = await runTool(findCompiler(), args, setup.folder, { LC_ALL: "C" });
      if (isDone) return output;
    }
  return "";
}

/** A warning is at a use, and older compilers do not say where the declaration is. */
function suspectAbove(code: string, name: string, usedAt: number): Suspect[] {
  const declaration = new RegExp(
    `\\b(${TYPE})\\s+([^;()]*,\\s*)?${name}(\\s*\\[[^\\]]*\\])*(?=\\s*[,;])`,
  );
  const lines = code.split("\n");
  const index = lines.slice(0, usedAt).findLastIndex((line) => declaration.test(line));
  const initialised = lines[index]?.replace(declaration, "$&{}");
  if (!initialised) return [];
  return [{ name, line: index + 1, code: lines.with(index, initialised).join("\n") }];
}

async function suspectsIn(setup: RunnerSetup): Promise<Suspect[]> {
  const warnings = [...(await warningsOn(setup)).matchAll(WARNING)];
  const all = warnings.flatMap(([, line, name = ""]) =>
    suspectAbove(setup.code, name, Number(line)),
  );
  return [...new Map(all.map((suspect) => [suspect.code, suspect])).values()];
}

/** `plain` is what the job gives as the code is. */
export async function uninitialisedIn(
  setup: RunnerSetup,
  open: Open,
  job: Job,
  plain: Run,
): Promise<Uninitialised | undefined> {
  for (const { code, ...suspect } of (await suspectsIn(setup)).slice(0, MOST_TRIED)) {
    const folder = new Folder();
    try {
      const run = await open({ ...setup, folder, code, isGuarded: true });
      const { kind, text } = await run({ code, args: job.args });
      if (kind === "value" && text !== plain.text) return suspect;
    } finally {
      folder.remove();
    }
  }
  return undefined;
}
