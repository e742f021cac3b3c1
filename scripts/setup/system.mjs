// Finding and running programs, the same way on every system.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A file's text, by its path from the project's root. @param {string} path */
export const readText = (path) => readFileSync(join(root, path), "utf8");

const userCache =
  process.platform === "win32"
    ? (process.env.LOCALAPPDATA ?? homedir())
    : process.platform === "darwin"
      ? join(homedir(), "Library", "Caches")
      : (process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"));

/** Where the set-up installs. It can take 2 GB, so it is shared and outside the checkout. */
export const cache = process.env.BLOCKSTEP_CACHE ?? join(userCache, "blockstep");

/** Ends the script with advice instead of a stack trace. @type {(advice: string) => never} */
export function stop(advice) {
  console.error(`\nblockstep: ${advice}`);
  process.exit(1);
}

/** To stderr, so that `npm pack --json` stays JSON. @param {string} message */
export const say = (message) => console.error(`blockstep: ${message}`);

/** @param {string} name */
export function which(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

/** What a program prints, or undefined if it fails. @type {(...command: string[]) => string | undefined} */
export function output(program = "", ...args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** @type {(command: string[], options?: import("node:child_process").SpawnSyncOptions) => boolean} */
export function succeeds([program = "", ...args], options) {
  return spawnSync(program, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/** @param {string[]} command */
export function run(...command) {
  if (!succeeds(command)) stop(`this failed: ${command.join(" ")}`);
}

/** @type {Promise<unknown>[]} */
const endings = [];

/** As `run`, while other work goes on. @param {string[]} command */
export async function runAside(...command) {
  const [program = "", ...args] = command;
  const ending = once(spawn(program, args, { cwd: root, stdio: "inherit" }), "close");
  endings.push(ending);
  const [status] = await ending;
  if (status === 0) return;
  // The failure must be the last thing on the screen, and leave nothing running.
  for (const other of endings) await other;
  stop(`this failed: ${command.join(" ")}`);
}

/** Runs an npm package's script, without the shell that its shim needs on Windows. @type {(script: string, ...args: string[]) => void} */
export function runPackage(script, ...args) {
  run(process.execPath, join(root, "node_modules", script), ...args);
}

/** The one of these that suits this system. @param {{ linux: string, darwin: string, win32: string }} commands */
export function forThisSystem(commands) {
  const system = process.platform;
  return commands[system === "darwin" || system === "win32" ? system : "linux"];
}
