// JavaScript, in a Node process of its own, with the page's runner and recorder.

import type { Folder } from "../../processes/folder.js";
import { HostProcess } from "../../processes/host-process.js";
import type { Open } from "../../processes/local-runner.js";
import host from "./host.ts?text";

/** Under these, Node refuses to write outside the folder or to start a process. */
function permissionsFor(folder: Folder): string[] {
  const isStable = process.allowedNodeEnvironmentFlags.has("--permission");
  return [
    isStable ? "--permission" : "--experimental-permission",
    "--allow-fs-read=*",
    `--allow-fs-write=${folder.path("*")}`,
    "--no-warnings",
  ];
}

export const open: Open = async ({ folder, timeLimit, isGuarded }) => {
  const script = folder.write("host.cjs", host);
  const args = isGuarded ? [...permissionsFor(folder), script, "guarded"] : [script];
  return new HostProcess({
    program: process.execPath,
    args,
    folder,
    timeLimit,
    requestOf: JSON.stringify,
  }).run;
};
