// The machine's own Python, with the page's runner and recorder.

import { CommandError } from "../../processes/error.js";
import type { Folder } from "../../processes/folder.js";
import { HostProcess } from "../../processes/host-process.js";
import type { Open } from "../../processes/local-runner.js";
import { findTools, runTool } from "../../processes/tools.js";
import sources from "./blockstep_runner?folder";
import { requestOf } from "./request.js";

/** On Windows, `python3` is often only a link to the Store. */
const NAMES = process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"];
const WHERE_IT_IS =
  "import sys; assert sys.version_info >= (3, 9), sys.version; " +
  "print(sys._base_executable if sys.platform == 'win32' else sys.executable); print(sys.executable)";

/**
 * The first that runs and is new enough. On Windows, a virtual environment's Python only launches
 * the real one, whose memory could then not be watched. So that is started, as the launcher does it.
 */
async function findPython(folder: Folder): Promise<{ program: string; env: object }> {
  let said = "";
  for (const candidate of findTools(NAMES)) {
    // Asked in the person's own folder, where a version manager's choice for it holds.
    const args = ["-X", "utf8", "-c", WHERE_IT_IS];
    const { isDone, output } = await runTool(candidate, args, folder, {}, process.cwd());
    const [program = "", launcher] = output.trim().split("\n").slice(-2);
    if (isDone)
      return { program, env: program === launcher ? {} : { __PYVENV_LAUNCHER__: launcher } };
    said ||= output;
  }
  throw new CommandError("no_tool", (text) => `${text.noTool.python}\n${said}`.trimEnd());
}

export const open: Open = async ({ folder, timeLimit, isGuarded }) => {
  const python = await findPython(folder);
  for (const [name, source] of Object.entries(sources)) folder.write(name, source);
  const args = ["-B", "-X", "utf8", "-m", "blockstep_runner.host"];
  if (isGuarded) args.push("guarded");
  return new HostProcess({ ...python, args, folder, timeLimit, requestOf }).run;
};
