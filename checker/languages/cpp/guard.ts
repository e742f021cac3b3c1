// Refuses code that links anything that writes a file, starts a process or uses the network.
import { dirname } from "node:path";
import { CommandError } from "../../processes/error.js";
import type { RunnerSetup } from "../../processes/local-runner.js";
import { findTool, runTool } from "../../processes/tools.js";
import type { Run } from "../../protocol/job.js";

const C_FUNCTIONS = [
  "[fs]?(re)?open creat remove rename unlink rmdir mkdir mk[sd]temp mkfifo mknod truncate",
  "(sym)?link chmod chown utimes? system popen v?fork exec[lv]\\w* (posix_)?spawn\\w* kill(pg)?",
  "syscall dlopen socket getaddrinfo gethostbyname",
  "(Create|Delete|Move|Copy|Remove)(File|Directory|Process)\\w* ShellExecute\\w* WinExec WSA\\w+",
].flatMap((names) => names.split(" "));
/** With what each system's linker and library put round a name. */
const C_SYMBOL = new RegExp(
  `^(?:__imp)?_*w?(${C_FUNCTIONS.join("|")})(at)?(64)?(_s|_2)?([@$].*)?$`,
);
/** Within a mangled name. A stream that only reads has the buffer of one that writes. */
const CPP_SYMBOL = /(basic_(?:o?fstream|filebuf)|filesystem)/;

/** What to answer every job with, if the object file may not be run. */
export async function refusalOf(
  object: string,
  compiler: string,
  { folder, isGuarded }: RunnerSetup,
): Promise<Run | undefined> {
  if (!isGuarded) return undefined;
  const lister = findTool("cpp", ["nm", "llvm-nm"], [dirname(compiler)]);
  const { isDone, output } = await runTool(lister, ["-u", object], folder);
  if (!isDone)
    throw new CommandError("no_tool", (text) => `${text.badCompiler(lister)}\n${output}`);
  const [name] = output
    .split(/\s+/)
    .flatMap((symbol) => (C_SYMBOL.exec(symbol) ?? CPP_SYMBOL.exec(symbol))?.[1] ?? []);
  return name
    ? { kind: "unsafe", text: name.replace(/^basic_.*/, "fstream"), printed: "" }
    : undefined;
}
